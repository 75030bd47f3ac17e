"""Finding the Star Shield, and using it. The cards' figures are read from the data."""

import pytest

from app.games.star_shield.data import star_cards as cards
from app.games.star_shield.data.creatures import Symbol
from app.games.star_shield.data.star_cards import Search
from app.games.star_shield.data.things import Thing
from app.games.star_shield.data.threats import THREATS
from app.games.star_shield.queries import foes, legend_track
from app.games.star_shield.rules.battle import Parry
from app.games.star_shield.rules.events import DeflectEvent
from app.games.star_shield.rules.horned_falcon import Distract
from app.games.star_shield.rules.muster import Attack
from app.games.star_shield.rules.picking_up import PickUp, PutDown
from app.games.star_shield.rules.rolling import UseBoost
from app.games.star_shield.rules.search import PayMerrik, TurnKey
from app.games.star_shield.rules.sunrise import Cover, CoverSymbols
from app.games.star_shield.state import SearchStage
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    add_creature,
    add_creatures,
    add_threat,
    arrange,
    as_placed,
    attack,
    bare_board,
    creatures,
    crossed_sunrise,
    end_the_day,
    fight,
    find_in_fog,
    held,
    item,
    lay,
    leave,
    pick_up,
    roll,
    spaces_of,
    sunrise,
    trade,
    values,
)

LIGHT_ROLLS = (1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 6, 6)


def seeking(search, stage=SearchStage.SEEKING_CLUE):
    table = bare_board()
    legend = table.state.legend
    table.state.narrator, legend.search, legend.stage = "H", Search(search), stage
    return table


def varkur(table):
    return [letter for letter, marker in legend_track.markers(table.state) if marker == "varkur"]


def reach_varkur(table):
    table.state.narrator = chr(ord(cards.VARKUR_LETTER) - 1)


@pytest.mark.parametrize(
    ("search", "falls", "laid"),
    [
        ("merrik", (), []),
        ("ken-dorr", (), []),
        ("key", (3,), [(cards.KEY_TENS + 3, "key")]),
        ("runes", (2, 5) * 6, [(25, "rune-stone")] * 6),
    ],
)
def test_ss86_one_of_four_g_cards_places_its_creatures_its_tokens_and_varkur(search, falls, laid):
    table = bare_board()
    table.state.narrator = "F"
    assert (varkur(table), table.state.legend.search) == ([], None)
    sunrise(table, search, *falls)
    assert creatures(table) == as_placed(*cards.AT_G[search])
    assert [(lying.space, lying.item.thing) for lying in table.state.ground] == laid
    assert varkur(table) == [cards.VARKUR_LETTER]


@pytest.mark.parametrize("in_gold", [True, False])
def test_ss86_merrik_gives_the_clue_once_for_gold_or_willpower(in_gold):
    table = seeking("merrik")
    arrange(table.ben, gold=9, willpower=15)
    assert not table.offered(PayMerrik)
    table.ben.space = cards.MERRIK_SPACE
    table.do(PayMerrik(BEN, in_gold), 1)
    paid = (cards.MERRIK_GOLD, 0) if in_gold else (0, cards.MERRIK_WILLPOWER)
    assert (9 - table.ben.gold, 15 - table.ben.willpower) == paid
    assert (table.state.legend.stage, table.offered(PayMerrik)) == ("clue-known", [])


def test_ss9_ss67_ss86_merrik_takes_neither_a_mushroom_nor_the_last_willpower():
    table = seeking("merrik")
    arrange(table.ann, item("mushroom", 2), space=cards.MERRIK_SPACE, gold=cards.MERRIK_GOLD - 1)
    table.ann.willpower = cards.MERRIK_WILLPOWER
    assert not table.offered(PayMerrik)


def test_ss86_ken_dorr_stays_put_is_no_creature_and_gives_the_gemstone_but_no_narrator_step():
    table = seeking("ken-dorr")
    end_the_day(table, 11)
    arrange(table.ann, "helm", space=cards.KEN_DORR_SPACE, strength=14)
    fight(table, 6, 6, 6, 1, 2, 1)
    assert values(table) == (32, cards.KEN_DORR_STRENGTH + 2)
    assert (table.ann.items[1:], table.ann.gold) == ([item("gemstone", 2)], 0)
    assert (table.state.narrator, table.state.legend.stage) == ("I", "clue-known")
    assert foes.find(table.state, "ken-dorr") is None


def test_ss65_ss86_the_horned_falcon_works_on_ken_dorr():
    table = seeking("ken-dorr")
    arrange(table.ann, space=cards.KEN_DORR_SPACE)
    arrange(table.ben, "horned-falcon")
    attack(table)
    table.do(Distract(BEN))
    roll(table, 1, 1, 1, 4)
    assert values(table) == (2, cards.KEN_DORR_STRENGTH + 4)


def test_ss86_the_key_is_given_up_in_the_mine():
    table = seeking("key")
    arrange(table.ann, "key", space=43)
    assert not table.offered(TurnKey)
    table.ann.space = 71
    table.do(TurnKey(ANN), 1)
    assert (table.ann.items, table.ann.hour, table.state.legend.stage) == ([], 0, "clue-known")


def test_ss86_one_hero_must_hold_any_two_rune_stones_and_keeps_them():
    table = seeking("runes")
    arrange(table.ben, item("rune-stone", 1), space=14)
    lay(table, 14, "rune-stone")
    pick_up(table, "rune-stone", 1)
    assert table.state.legend.stage == "seeking-clue"
    trade(table, 1, give=[item("rune-stone", 1)])
    assert (held(table.ben), table.state.legend.stage) == (["rune-stone"] * 2, "clue-known")


