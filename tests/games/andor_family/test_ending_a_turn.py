"""AF-11: a seat may stop being asked just because there is something in its bag."""

import pytest

from app.games.andor_family.data.tokens import Thing
from app.games.andor_family.rules import actions
from tests.games.andor_family.tables import arrange, hero, pass_turn, stay, table_of, walk

BUSH = "bush-1"


def carrying(*things, ends_unasked=True):
    """No plants grow in this challenge, so a bush has nothing to do."""
    table = table_of(tasks="2,6")
    arrange(table, bag=list(things), ends_unasked=ends_unasked)
    return table


def test_until_a_seat_says_otherwise_it_may_put_things_down_at_every_stop():
    table = carrying(Thing.GOLD, ends_unasked=False)
    walk(table, BUSH)
    assert list(table.actions()) == ["Put down gold", "End turn", "Always end it for me"]


def test_one_press_ends_this_turn_and_later_ones_for_that_seat_alone():
    table = carrying(Thing.GOLD, ends_unasked=False)
    walk(table, BUSH)
    table.take_step(actions.EndUnasked())
    assert table.waiting_for == (1,)
    arrange(table, 1, space="tree")
    pass_turn(table)
    walk(table, "rietburg")
    assert table.waiting_for == (1,)
    assert (hero(table).bag, hero(table, 1).ends_unasked) == ([Thing.GOLD], False)


@pytest.mark.parametrize(
    ("things", "friend_at", "offered"),
    [
        ([Thing.GOLD], BUSH, "Trade with Ben"),
        ([Thing.FALCON], "rietburg", "Put down the falcon"),
    ],
)
def test_the_table_still_waits_when_the_bag_matters(things, friend_at, offered):
    table = carrying(*things)
    table.state.fog = {}
    arrange(table, 1, space=friend_at)
    walk(table, BUSH)
    assert offered in table.actions(0)


def test_the_table_still_waits_for_a_delivery():
    table = carrying(Thing.WOOD)
    table.state.ground = {}
    arrange(table, space=BUSH, discs=20)
    walk(table, "bridge-house")
    assert "Deliver wood" in table.actions(0)


def test_a_hero_who_stays_is_asked_and_can_have_the_question_back():
    table = carrying(Thing.GOLD)
    arrange(table, 1, space="tree")
    stay(table)
    assert list(table.actions()) == ["Put down gold", "End turn", "Always wait for End turn"]
    table.take_step(actions.AlwaysAsk())
    assert (hero(table).ends_unasked, table.waiting_for) == (False, (0,))
