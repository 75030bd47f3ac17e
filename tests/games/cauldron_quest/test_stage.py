"""The opening, and when a try for a charm is on the stage."""

import pytest

from app.games.cauldron_quest.display import DISPLAY
from tests.games.cauldron_quest.tables import roll_charm, table_with


def shown(table, name):
    return next(region.shows for region in DISPLAY.regions(table.view(0)) if region.name == name)


def trying(charm, *dice):
    table = table_with()
    roll_charm(table)
    assert shown(table, "charm") is None
    table.take(charm, *dice)
    return table


def test_the_opening_shows_the_recipe_until_the_first_roll():
    table = table_with()
    assert shown(table, "opening") == tuple(each.term for each in table.state.recipe)
    roll_charm(table)
    assert shown(table, "opening") == ()


@pytest.mark.parametrize(
    ("charm", "faces", "total"),
    [("Reveal", (2, 4, 6), None), ("Swap", (1, 3, 5), None), ("Super Power", (), 12)],
)
def test_a_charm_shows_what_it_takes(charm, faces, total):
    staged = shown(trying(charm, 1, 2, 3), "charm")
    assert (staged.wanted_faces, staged.wanted_total) == (faces, total)
    assert (staged.dice, staged.rolls_left, staged.works) == ((1, 2, 3), 2, False)


def test_a_charm_that_works_leaves_the_stage_before_its_effect_is_shown():
    table = trying("Swap", 1, 3, 5)
    assert shown(table, "charm").works
    table.take("Swap bottle 1 and bottle 2")
    assert shown(table, "charm") is None


def test_a_charm_that_is_given_up_leaves_the_stage():
    table = trying("Reveal", 1, 3, 5)
    table.take("Give up the charm")
    assert shown(table, "charm") is None


def test_a_charm_that_fizzles_stays_until_the_next_roll():
    table = trying("Reveal", 1, 3, 5)
    for _ in range(2):
        table.take("Roll all three", 1, 3, 5)
    staged = shown(table, "charm")
    assert (table.waiting_for, staged.rolls_left, staged.works) == ((1,), 0, False)
    roll_charm(table)
    assert shown(table, "charm") is None
