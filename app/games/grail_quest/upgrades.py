"""Brings stored positions up to today's format. It uses no game data, since that may change."""

from typing import Any

from app.engine.upgrades import upgrade_result

_CLUES = {
    "Torn Map": "clue-01",
    "Star Chart": "clue-02",
    "Minstrel's Verse": "clue-03",
    "Carved Arrow": "clue-04",
    "Raven's Feather": "clue-05",
    "Pilgrim's Badge": "clue-06",
    "Broken Blade": "clue-07",
    "Faded Banner": "clue-08",
    "Runed Ring": "clue-09",
    "Silver Horn": "clue-10",
    "Iron Key": "clue-11",
    "Sealed Scroll": "clue-12",
    "Sphinx's Answer": "clue-13",
    "Whispered Name": "clue-14",
    "Green Sash": "clue-15",
    "Beast's Trail": "clue-16",
    "Abbot's Diary": "clue-17",
    "Wraith's Candle": "clue-18",
}
_ABBEYS = {"B5": "abbey-1", "F4": "abbey-2", "P5": "abbey-3"}


def _ids_and_messages(position: dict[str, Any]) -> None:
    """Format 1 knew the latest trial, and the parts of its target, by their English names."""
    state = position["state"]
    if trial := state["trial"]:
        trial["subject"] = _subject(trial.pop("title"), state["heroes"][trial["seat"]]["space"])
        for part in trial["parts"]:
            part["source"] = _hyphenated(part.pop("label"))
    upgrade_result(position)


def _subject(title: str, space: str) -> str:
    if title == "Old Abbey":
        # If the hero has left it, any of the three serves: the tray shows only their one name.
        return _ABBEYS.get(space, "abbey-1")
    return _CLUES.get(title) or _hyphenated(title)


def _hyphenated(name: str) -> str:
    return name.lower().replace(" ", "-")


UPGRADES = (_ids_and_messages,)
