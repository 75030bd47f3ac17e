"""Every way to die, or to run out of time, is shown on the move that leads to it."""

import random

import pytest

from app.games.grail_quest.data.terms import MELEE, SOLO_ROUNDS
from app.games.grail_quest.queries import challenges
from app.games.grail_quest.rules.companions import Dismiss
from app.games.grail_quest.rules.health import DrinkPotion
from tests.games.grail_quest.tables import (
    FULL_BOOK,
    arrange,
    attack,
    cubes,
    fill_bag,
    give,
    lay,
    meet,
    note_on,
    pass_turn,
    prove,
    search,
    stay,
    table_of,
)
from tests.games.odds import check_odds

ANN = frozenset({0})
SEARCH = "Search for the Grail"
WALK = "Walk to Barrow Downs 6"


def at_the_grail(heroes="galahad bard", **fields):
    """Three trials at 89%, and one at 28% that Arthur can pass."""
    table = table_of(heroes)
    arrange(table, space="H6", cubes=cubes(melee=3), **fields)
    give(table, book=FULL_BOOK, companions={"arthur": "melee"})
    return table


def test_a_search_at_1_health_says_that_failing_kills():
    table = at_the_grail(health=1)
    stay(table)
    assert table.warnings() == {SEARCH: "29% chance to die"}
    assert SEARCH not in table.prominent()
    check_odds(table.match, ANN, random.Random(1))


def test_the_odds_check_catches_a_search_that_leaves_arthur_out(monkeypatch):
    table = at_the_grail()
    stay(table)
    monkeypatch.setattr("app.games.grail_quest.queries.search._ways_to_help", lambda trials: [{}])
    table.actions()
    with pytest.raises(AssertionError, match="shows 20%"):
        check_odds(table.match, ANN, random.Random(1))


def test_a_potion_in_mid_search_takes_the_warnings_away():
    table = at_the_grail(health=1)
    give(table, items=["healing-potion"])
    search(table)
    for clue in ("clue-06", "clue-07"):
        prove(table, clue, 1, 1, 1)
    (label,) = (label for label, action in table.actions().items() if action.offer.likeliest)
    assert table.warnings()[label] == "11% chance to die"
    check_odds(table.match, ANN, random.Random(1))
    table.take_step(DrinkPotion("healing-potion"))
    assert table.warnings() == {}


@pytest.mark.parametrize(
    ("health", "items", "deadly"),
    [(3, [], False), (2, [], True), (2, ["old-helm"], False), (1, ["old-helm"], True)],
)
def test_a_fight_warns_when_a_loss_would_kill(health, items, deadly):
    table = table_of()
    arrange(table, health=health)
    give(table, items=items)
    meet(table, "giant")
    assert table.warnings().get("Fight with melee") == ("83% chance to die" if deadly else None)


def test_five_dice_still_give_an_exact_chance():
    table = table_of()
    arrange(table, health=1, cubes=cubes(9, 9, 9))
    meet(table, "red-knight")
    stakes = table.match.stakes(ANN)
    stake = stakes[table.actions()["Fight with melee"].id]
    assert (stake.death, stake.exact) == (1 - challenges.odds_within(7, 5) ** 2, True)


def before(counter, heroes="galahad bard", covered=False):
    table = table_of(heroes)
    lay(table, "B6", counter, covered=covered)
    arrange(table, space="B1", health=1)
    return table


def test_a_walk_to_an_enemy_carries_the_stakes_of_the_fight():
    assert before("wolves").warnings() == {WALK: "42% chance to die"}


def test_a_walk_is_safe_for_whoever_need_not_roll():
    assert before("wolves", "bard").warnings() == {}
    table = before("wolves")
    give(table, companions={"gawain": "melee"})
    assert table.warnings() == {}


@pytest.mark.parametrize(("there", "in_bag"), [("wolves", "bors"), ("bors", "wolves")])
def test_a_covered_counter_counts_as_any_that_it_could_be(there, in_bag):
    table = before(there, covered=True)
    fill_bag(table, in_bag, "giant", "goblin", "shade")
    # Of four plain backs, the Wolves kill 15 times in 36 and the Giant 30. The Shade is a site.
    assert table.warnings() == {WALK: "31% chance to die"}
    check_odds(table.match, ANN, random.Random(1))


def test_a_counter_that_was_covered_in_plain_sight_is_named_and_safe():
    table = table_of()
    fill_bag(table, "wolves")
    arrange(table, space="B6")
    give(table, companions={"bors": "ranged"})
    table.take_step(Dismiss(0, "bors"))
    pass_turn(table)
    arrange(table, 1, space="B1", health=1, kind=table.state.heroes[0].kind)
    assert (note_on(table, "B6"), table.warnings()) == ("You turn up Bors.", {})


def test_an_abbey_may_hold_the_wraith():
    table = table_of()
    arrange(table, health=1)
    meet(table, "abbey-1", space="B5")
    # It opens 15 times in 36, one in three holds the Wraith, and that wins 15 times in 36.
    assert table.warnings()["Enter the Old Abbey with melee"] == "6% chance to die"


def test_a_theft_at_1_health_can_kill():
    table = table_of("flink bard")
    arrange(table, space="P6", health=1)
    stay(table)
    assert table.warnings() == {"Steal 1 gold from Ben": "42% chance to die"}


def test_taking_the_blow_oneself_says_that_it_kills():
    table = table_of()
    arrange(table, health=1)
    give(table, items=["chain-mail"])
    meet(table, "wolves")
    assert table.warnings() == {}
    attack(table, MELEE, 6, 6)
    assert table.warnings() == {"Lose 1 health": "This kills you"}


def test_the_amazon_is_led_to_the_second_try_that_may_save_her():
    table = table_of("amazon bard")
    arrange(table, health=2)
    meet(table, "giant")
    assert table.warnings()["Fight with melee"] == "69% chance to die"
    attack(table, MELEE, 6, 6)
    again = "Pay 1 health and fight again"
    assert table.warnings() == {again: "83% chance to die", "Accept the loss": "This kills you"}
    assert table.prominent() == [again]


def test_in_the_last_round_every_walk_but_that_to_the_grail_loses():
    table = at_the_grail("galahad")
    table.state.round = SOLO_ROUNDS["standard"]
    table.state.site = "N5"
    arrange(table, space="N2")
    lay(table, "N3", "bors")
    warnings = table.warnings()
    walks = {label for label in table.actions() if label.startswith("Walk")}
    assert walks - set(warnings) == {"Walk to the Temple"}
    assert {warnings[label] for label in walks & set(warnings)} == {"This loses the game"}


def test_the_last_search_loses_the_game_if_it_fails():
    table = at_the_grail("galahad", health=1)
    table.state.round = SOLO_ROUNDS["standard"]
    stay(table)
    assert table.warnings() == {
        SEARCH: "29% chance to lose the game",
        "End turn": "This loses the game",
    }
