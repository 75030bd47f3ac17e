import pytest

from app.engine.chance import Chance
from app.games.grail_quest.data.counters import CLUES
from app.games.grail_quest.data.terms import MAGIC, MELEE
from app.games.grail_quest.data.types import Reward
from app.games.grail_quest.queries.challenges import Approach
from app.games.grail_quest.rules.clues import TryForClue
from app.games.grail_quest.rules.companions import Recruit
from app.games.grail_quest.rules.encounters import BuyCart, EnterAbbey, SolveRiddle
from app.games.grail_quest.rules.fights import Attack
from app.games.grail_quest.rules.items import DropItem, TakeItem
from app.games.grail_quest.rules.tasks import AcceptTask, DropTask
from tests.games.grail_quest.tables import (
    arrange,
    attack,
    fill_bag,
    go,
    hero,
    lay,
    meet,
    moves,
    only_tiles,
    pass_turn,
    stay,
    table_of,
)


@pytest.mark.parametrize(
    ("counter", "step", "falls"),
    [
        ("wolves", Attack(Approach(MELEE)), (1, 1)),
        ("royal-summons", AcceptTask("royal-summons"), ()),
        ("bors", Recruit("bors"), ()),
        ("clue-01", TryForClue("clue-01", Approach(MAGIC)), (1, 1)),
        ("compass", TakeItem("compass"), ()),
        ("riddle-1", SolveRiddle("riddle-1"), (Reward(cubes=3, gold=2),)),
        ("abbey-1", EnterAbbey("abbey-1", Approach(MELEE)), (1, 1, Reward(counter="excalibur"))),
        ("cart-maker", BuyCart("cart-maker"), ()),
    ],
)
def test_gq33_each_of_these_draws_one_counter(counter, step, falls):
    table = table_of()
    arrange(table, gold=4, stones=1)
    fill_bag(table, "boat", "ranger")
    meet(table, counter)
    table.take_step(step, *falls, "boat")
    assert (table.state.lying_at("L4"), table.state.bag) == (["boat"], ["ranger"])


@pytest.mark.parametrize(
    ("counter", "take", "drop"),
    [("compass", TakeItem, DropItem), ("royal-summons", AcceptTask, DropTask)],
)
def test_gq33_what_is_taken_a_second_time_draws_nothing(counter, take, drop):
    table = table_of()
    fill_bag(table, "boat", "ranger")
    meet(table, counter)
    table.take_step(take(counter), "boat")
    pass_turn(table)
    table.take_step(drop(counter))
    stay(table)
    arrange(table, 1, space="B6")
    lay(table, "B6", "armband")
    stay(table)
    table.take_step(take(counter))
    assert table.state.bag == ["ranger"]


def test_gq33_only_a_round_without_a_draw_ends_with_one():
    table = table_of()
    fill_bag(table, "boat", "ranger")
    meet(table, "wolves")
    attack(table, MELEE, 1, 1, "boat")
    pass_turn(table)
    pass_turn(table)
    assert (table.state.round, table.state.bag) == (2, ["ranger"])
    pass_turn(table, "ranger")
    assert (table.state.round, table.state.lying_at("I5")) == (3, ["ranger"])


def test_gq33_an_empty_bag_gives_nothing():
    table = table_of()
    meet(table, "wolves")
    attack(table, MELEE, 1, 1)
    assert (table.state.covered, table.state.face_up) == ({}, {})


def about_to_draw(face_up):
    """A solo hero. Staying put ends the round, and so draws Bors."""
    table = only_tiles(face_up, heroes="galahad")
    fill_bag(table, "bors")
    return table


def places_for_the_draw(table):
    choices = []

    class Watched(Chance):
        def pick(self, what, options):
            choices.append(list(options))
            return options[0]

    move = table.match.act(moves(table)[hero(table).space], Watched)
    _, spaces = choices
    assert move.after.position.state.covered[spaces[0]] == ["bors"]
    return sorted(spaces)


def test_gq34_a_draw_goes_covered_to_a_beige_space_without_a_name_figure_or_house():
    table = about_to_draw("ABL")
    arrange(table, space="B6", house="B7")
    assert places_for_the_draw(table) == [
        *("A1", "A2", "A3", "A4", "A5"),
        *("B1", "B2", "B3", "B4"),
        *("L1", "L3", "L5", "L6", "L7"),
    ]


def test_gq34_a_draw_goes_to_a_free_space_of_the_tile_with_the_fewest_counters():
    table = about_to_draw("AB")
    lay(table, "A1", "compass")
    lay(table, "B1", "armband")
    lay(table, "B2", "wolves", covered=True)
    assert places_for_the_draw(table) == ["A2", "A3", "A4", "A5"]


def test_gq34_with_no_free_space_the_draw_goes_back_into_the_bag():
    table = about_to_draw("A")
    for space, clue in zip(("A1", "A2", "A3", "A4", "A5"), CLUES, strict=False):
        lay(table, space, clue)
    stay(table, "bors")
    assert (table.state.bag, table.state.covered) == (["bors"], {})


def test_gq34_a_draw_with_a_home_goes_there_face_up_and_draws_no_other():
    table = table_of("galahad")
    fill_bag(table, "questing-beast", "bors")
    go(table, "A3", "questing-beast")
    assert (table.state.face_up, table.state.bag) == ({"M6": ["questing-beast"]}, ["bors"])


def test_gq70_a_turn_may_draw_more_than_once():
    table = table_of()
    fill_bag(table, "boat", "ranger")
    meet(table, "wolves", "compass")
    attack(table, MELEE, 1, 1, "boat")
    table.take_step(TakeItem("compass"), "ranger")
    assert table.state.face_up == {"L4": ["boat"], "I5": ["ranger"]}
