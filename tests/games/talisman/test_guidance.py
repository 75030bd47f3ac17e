"""What the table tells a player before they choose."""

from fractions import Fraction

import pytest

from app.games.talisman import GAME
from app.games.talisman.data.spells import Spell
from app.games.talisman.display import faces
from app.games.talisman.rules.movement import FaceSentinel
from tests.games.talisman.tables import ANN, BEN, Role, table_with
from tests.support.text import english


def offer(table, label):
    return table.actions()[label].offer


def shown(table, name):
    regions = GAME.display.regions(table.view(BEN))
    return next(region.shows for region in regions if region.name == name)


def test_an_attack_shows_its_odds_with_both_sides_gear():
    table = table_with("sorceress", Role("elf", at="O12"))
    table.give("sword")
    table.give("psychic-crystal", seat=BEN)
    table.land("O12")
    assert offer(table, "Attack Ben").odds == Fraction(15, 36)
    assert offer(table, "Attack Ben with Craft").odds == Fraction(10, 36)
    assert offer(table, "Beguile Ben").odds == Fraction(1, 6)


def test_the_sentinel_shows_the_odds_that_his_battle_then_has():
    table = table_with(Role("troll", at="O4"), "elf")
    table.give("sword")
    table.roll_to_move(3)
    assert offer(table, "Face the Sentinel").odds == Fraction(6, 36)
    table.choose(FaceSentinel)
    assert shown(table, "fight").odds.win == Fraction(6, 36)


def test_the_mines_and_the_crypt_show_their_odds_from_the_plain_of_peril():
    table = table_with(Role("troll", at="I1"), "elf")
    assert offer(table, "On to the Mines").odds == 0
    assert offer(table, "On to the Crypt").odds == Fraction(20, 216)


def test_a_won_fight_makes_way_for_the_card_that_is_drawn_next():
    table = table_with(Role("troll", at="O4"), "elf", deck=["witch"]).without_fate()
    table.roll_to_move(2)
    table.choose(FaceSentinel)
    table.fight(6, 1)
    assert shown(table, "fight") is None
    assert shown(table, "spread").cards == (faces.printed("witch"),)


@pytest.mark.parametrize(("die", "prominent"), [(1, False), (2, True)])
def test_keeping_a_toad_is_not_the_prominent_choice(die, prominent):
    table = table_with("thief", deck=["witch"])
    table.land("O12")
    table.roll(die)
    assert offer(table, "Keep it").likeliest is prominent


def test_the_reapers_chart_is_on_show_while_he_walks():
    table = table_with(Role("thief", at="O11"))
    table.roll_to_move(1)
    table.go("O12")
    assert shown(table, "spread").cards == (faces.REAPER_CARD,)
    assert [roll for _, roll in faces.REAPER_CARD.passages if roll] == list("123456")


def test_ta77_a_spell_in_hand_costs_no_click_on_arriving_or_at_the_turns_end():
    table = table_with("sorceress")
    table.deal(Spell.HEALING)
    table.land("O12")
    table.expire()
    assert list(table.actions(ANN)) == ["End turn"]
    table.expire()
    assert table.state.active == BEN


def test_ta77_a_real_choice_on_arriving_is_waited_for():
    table = table_with("sorceress", Role("elf", at="O12"))
    table.deal(Spell.HEALING)
    table.land("O12")
    assert table.match.pause is None


def test_a_failed_trial_is_named_as_the_reason_to_try_again():
    table = table_with(Role("warrior", at="I8"), "elf").without_fate()
    table.take("On to Death", 6, 6)
    table.roll(1, 1)
    table.skip_turn()
    assert english(table.prompt.advice) == "You must pass this trial before you can go on."


def test_the_ending_names_the_winners_character_and_its_figures():
    table = table_with(Role("warrior", at="I5"), sudden_death="on")
    table.take("On to the Crown of Command")
    assert english(table.result.title) == "The Warrior reigns"
    assert [(english(figure.label), figure.value) for figure in table.result.figures[2:]] == [
        ("Strength", 4),
        ("Craft", 2),
    ]
