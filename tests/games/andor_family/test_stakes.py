"""Every way for the dragon to reach Rietburg is shown on the move that leads to it."""

import random
from fractions import Fraction

import pytest

from app.games.andor_family.data.tokens import Fog, MineToken, Thing
from app.games.andor_family.rules import movement
from tests.games.andor_family.tables import arrange, mine_table, stop_at, table_of, walks
from tests.games.odds import check_odds

ANN = frozenset({0})


def loss(table, space):
    action = walks(table)[space]
    stake = table.match.stakes(ANN).get(action.id)
    assert stake is None or stake.exact
    return stake.loss if stake else 0


def last_awake(**arranged):
    table = table_of(**arranged)
    arrange(table, 1, discs=0, asleep=True)
    return table


@pytest.mark.parametrize(("cloud", "odds"), [(4, 0), (3, Fraction(2, 38)), (1, Fraction(6, 38))])
def test_fog_may_hide_the_dragon(cloud, odds):
    table = table_of(dragon=cloud)
    assert (loss(table, "fog-01"), loss(table, "fog-04"), loss(table, "bush-1")) == (odds, odds, 0)


def test_a_gor_out_of_the_fog_may_call_him_too():
    table = table_of(dragon=1, gors=[1, 2])
    assert loss(table, "fog-01") == Fraction(6 + 2, 38)


def test_what_the_telescope_showed_is_certain_and_changes_the_rest():
    table = table_of(dragon=1)
    fog = table.state.fog
    dragon, wood = (
        next(space for space in fog if fog[space] is it) for it in (Fog.DRAGON, Fog.WOOD)
    )
    arrange(table, discs=20)
    table.state.looked = {dragon: [0, 1], wood: [0, 1]}
    other = next(space for space in fog if space not in (dragon, wood))
    assert [loss(table, space) for space in (dragon, wood, other)] == [1, 0, Fraction(5, 36)]


@pytest.mark.parametrize("bag", [[], [Thing.GOLD]])
@pytest.mark.parametrize(
    ("cloud", "gors", "odds"), [(3, [], Fraction(1, 3)), (4, [], 0), (4, [1], Fraction(2, 3))]
)
def test_the_walk_that_ends_the_day_carries_the_stakes_of_the_night(cloud, gors, odds, bag):
    table = last_awake(dragon=cloud, gors=gors)
    arrange(table, discs=2, bag=bag)
    assert (loss(table, "bush-1"), loss(table, "rietburg")) == (odds, 0)


def test_a_well_puts_off_the_night_and_ending_the_turn_there_does_not():
    table = last_awake(dragon=2)
    arrange(table, space="bush-1", discs=1)
    assert loss(table, "well-1") == 0
    stop_at(table, "well-1", discs=1)
    assert table.warnings() == {"End turn": "67% chance to lose the game"}
    assert table.prominent() == ["Drink to get back 3 sun discs"]


def test_the_last_fight_of_the_day_counts_the_cloud_that_it_may_win():
    table = last_awake(dragon=3, gors=[7])
    stop_at(table, "gor-7", discs=1)
    assert table.warnings() == {
        "Fight the Gor": "10% chance to lose the game",
        "End turn": "33% chance to lose the game",
    }
    check_odds(table.match, ANN, random.Random(1))


def test_a_torch_in_the_mine_may_wake_the_dragon():
    table = mine_table(dragon=1)
    stop_at(table, "mine-01")
    assert table.warnings() == {"Roll for a torch": "26% chance to lose the game"}
    assert "Roll for a torch" not in table.prominent()
    check_odds(table.match, ANN, random.Random(1))


@pytest.mark.parametrize(("looker", "warning"), [(0, None), (1, "26% chance to lose the game")])
def test_only_the_seat_that_the_falcon_told_knows_better(looker, warning):
    table = mine_table(dragon=1)
    tokens = table.state.mine
    cub = next(space for space in tokens if tokens[space] is MineToken.CUB)
    table.state.looked[cub] = [looker]
    stop_at(table, cub)
    assert table.warnings().get("Roll for a torch") == warning


def test_every_walk_of_the_worst_turn_has_exact_stakes():
    table = last_awake(heroes="archer warrior", dragon=5, gors=[1, 2, 4, 7])
    arrange(table, space="watchtower")
    table.take_step(movement.ChooseLongWay())
    stakes = table.match.stakes(ANN)
    assert {stake.exact for stake in stakes.values()} == {True}
