"""A move that can kill or lose the game says so, with its chance."""

import random

import pytest

from app.engine.odds import D6
from app.games.talisman.data.board import BRIDGE_HEAD, SENTINEL, SPACES, is_inner
from app.games.talisman.data.cards import adventure_deck
from app.games.talisman.data.spells import Spell
from app.games.talisman.queries.routes import reaper_routes
from app.games.talisman.rules import reaper
from app.games.talisman.rules.crown import Command
from app.games.talisman.rules.encounter import Explore
from app.games.talisman.rules.fight import Ready
from app.games.talisman.state import Lasting
from tests.games.odds import check_odds
from tests.games.talisman.tables import ANN, BEN, Role, table_with

KILLS = "This kills you"
FIELDS = "Go to the Fields past the Chapel"


def on_lives(life, *characters, **options):
    table = table_with(*characters, **options)
    table.arrange(life=life)
    return table


@pytest.mark.parametrize(
    ("character", "life", "cards", "warnings"),
    [
        (Role("assassin", at="O5"), 1, [], {"Go to the Chapel": KILLS}),
        (Role("assassin", at="O5"), 2, [], {}),
        (Role("assassin", at="O5"), 1, ["cross"], {}),
        (Role("assassin", at="O5"), 1, ["st-josephine"], {"Go to the Chapel": KILLS}),
        (
            Role("minstrel", at="O1"),
            1,
            [],
            {"Go to the Graveyard": KILLS, "Go to the Forest": "12% chance to die"},
        ),
        (Role("elf", at="M8"), 1, [], {"Go to the Desert past the Warlock's Cave": KILLS}),
        (Role("elf", at="M8"), 1, ["water-bottle"], {}),
        (Role("elf", at="M15"), 2, [], {"Go to the Temple": "3% chance to die"}),
    ],
)
def test_a_deadly_landing_is_marked(character, life, cards, warnings):
    table = on_lives(life, character)
    table.give(*cards)
    table.roll_to_move(2)
    shown = table.warnings()
    shown.pop("Face the Sentinel", None)
    assert shown == warnings


def test_the_pauses_for_a_spell_in_hand_hide_no_death():
    table = on_lives(1, Role("wizard", at="O6"), "elf")
    table.deal(Spell.HEX)
    table.deal(Spell.SLEEP, seat=BEN)
    table.roll_to_move(1)
    assert table.warnings() == {"Go to the Chapel": KILLS}
    table.go("O7")
    table.choose(Explore)
    assert table.waiting_for == (ANN, BEN)
    assert (table.warnings(ANN), table.warnings(BEN)) == ({"Let it be": KILLS}, {})


def test_a_hex_and_the_desert_together_take_two_lives():
    table = on_lives(2, Role("elf", at="M9"))
    table.state.lasting = [Lasting(Spell.HEX, BEN, 2, "M10")]
    table.roll_to_move(1)
    assert list(table.warnings().values()) == [KILLS]


@pytest.mark.parametrize(
    ("enemy", "life", "cards", "warning"),
    [
        ("mummy", 2, [], "58% chance to die"),
        ("mummy", 3, [], None),
        ("wight", 2, [], None),
        ("crone", 1, [], None),
        ("storm-caller", 1, ["helmet"], KILLS),
        ("storm-caller", 2, ["helmet"], "58% chance to die"),
        ("serpent", 1, [], "58% chance to die"),
        ("serpent", 1, ["armour"], "29% chance to die"),
    ],
)
def test_a_fight_counts_all_that_losing_costs_and_so_does_the_way_there(
    enemy, life, cards, warning
):
    table = on_lives(life, Role("thief", at="O6"))
    table.give(*cards)
    table.lay("O8", enemy)
    table.roll_to_move(2)
    assert table.warnings().get(FIELDS) == warning
    table.go("O8")
    assert table.warnings().get("Fight!") == warning


def test_a_fight_that_can_be_evaded_warns_only_on_its_own_button_which_is_not_prominent():
    table = on_lives(1, Role("thief", at="O6"))
    table.lay("O8", "bandit")
    table.roll_to_move(2)
    assert FIELDS not in table.warnings()
    table.go("O8")
    assert (list(table.warnings()), table.prominent()) == (["Fight!"], [])


def test_an_errand_before_a_fight_does_not_carry_its_stakes():
    table = on_lives(1, "thief")
    table.give("potion-of-strength", "sword", "axe", "elixir-of-might")
    table.lay("O2", "ogre")
    table.land("O2")
    assert table.warnings() == {
        "Fight!": "58% chance to die",
        "Use the Elixir of Might": "17% chance to die",
    }


def test_a_casket_that_is_opened_before_a_fight_can_make_that_fight_deadly():
    table = on_lives(2, "thief")
    table.give("casket")
    table.lay("O2", "ogre")
    table.land("O2")
    table.use("casket")
    assert table.warnings() == {"Roll the die": "24% chance to die"}


