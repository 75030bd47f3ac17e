"""What the stored sample of format 1 does not cover."""

import json
from pathlib import Path

from app.engine.match import Match
from app.games.andor_family import GAME
from app.games.andor_family.data.lessons import FOR_EACH_HERO, FOR_THE_TABLE, Lesson
from tests.support.text import english

SAMPLE = Path(__file__).with_name("saved") / "format-1.json"


def upgraded(state=(), **fields):
    position = json.loads(SAMPLE.read_bytes()) | fields
    position["state"].update(state)
    return Match.load(GAME, json.dumps(position).encode(), 1)


def test_a_seat_keeps_only_the_lessons_that_it_has_not_had():
    old = {"lessons": ["fog", "wood", "gor"], "taught": {"fog": [0, 2]}}
    state = upgraded(old).position.state
    assert state.hero_lessons == [[Lesson.WOOD], [Lesson.FOG, Lesson.WOOD], [Lesson.WOOD]]
    assert state.table_lessons == [Lesson.GOR]


def test_each_lesson_goes_to_the_list_that_teaches_it():
    state = upgraded({"lessons": list(Lesson)}).position.state
    assert state.table_lessons == list(FOR_THE_TABLE)
    assert state.hero_lessons == [list(FOR_EACH_HERO)] * 3


def test_a_game_without_tips_gets_none():
    state = upgraded({"lessons": []}).position.state
    assert (state.table_lessons, state.hero_lessons) == ([], [[], [], []])


def test_a_finished_game_reads_as_it_did():
    old = {
        "winners": [0, 1, 2],
        "title": "The cubs are saved!",
        "reason": {"wording": "All three wolf cubs are found."},
        "figures": [{"label": "Cubs", "value": "3 of 3"}],
        "epilogue": "Three wet noses, three wagging tails!",
    }
    result = upgraded(result=old, stack=[]).result
    (figure,) = result.figures
    texts = (result.title, result.reason, figure.label, figure.value, result.epilogue)
    assert list(map(english, texts)) == [
        "The cubs are saved!",
        "All three wolf cubs are found.",
        "Cubs",
        "3 of 3",
        "Three wet noses, three wagging tails!",
    ]


def test_a_battle_that_was_begun_in_format_1_is_fought_to_its_end():
    position = json.loads(SAMPLE.read_bytes())
    state = position["state"]
    state["heroes"][state["active"]] |= {"space": "gor-7", "bag": ["sword", "sword"]}
    state |= {"gors": [7, 0, 0, 0, 0, 0, 0], "battles": {}, "forts": []}
    state["turn"] |= {"rolled": True}
    stack = [{"type": name} for name in ("TurnOver", "AfterAction", "ActOnSpace")]
    match = upgraded(state, stack=stack)
    for _ in range(2):
        match = match.act(match.hint(state["active"])).after
    assert match.position.state.gors_beaten == state["gors_beaten"] + 1
