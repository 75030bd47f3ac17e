"""AF-11: a turn ends by itself when nothing useful is left."""

import pytest

from app.games.andor_family.data.board import gor_space
from app.games.andor_family.data.tokens import Thing
from tests.games.andor_family.tables import (
    BLANK,
    arrange,
    hero,
    may_undo,
    stay,
    stop_at,
    table_of,
    walk,
)

BUSH = "bush-1"
KEEP_OPEN = "Put something down after this walk"


def carrying(*things, tasks="2,6"):
    """No plants grow in this challenge, so a bush has nothing to do."""
    table = table_of(tasks=tasks)
    arrange(table, bag=list(things))
    return table


@pytest.mark.parametrize("thing", [Thing.GOLD, Thing.FALCON])
def test_a_full_bag_is_no_reason_to_wait_and_the_walk_can_be_taken_back(thing):
    table = carrying(thing)
    table.state.fog = {}
    walk(table, BUSH)
    assert (table.waiting_for, hero(table).bag, may_undo(table)) == ((1,), [thing], True)


def test_a_hero_who_says_so_before_the_walk_may_put_things_down_anywhere():
    table = carrying(Thing.GOLD)
    table.take(KEEP_OPEN)
    assert KEEP_OPEN not in table.actions()
    walk(table, BUSH)
    assert list(table.actions()) == ["Put down gold", "End turn"]
    table.take("End turn")
    assert not table.state.turn.kept_open


def test_a_hero_who_stays_for_no_other_reason_may_put_things_down():
    table = carrying(Thing.GOLD)
    arrange(table, 1, space="tree")
    stay(table)
    assert list(table.actions()) == ["Put down gold", "End turn"]


def test_a_hero_who_stayed_to_fight_is_not_asked_after_the_roll():
    table = table_of(gors=[7])
    stop_at(table, gor_space(7), bag=[Thing.GOLD])
    table.take("Fight the Gor", *[BLANK] * 4)
    assert table.waiting_for == (1,)


def test_the_table_waits_for_a_delivery_and_not_after_it():
    table = carrying(Thing.WOOD, Thing.GOLD)
    table.state.ground = {}
    arrange(table, space=BUSH, discs=20)
    walk(table, "bridge-house")
    table.take("Deliver wood")
    assert table.waiting_for == (1,)


def test_the_table_waits_where_one_gold_can_be_left_towards_the_potion():
    table = carrying(Thing.GOLD, tasks="6,8")
    table.state.reka, table.state.torches_on_sale = BUSH, 0
    walk(table, BUSH)
    assert [offer.menu for offer in table.offers()] == [None, None]
    assert list(table.actions()) == ["Put down gold", "End turn"]


def test_beside_a_friend_the_trade_is_stressed_until_one_has_been_offered():
    table = carrying(Thing.GOLD)
    arrange(table, 1, space=BUSH)
    walk(table, BUSH)
    assert table.prominent() == ["Trade with Ben"]
    table.take("Trade with Ben")
    assert table.prominent() == ["Give gold"]
    table.take("Give gold")
    table.take("Yes, trade")
    assert table.prominent() == ["End turn"]
