"""The tasks that are about objects. The forts are tested with the battles."""

import pytest

from app.games.andor_family.data.board import CAVES, GOR_SPACES
from app.games.andor_family.data.tokens import Fog, Thing
from app.games.andor_family.rules import errands, movement, objects
from tests.games.andor_family.tables import (
    arrange,
    end_turn,
    find,
    hero,
    look_at,
    night,
    pass_turn,
    route_to,
    steps,
    stop_at,
    table_of,
    walk,
    walks,
)
from tests.support.text import english


def pick(table, bush, plant):
    table.state.plants[bush] = plant
    stop_at(table, bush)
    table.take_step(errands.PickPlant())


def deliver(table, space, *things):
    stop_at(table, space, bag=list(things))
    for thing in things:
        table.take(f"Deliver {english(thing.term)}")


@pytest.mark.parametrize("falcon_first", [True, False])
def test_af41_tasks_are_done_in_any_order_and_the_last_opens_the_bridge(falcon_first):
    table = table_of(tasks="2,6")
    errands = [("rietburg", Thing.FALCON), ("bridge-house", *[Thing.WOOD] * 3)]
    first, last = errands if falcon_first else reversed(errands)
    deliver(table, *first)
    assert (len(table.state.done), table.state.bridge_open) == (1, False)
    end_turn(table)
    deliver(table, *last)
    assert "Mart steps aside. Cross the bridge, and find the cubs!" in table.told()
    end_turn(table)
    arrange(table, space="bridge-house")
    assert "mine-gate" in walks(table)


def test_af41_a_task_stays_done_and_its_tokens_leave_the_game():
    table = table_of()
    table.state.ground["tree"] = [Thing.REDLEAF, Thing.GOLD]
    arrange(table, 0, bag=[Thing.SUNWORT])
    arrange(table, 1, bag=[Thing.BLUEBELL, Thing.WOOD])
    pick(table, "bush-1", Thing.SUNWORT)
    state = table.state
    assert (state.plants, state.lying_on("tree")) == ({}, [Thing.GOLD])
    assert [one.bag for one in state.heroes] == [[], [Thing.WOOD]]
    night(table, 1)
    assert table.state.done == [1]


def test_af42_two_of_each_plant_lie_on_the_bushes():
    plants = table_of().state.plants
    assert sorted(plants) == [f"bush-{number}" for number in range(1, 7)]
    assert sorted(plants.values()) == sorted(["bluebell", "sunwort", "redleaf"] * 2)


def test_af42_a_plant_is_taken_or_left_unseen():
    table = table_of()
    stop_at(table, "bush-1")
    assert list(table.actions()) == ["Pick the plant", "End turn"]


def test_af42_it_takes_two_of_a_kind_in_one_bag():
    table = table_of()
    arrange(table, 1, bag=[Thing.SUNWORT])
    pick(table, "bush-1", Thing.REDLEAF)
    end_turn(table)
    pass_turn(table)
    pick(table, "bush-2", Thing.SUNWORT)
    assert (hero(table).bag, table.state.done) == ([Thing.REDLEAF, Thing.SUNWORT], [])
    end_turn(table)
    pick(table, "bush-3", Thing.SUNWORT)
    assert table.state.done == [1]


def test_af43_the_falcon_must_be_put_down_in_rietburg():
    table = table_of()
    stop_at(table, "bridge-house")
    table.take_step(objects.PickUp(Thing.FALCON))
    end_turn(table)
    pass_turn(table)
    stop_at(table, "rietburg")
    assert table.state.done == []
    table.take("Deliver the falcon")
    assert (table.state.done, table.state.ground, hero(table).bag) == ([2], {}, [])


def test_af43_case8_the_carrier_keeps_out_of_fog_and_forests_even_in_passing():
    table = table_of()
    arrange(table, space="bridge-house", bag=[Thing.FALCON])
    assert set(walks(table)) == {"bridge-house", "bush-5", "well-3", "messenger-3"}
    walk(table, "messenger-3")
    assert hero(table).discs == 4


def test_af43_caves_forests_and_mountains_are_barred_to_the_dwarf_too_even_the_long_way():
    table = table_of("dwarf archer")
    table.state.fog = {}
    arrange(table, space="fog-36", bag=[Thing.FALCON])
    routes = [route_to(table, space) for space in walks(table)]
    table.take_step(movement.ChooseLongWay())
    routes += [route_to(table, space) for space in walks(table)]
    entered = {space for route in routes for space in route}
    assert {"merchant", "watchtower"} <= entered
    assert not entered & {*CAVES, *GOR_SPACES}


