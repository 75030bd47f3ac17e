"""Brings stored positions up to today's format. It uses no game data, since that may change."""

from typing import Any

from app.engine.upgrades import upgrade_result

_TABLE_LESSONS = ("reka", "dragon", "gor", "shared-battle", "sleep", "night", "mine")


def _messages_and_lessons_by_seat(position: dict[str, Any]) -> None:
    """Format 1 had one list of open lessons, and noted which seats had had each already."""
    state = position["state"]
    lessons, taught = state.pop("lessons"), state.pop("taught", {})
    state["table_lessons"] = [lesson for lesson in lessons if lesson in _TABLE_LESSONS]
    for_heroes = [lesson for lesson in lessons if lesson not in _TABLE_LESSONS]
    state["hero_lessons"] = [
        [lesson for lesson in for_heroes if seat not in taught.get(lesson, ())]
        for seat in range(position["seats"])
    ]
    upgrade_result(position)


UPGRADES = (_messages_and_lessons_by_seat,)
