import pytest

from app.games.andor_family.data.tokens import Thing
from app.games.andor_family.rules import day, objects, places
from app.games.andor_family.rules.trade import DraftTrade, Terms
from tests.games.andor_family.tables import hero, offer, steps, stop_at, table_of
from tests.support.text import english


@pytest.mark.parametrize(
    ("heroes", "before", "label", "after"),
    [
        ("warrior archer", 2, "Drink to get back 3 sun discs", 4),
        ("warrior archer", 5, "Drink to get back 2 sun discs", 6),
        ("warrior archer", 6, "Drink to get back 1 sun disc", 6),
        ("archer warrior", 7, "Drink to get back 3 sun discs", 9),
    ],
)
def test_af19_a_well_gives_up_to_three_discs_and_never_above_the_total(
    heroes, before, label, after
):
    table = table_of(heroes)
    stop_at(table, "well-2", discs=before)
    table.take(label)
    assert hero(table).discs == after


def test_af19_the_well_is_then_empty_for_everyone():
    table = table_of()
    stop_at(table, "well-2")
    table.take_step(places.Drink())
    stop_at(table, "well-2")
    assert (table.waiting_for, hero(table, 1).discs) == ((0,), 8)


@pytest.mark.parametrize("thing", Thing)
def test_af26_any_object_is_put_down_face_up_for_another_to_pick_up(thing):
    table = table_of(tasks="8,9")
    stop_at(table, "tree", bag=[thing])
    table.take(f"Put down {english(thing.term)}")
    assert table.view().ground == {"tree": [thing]}
    table.take_step(day.EndTurn())
    stop_at(table, "tree")
    table.take(f"Pick up {english(thing.term)}")
    assert (hero(table, 0).bag, hero(table, 1).bag, table.state.ground) == ([], [thing], {})


def test_af26_an_object_just_gained_can_be_put_down():
    table = table_of()
    stop_at(table, "merchant", bag=[Thing.GOLD])
    table.take_step(places.BuyTorch())
    table.take_step(objects.PutDown(Thing.TORCH))
    assert table.state.lying_on("merchant") == [Thing.TORCH]


def test_af26_cubs_letters_the_potion_and_coats_of_arms_stay_with_their_hero():
    table = table_of(challenge="4")
    stop_at(table, "rietburg", cubs=1, has_letter=True, has_potion=True, bag=[Thing.WOOD])
    assert list(table.actions()) == ["Put down wood", "Trade with Ben", "End turn"]
    table.take_step(DraftTrade(Terms(1)))
    assert list(table.actions()) == ["Give wood", "Back"]


def test_af26_neither_a_gor_nor_a_fort_prevents_picking_up():
    table = table_of(challenge="2", gors=[4])
    table.state.ground["gor-4"] = [Thing.GOLD]
    stop_at(table, "gor-4")
    table.take_step(objects.PickUp(Thing.GOLD))
    assert hero(table).bag == [Thing.GOLD]


def test_af28_af53_case15_the_beacon_takes_three_wood_in_a_game():
    table = table_of(challenge="3", dragon=6)
    stop_at(table, "watchtower", bag=[Thing.WOOD] * 4)
    assert english(offer(table, places.BurnWood).about) == "Careful: the bridge needs 3 wood"
    for _ in range(3):
        table.take_step(places.BurnWood())
    assert (table.state.dragon, hero(table).bag) == (9, [Thing.WOOD])
    assert list(table.actions()) == ["Put down wood", "End turn"]
    table.take_step(day.EndTurn())

    stop_at(table, "bridge-house", bag=[Thing.WOOD] * 3)
    for _ in range(3):
        table.take("Deliver wood")
    assert table.state.done == [6]


def test_af28_wood_put_down_at_the_watchtower_does_not_burn():
    table = table_of(dragon=6)
    stop_at(table, "watchtower", bag=[Thing.WOOD])
    table.take_step(objects.PutDown(Thing.WOOD))
    assert (table.state.dragon, table.state.wood_burnt) == (6, 0)
    assert list(table.actions()) == ["Pick up wood", "End turn"]


def test_af28_burning_in_vain_is_allowed_with_a_warning():
    table = table_of(dragon=18)
    stop_at(table, "watchtower", bag=[Thing.WOOD])
    assert (
        english(offer(table, places.BurnWood).about) == "Careful: the dragon cannot go further back"
    )
    table.take_step(places.BurnWood())
    assert (table.state.dragon, table.state.wood_burnt, hero(table).bag) == (18, 1, [])


def test_af28_af29_nothing_is_burnt_or_bought_elsewhere():
    table = table_of()
    stop_at(table, "tree", bag=[Thing.WOOD, Thing.GOLD])
    assert list(table.actions()) == ["Put down gold", "Put down wood", "End turn"]


def test_af29_the_merchant_and_reka_sell_from_one_stock_of_three():
    table = table_of()
    table.state.reka = "fog-04"
    del table.state.fog["fog-04"]
    stop_at(table, "merchant", bag=[Thing.GOLD] * 2)
    table.take_step(places.BuyTorch())
    table.take_step(places.BuyTorch())
    assert list(table.actions()) == ["Put down a torch", "End turn"]
    table.take_step(day.EndTurn())
    stop_at(table, "fog-04", bag=[Thing.GOLD] * 2)
    table.take_step(places.BuyTorch())
    assert (hero(table, 1).bag, table.state.torches_on_sale) == ([Thing.GOLD, Thing.TORCH], 0)
    assert places.BuyTorch() not in steps(table)