@pytest.mark.parametrize(("clue", "space"), cards.CLUES.items())
def test_ss87_the_clue_puts_the_star_shield_on_its_space(clue, space):
    table = seeking("key")
    arrange(table.ann, "key", space=71)
    table.do(TurnKey(ANN), clue)
    assert spaces_of(table, "star-shield") == [space]


def test_ss87_the_star_shield_needs_the_large_slot():
    table = seeking("key", SearchStage.CLUE_KNOWN)
    lay(table, 14, "star-shield")
    arrange(table.ann, "bow")
    assert not table.offered(PickUp)


def test_ss88_when_the_star_shield_is_first_picked_up_varkur_leaves_and_light_falls():
    table = seeking("key", SearchStage.CLUE_KNOWN)
    lay(table, 14, "star-shield")
    pick_up(table, "star-shield", *LIGHT_ROLLS)
    table.do(PutDown(ANN, item("star-shield")))
    pick_up(table, "star-shield")
    assert (spaces_of(table, "light"), varkur(table)) == ([11, 22, 33, 44, 55, 66, 66], [])
    assert all(lying.item.face_down for lying in table.state.ground)
    assert Thing.LIGHT.token.faces == (2, 4, 4, 6, 8, 10, 14)
    reach_varkur(table)
    crossed_sunrise(table, None)
    assert (held(table.ann), table.state.legend.stage) == (["star-shield"], "found")


def test_ss88_a_fighter_adds_one_light_token_a_round_against_a_threat():
    table = bare_board()
    add_threat(table, "krahder", space=14)
    arrange(table.ann, item("light", 4), item("light", 2))
    fight(table, 3, 1, 1)
    table.do(UseBoost(ANN, item("light", 4)), 6, 6, 6)
    assert (values(table)[0], table.ann.items) == (8, [item("light", 2)])


def test_ss88_a_light_token_is_no_use_against_a_creature():
    table = bare_board()
    add_creature(table, "gor", 14)
    arrange(table.ann, item("light", 14))
    fight(table, 3, 1, 1, 1, 2)
    assert (values(table), held(table.ann)) == ((4, 4), ["light"])


@pytest.mark.parametrize(
    ("search", "stage"),
    [("key", SearchStage.CLUE_KNOWN), *((search, SearchStage.SEEKING_CLUE) for search in Search)],
)
def test_ss88_if_varkur_is_reached_first_the_search_is_over_and_the_threat_grows(search, stage):
    table = seeking(search, stage)
    add_threat(table, "dark-temple")
    reach_varkur(table)
    lay(table, 15, "star-shield")
    arrange(table.ann, "key", space=cards.KEN_DORR_SPACE)
    arrange(table.ben, space=cards.MERRIK_SPACE, gold=9)
    sunrise(table)
    assert (list(table.state.items_in_play()), table.offered((Attack, PayMerrik))) == ([], [])
    for beaten, part in enumerate(THREATS["dark-temple"].parts):
        table.state.threat.parts_beaten = beaten
        strength = foes.find(table.state, "threat").strength
        assert strength == part.strength.two + cards.VARKUR_STRENGTH


def test_ss89_case8_an_x_on_the_skrals_keeps_them_still_for_that_sunrise_only():
    table = bare_board()
    table.state.narrator = "H"
    add_creatures(table, gor=[16], skral=[6])
    crossed_sunrise(table, Symbol.SKRALS)
    assert creatures(table) == {13: "gor", 6: "skral"}
    assert table.ann.items == [item("star-shield", 1)]
    table.state.creatures.pop(0)
    crossed_sunrise(table, None)
    assert table.state.on_shields == ["skral"]


def test_ss17_ss89_the_bearer_is_asked_before_the_first_symbol_and_may_cover_any():
    table = bare_board()
    arrange(table.ben, "star-shield")
    end_the_day(table)
    assert table.asks(CoverSymbols)
    assert (table.waiting_for, table.state.latest_event) == ((BEN,), None)
    assert [step.symbol for step in table.offered(Cover)] == [1, 2, 3, 4, 5, 6, 7, 8]


def test_ss89_both_sides_cover_two_symbols_at_once_and_the_shield_leaves_the_game():
    table = bare_board()
    arrange(table.ann, "star-shield")
    end_the_day(table)
    table.do(Cover(ANN, Symbol.EVENT))
    assert not table.offer(Cover(ANN, Symbol.EVENT))
    table.do(Cover(ANN, Symbol.NARRATOR))
    state = table.state
    assert (state.latest_event, state.narrator, state.day) == (None, "A", 2)
    assert list(state.items_in_play()) == []


@pytest.mark.parametrize(
    ("symbol", "spaces"),
    [(2, [60, 25, 41, 81]), (3, [59, 26, 41, 81]), (5, [59, 25, 37, 81])]
    + [(wardraks, [59, 25, 41, 82]) for wardraks in (4, 6)],
)
def test_ss89_an_x_stops_one_kind_and_the_two_wardrak_symbols_are_separate(symbol, spaces):
    table = bare_board()
    add_creatures(table, gor=[60], skral=[26], troll=[37], wardrak=[84])
    crossed_sunrise(table, Symbol(symbol))
    assert list(creatures(table)) == spaces


def test_ss89_a_side_may_serve_as_an_ordinary_shield():
    table = bare_board()
    add_creature(table, "troll", 14)
    arrange(table.ann, "star-shield")
    fight(table, 1, 1, 1, 1, 2, 3)
    table.do(Parry(ANN))
    leave(table)
    find_in_fog(table, "event", 2)
    table.do(DeflectEvent(ANN))
    assert (table.each("willpower"), table.ann.items) == ([7, 7], [])


def test_ss89_a_star_shield_that_lies_on_a_space_covers_nothing():
    table = bare_board()
    lay(table, 14, "star-shield")
    sunrise(table)
    assert table.state.day == 2
