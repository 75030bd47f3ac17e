import pytest

from app.games.grail_quest.data.terms import MAGIC, MELEE, RANGED, Skill
from app.games.grail_quest.queries.challenges import Approach
from app.games.grail_quest.rules.bonuses import Assign
from app.games.grail_quest.rules.clues import LeaveClue, TryForClue
from tests.games.grail_quest.tables import (
    FULL_BOOK,
    MELEE_CLUES,
    allowed_skills,
    fill_bag,
    give,
    held,
    hero,
    meet,
    offered,
    pass_turn,
    skills,
    stay,
    table_of,
)

ANY_AT_MINUS_2 = {MAGIC: -2, RANGED: -2, MELEE: -2}
BONUSES_AND_TRIALS = {
    "clue-01": ([MAGIC], {MAGIC: -1, RANGED: -2}),
    "clue-02": ([MAGIC], {MELEE: -1, MAGIC: -1}),
    "clue-03": ([MAGIC, RANGED], {RANGED: -1, MELEE: -2}),
    "clue-04": ([RANGED], {RANGED: -1, MELEE: -2}),
    "clue-05": ([RANGED], {MAGIC: -1, RANGED: -1}),
    "clue-06": ([RANGED, MELEE], {MELEE: -1, MAGIC: -2}),
    "clue-07": ([MELEE], {MELEE: -1, MAGIC: -2}),
    "clue-08": ([MELEE], {RANGED: -1, MELEE: -1}),
    "clue-09": ([MAGIC, MELEE], {MAGIC: -1, RANGED: -2}),
    "clue-10": ([MAGIC, RANGED], {MELEE: -1, RANGED: -2}),
    "clue-11": ([RANGED, MELEE], {MAGIC: -1, MELEE: -2}),
    "clue-12": ([MAGIC, MELEE], {RANGED: -1, MAGIC: -2}),
    "clue-13": ([MAGIC, RANGED, MELEE], ANY_AT_MINUS_2),
    "clue-14": ([MAGIC, RANGED, MELEE], ANY_AT_MINUS_2),
    "clue-15": ([MAGIC, RANGED], {MAGIC: -2, RANGED: -2}),
    "clue-16": ([RANGED, MELEE], {RANGED: -2, MELEE: -2}),
    "clue-17": ([MAGIC, MELEE], {MAGIC: -2, MELEE: -2}),
    "clue-18": ([MAGIC, RANGED, MELEE], ANY_AT_MINUS_2),
}


def finding(clue, book=None):
    table = table_of("bard galahad")
    give(table, book=book)
    meet(table, clue)
    return table


@pytest.mark.parametrize("clue", BONUSES_AND_TRIALS)
def test_gq67_gq68_each_clue_has_its_own_trials(clue):
    table = finding(clue)
    before, modifiers = table.match, {}
    for skill in allowed_skills(table, TryForClue):
        table.match = before
        table.take_step(TryForClue(clue, Approach(skill)), 6, 6)
        modifiers[skill] = table.state.trial.target - 6
    assert modifiers == BONUSES_AND_TRIALS[clue][1]


@pytest.mark.parametrize("clue", BONUSES_AND_TRIALS)
def test_gq67_gq68_each_clue_adds_1_to_one_of_its_own_skills(clue):
    choices, trials = BONUSES_AND_TRIALS[clue]
    table = finding(clue)
    table.take_step(TryForClue(clue, Approach(next(iter(trials)))), 1, 1)
    if len(choices) > 1:
        assert [step.skill for step in offered(table, Assign)] == choices
        table.take_step(Assign(0, clue, choices[-1]))
    assert skills(table) == tuple(7 if skill is choices[-1] else 6 for skill in Skill)
    assert (held(hero(table).book), table.state.face_up) == ([clue], {})


def test_gq67_failing_costs_nothing_and_the_clue_waits_for_another_try():
    table = finding("clue-01")
    table.take_step(TryForClue("clue-01", Approach(MAGIC)), 3, 3)
    assert (hero(table).health, hero(table).gold, hero(table).book) == (3, 3, [])
    pass_turn(table)
    stay(table)
    assert allowed_skills(table, TryForClue) == {MAGIC, RANGED}


@pytest.mark.parametrize("left", ["clue-01", "clue-07"])
def test_gq33_gq67_of_five_clues_any_one_is_left_covered_and_the_new_one_draws(left):
    table = finding("clue-01", FULL_BOOK)
    fill_bag(table, "boat")
    table.take_step(TryForClue("clue-01", Approach(MAGIC)), 1, 1)
    assert len(offered(table, LeaveClue)) == 5
    table.take_step(LeaveClue(left, "clue-01"), "boat")
    assert set(held(hero(table).book)) == {*FULL_BOOK, "clue-01"} - {left}
    assert (table.state.covered, table.state.face_up) == ({"B6": [left]}, {"L4": ["boat"]})


def test_gq37_gq67_parzifal_is_not_left_covered_but_leaves_the_game():
    table = finding("clue-01", MELEE_CLUES | {"parzifal": "melee"})
    table.take_step(TryForClue("clue-01", Approach(MAGIC)), 1, 1)
    table.take_step(LeaveClue("parzifal", "clue-01"))
    assert held(hero(table).book) == [*MELEE_CLUES, "clue-01"]
    assert (table.state.covered, table.state.removed[-1]) == ({}, "parzifal")
