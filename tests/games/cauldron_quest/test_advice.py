"""What the table tells a player who has not read the rules."""

import pytest

from app.games.cauldron_quest.data.components import Charm
from app.games.cauldron_quest.rules.magic_dice import RollMagicDice
from tests.games.cauldron_quest.tables import roll_charm, roll_move, table_with
from tests.support.text import english


def about_move(table, space):
    return next(
        english(offer.about)
        for offer in table.offers(0)
        if offer.target.piece == "bottle-1" and offer.target.spot == space
    )


@pytest.mark.parametrize(
    ("start", "blocked", "end", "caution"),
    [
        ("A1", "", "A4", "Careful: the Wizard may send it back from here"),
        ("A4", "", "A7", "Careful: a blocker may send it back from here"),
        ("A3", "A", "A6", "Careful: the way ahead is blocked"),
        ("A3", "B", "A6", None),
        ("A0", "A", "A3", None),
    ],
)
def test_a_move_to_a_risky_space_says_so(start, blocked, end, caution):
    table = table_with(start, blocked=blocked, wizard="DE", breaker=False)
    roll_move(table, 3)
    assert about_move(table, end) == caution


def test_the_bottle_chosen_at_first_is_one_that_can_get_nearer():
    table = table_with("A3", revealed=[1], wizard="A4")
    roll_move(table, 3)
    assert table.offers(0)[0].target.piece == "bottle-2"


def test_steps_to_the_cauldron_are_counted_round_the_blockers():
    table = table_with(blocked="A", wizard="DE")
    roll_move(table, 4)
    table.take("Move bottle 1 to the Moon crossing")
    assert table.told()[-1].endswith("Steps to the cauldron: 8.")


def test_the_spell_breaker_says_whom_it_would_help():
    table = table_with("A6", revealed=[1, 4], blocked="AD")
    moon, flame = table.offers(1)
    assert (
        english(moon.about)
        == f"A shorter way for {english(table.state.bottle(1).term)}. Works only once."
    )
    assert english(flame.about) == "It helps no ingredient now. Works only once."


def test_a_roll_is_told_with_its_meaning():
    table = table_with()
    roll_charm(table)
    assert table.told()[-1] == "Ann rolls bottle and magic: try a charm."


@pytest.mark.parametrize(("blocked", "warned"), [("ABCD", False), ("ABCDE", True)])
def test_the_last_open_path_is_announced(blocked, warned):
    assert ("One path left" in table_with(blocked=blocked).prompt.title.wording) is warned


@pytest.mark.parametrize(
    ("dice", "advice"),
    [((6, 1, 2), "The best dice are already kept."), ((1, 1, 2), "No die is worth keeping")],
)
def test_the_advice_says_whether_dice_are_kept_before_any_tap(dice, advice):
    table = table_with()
    roll_charm(table)
    table.take_step(RollMagicDice(Charm.SUPER_POWER, keeps=()), *dice)
    assert advice in english(table.prompt.advice)
