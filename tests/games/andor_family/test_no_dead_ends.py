import pytest

from app.games.andor_family.data.board import CAVES, GOR_SPACES, SPACES, ways
from app.games.andor_family.data.heroes import HERO_BOARDS
from app.games.andor_family.data.tokens import Fog, Thing
from app.games.andor_family.rules import errands, objects, places
from tests.games.andor_family.kit import check_pieces
from tests.games.andor_family.tables import (
    TORCH,
    arrange,
    end_turn,
    find,
    hero,
    night,
    offer,
    pass_turn,
    stay,
    steps,
    stop_at,
    table_of,
    walk,
    walks,
)
from tests.support.text import english


def test_af53_after_every_torch_is_bought_the_gold_still_pays_for_the_potion():
    table = table_of(challenge="4")
    find(table, Fog.REKA, bag=[Thing.GOLD] * 5)
    assert english(offer(table, places.BuyTorch).about) == "Careful: the potion needs 2 gold"
    for _ in range(3):
        table.take_step(places.BuyTorch())
    assert places.BuyTorch() not in steps(table)
    table.take_step(errands.BuyPotion())
    assert table.state.done == [8]


@pytest.mark.parametrize(
    ("space", "kind"), [("merchant", places.BuyTorch), ("watchtower", places.BurnWood)]
)
def test_af53_there_is_no_warning_once_the_task_is_done(space, kind):
    table = table_of(tasks="6,8,9")
    table.state.done = table.state.tasks[:2]
    stop_at(table, space, bag=[Thing.GOLD, Thing.WOOD])
    assert "Careful" not in english(offer(table, kind).about)


def test_af53_dropped_objects_outlast_the_night_and_the_gors():
    table = table_of(gors=[5])
    stop_at(table, "gor-4", bag=[Thing.WOOD])
    table.take_step(objects.PutDown(Thing.WOOD))
    end_turn(table)
    night(table, 1)
    assert table.state.lying_on("gor-4") == [Thing.WOOD]


def test_af53_every_space_can_be_reached_and_the_falcon_has_a_way_home():
    assert set(ways(False, True).shortest_routes("rietburg")) == set(SPACES)
    home = ways(False, False).shortest_routes("bridge-house", {*CAVES, *GOR_SPACES})["rietburg"]
    assert len(home) == 1 + 9


def test_af53_a_hemmed_in_carrier_can_put_the_falcon_down_and_clear_the_fog():
    table = table_of()
    table.state.fog["fog-06"] = Fog.GOLD
    arrange(table, space="messenger-2", bag=[Thing.FALCON])
    assert list(table.actions()) == ["Stay for 1 sun disc"]
    stay(table)
    table.take_step(objects.PutDown(Thing.FALCON))
    end_turn(table)
    pass_turn(table)
    walk(table, "fog-06")
    end_turn(table)
    pass_turn(table)
    walk(table, "messenger-2")
    table.take_step(objects.PickUp(Thing.FALCON))
    end_turn(table)
    pass_turn(table)
    assert set(walks(table)) == {"messenger-2", "fog-06"}


def test_af53_every_heros_die_has_a_torch():
    assert [TORCH in board.faces for board in HERO_BOARDS.values()] == [True] * 4


def test_af53_staying_still_ends_the_day_and_the_days_have_no_limit():
    table = table_of()
    table.state.day = 500
    for _ in range(6 + 9 - 1):
        stay(table)
    stay(table, 1)
    assert (table.state.day, table.result, hero(table).discs) == (501, None, 6)


@pytest.mark.parametrize("thing", Thing)
def test_the_count_of_pieces_notices_an_object_from_nowhere(thing):
    state = table_of(tasks="1,2,4,5").state
    check_pieces(state)
    state.ground["tree"] = [thing]
    with pytest.raises(AssertionError):
        check_pieces(state)