def test_both_sides_of_a_duel_are_warned_of_their_own_risk():
    table = on_lives(1, "thief", Role("troll", at="O12"))
    table.arrange(BEN, life=1)
    table.land("O12")
    assert table.warnings() == {"Attack Ben": "83% chance to die"}
    table.attack(BEN)
    assert table.warnings() == {"Fight!": "83% chance to die"}
    table.choose(Ready)
    assert table.warnings() == {"Fight!": "8% chance to die"}


def test_keeping_a_deadly_roll_is_not_prominent():
    table = on_lives(1, "thief", deck=["bear"])
    table.land("O12")
    table.choose(Ready, 1, 4)
    assert table.warnings() == {"Keep it": KILLS, "Reroll the 1 with fate": "50% chance to die"}


def test_the_familiar_can_cost_the_last_life():
    table = on_lives(1, "thief", deck=["familiar"])
    table.land("O12")
    assert (table.warnings(), table.prominent()) == ({"Take the Familiar": KILLS}, [])


@pytest.mark.parametrize(
    ("cards", "warning"), [([], "67% chance to die"), (["mule"], "33% chance to die")]
)
def test_the_vampire_is_paid_with_followers_first(cards, warning):
    table = on_lives(2, Role("thief", at="I2"))
    table.give(*cards)
    assert table.warnings() == {"On to the Vampire's Tower": warning}


def test_the_reaper_kills_whatever_the_lives():
    table = table_with("thief", Role("troll", at="I1")).without_fate()
    table.state.reaper = "O11"
    table.state.turn.over = table.state.turn.closed = table.state.turn.wakes_reaper = True
    table.run(reaper.RollForReaper(ANN), 2)
    assert table.warnings() == {"Send him to the City": "17% chance to die"}


def test_the_roll_for_the_reaper_needs_no_stakes_since_he_always_has_a_choice_of_spaces():
    starts = [space for space in SPACES if not is_inner(space)]
    assert min(len(reaper_routes(start, steps)) for start in starts for steps in D6) > 1


def test_facing_the_sentinel_counts_what_lies_beyond_the_bridge():
    table = on_lives(2, Role("troll", at=SENTINEL), deck=["sword"])
    table.arrange(strength=20)
    table.state.lasting = [Lasting(Spell.HEX, BEN, 2, BRIDGE_HEAD)]
    table.lay(BRIDGE_HEAD, "pestilence")
    table.roll_to_move(1)
    assert table.warnings() == {"Face the Sentinel": KILLS}


def test_once_death_is_final_the_last_rival_wins_by_it():
    table = on_lives(1, Role("assassin", at="O6"))
    table.state.crown_reached = True
    table.roll_to_move(1)
    assert table.warnings() == {"Go to the Chapel": "This loses the game"}


def test_letting_the_command_spell_be_can_lose_the_game():
    table = table_with(Role("warrior", at="I9"), "elf")
    table.state.crown_reached = True
    table.arrange(BEN, life=1)
    table.deal(Spell.COUNTERSPELL, seat=BEN)
    table.choose(Command, able=True)
    assert table.warnings() == {"Let it be": "50% chance to lose the game"}


def test_the_last_move_before_the_round_limit_can_lose_the_game():
    table = table_with(Role("elf", at="O5"), "troll", time_limit="15")
    table.state.round, table.state.first = 15, BEN
    table.arrange(BEN, gold=9)
    table.roll_to_move(2)
    assert table.warnings()["Go to the Chapel"] == "This loses the game"


@pytest.mark.parametrize("deck", [["pestilence", "sword"], ["sword", "pestilence"]])
def test_a_draw_counts_every_card_that_could_be_on_top(deck):
    table = on_lives(1, Role("thief", at="O6"), deck=deck)
    table.roll_to_move(2)
    assert table.warnings()[FIELDS] == "50% chance to die"


@pytest.mark.parametrize(
    ("deck", "warning"), [(["pestilence", "sword"], KILLS), (["sword", "pestilence"], None)]
)
def test_the_sage_and_a_diviner_know_the_top_card(deck, warning):
    sage, diviner = (
        on_lives(1, Role("sage", at="O6"), deck=deck),
        on_lives(1, Role("thief", at="O6"), deck=deck),
    )
    diviner.deal(Spell.DIVINATION)
    diviner.cast(Spell.DIVINATION)
    for table in (sage, diviner):
        table.roll_to_move(2)
        assert table.warnings().get(FIELDS) == warning


def test_a_rivals_divination_tells_nothing():
    table = on_lives(1, Role("thief", at="O6"), deck=["pestilence", "sword"])
    table.state.foreseen, table.state.foreseen_by = 2, BEN
    table.roll_to_move(2)
    assert table.warnings()[FIELDS] == "50% chance to die"


def test_with_lives_to_spare_a_draw_carries_no_warning():
    table = on_lives(2, Role("thief", at="O6"), deck=adventure_deck(with_reaper=True))
    table.roll_to_move(2)
    assert FIELDS not in table.warnings()


@pytest.mark.parametrize("start", ["O6", "O19", "M1"])
def test_the_risk_of_drawing_from_the_whole_deck_agrees_with_play(start):
    table = on_lives(1, Role("thief", at=start), deck=adventure_deck(with_reaper=True))
    table.roll_to_move(2)
    table.view()
    check_odds(table.match, frozenset({ANN}), random.Random(1))