def test_af43_rekas_space_is_allowed():
    table = table_of()
    find(table, Fog.REKA)
    arrange(table, 1, bag=[Thing.FALCON])
    assert route_to(table, "bush-1") == ("rietburg", "fog-04", "bush-1")


def test_af43_fog_seen_by_telescope_still_bars_the_way():
    table = table_of()
    find(table, Fog.TELESCOPE)
    look_at(table, "fog-01")
    look_at(table, "fog-02")
    arrange(table, 1, bag=[Thing.FALCON])
    assert not {"fog-01", "fog-02"} & set(walks(table))


def test_af46_baskets_start_on_mountains_2_3_and_5_and_a_hero_may_carry_several():
    table = table_of(challenge="2")
    assert table.state.ground == {space: [Thing.BASKET] for space in ("gor-2", "gor-3", "gor-5")}
    stop_at(table, "gor-2", bag=[Thing.BASKET])
    table.take_step(objects.PickUp(Thing.BASKET))
    assert hero(table).bag == [Thing.BASKET, Thing.BASKET]


def test_af46_all_three_must_lie_in_rietburg_and_until_then_can_be_taken_back():
    table = table_of(challenge="2")
    table.state.ground = {}
    stop_at(table, "rietburg", bag=[Thing.BASKET] * 3)
    table.take("Deliver a basket")
    table.take("Deliver a basket")
    assert (table.state.done, objects.PickUp(Thing.BASKET) in steps(table)) == ([], True)
    table.take("Deliver a basket")
    assert (table.state.done, table.state.ground) == ([4], {})


@pytest.mark.parametrize("heroes", ["warrior archer", "warrior archer dwarf magician"])
def test_af47_there_is_one_book_for_each_hero(heroes):
    assert len(set(table_of(heroes, challenge="3").state.books)) == len(heroes.split())


def test_af47_any_of_the_four_books_may_be_in_play():
    deals = [table_of(challenge="3", seed=str(seed)).state.books for seed in range(12)]
    assert len({book for books in deals for book in books}) == 4


def test_af47_nobody_holds_two_books_but_one_may_be_dropped_for_another():
    table = table_of(challenge="3")
    table.state.books = [Thing.MERCHANT_BOOK, Thing.RIETBURG_BOOK]
    stop_at(table, "tree")
    table.take_step(errands.TakeBook())
    assert list(table.actions()) == ["Put down the book for Rietburg", "End turn"]
    table.take_step(objects.PutDown(Thing.RIETBURG_BOOK))
    table.take_step(errands.TakeBook())
    assert list(table.actions()) == ["Put down the book for the merchant", "End turn"]
    assert table.view().ground == {"tree": [Thing.RIETBURG_BOOK]}


@pytest.mark.parametrize(
    ("book", "space"),
    [
        (Thing.RIETBURG_BOOK, "rietburg"),
        (Thing.WATCHTOWER_BOOK, "watchtower"),
        (Thing.MERCHANT_BOOK, "merchant"),
        (Thing.BRIDGE_BOOK, "bridge-house"),
    ],
)
def test_af47_a_book_delivered_to_its_place_is_fixed(book, space):
    table = table_of(challenge="3")
    deliver(table, space, book)
    assert (table.state.delivered, table.state.ground, table.state.done) == ([book], {}, [])


def test_af47_a_book_at_the_place_of_another_is_not_delivered():
    table = table_of(challenge="3")
    stop_at(table, "watchtower", bag=[Thing.MERCHANT_BOOK])
    table.take("Put down the book for the merchant")
    assert table.state.delivered == []


def test_af47_one_hero_may_deliver_them_all():
    table = table_of(challenge="3")
    deliver(table, "merchant", Thing.MERCHANT_BOOK)
    pass_turn(table)
    deliver(table, "watchtower", Thing.WATCHTOWER_BOOK)
    assert table.state.done == [5]


def test_af48_three_wood_at_marts_house_mend_the_bridge_and_only_three_are_used():
    table = table_of(challenge="3")
    table.state.ground["bridge-house"] = [Thing.GOLD, Thing.WOOD]
    stop_at(table, "bridge-house", bag=[Thing.WOOD] * 3)
    table.take("Deliver wood")
    assert (table.state.done, objects.PickUp(Thing.WOOD) in steps(table)) == ([], True)
    table.take("Deliver wood")
    assert (table.state.done, table.state.lying_on("bridge-house")) == ([6], [Thing.GOLD])
    table.take_step(objects.PutDown(Thing.WOOD))
    assert table.state.lying_on("bridge-house") == [Thing.GOLD, Thing.WOOD]
