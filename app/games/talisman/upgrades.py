"""Brings stored positions up to today's format. It uses no game data, since that may change."""

import re
from typing import Any

from app.engine.upgrades import as_text, upgrade_result

Json = dict[str, Any]

_NAME_FIELDS = frozenset(
    {
        "asset",
        "dead",
        "dealt",
        "deck",
        "discards",
        "genie",
        "hands",
        "kind",
        "luck",
        "others",
        "prices",
        "spell",
        "spell_deck",
        "spell_discards",
        "spells",
        "stat",
        "trophies",
        "unused",
    }
)
"""Wherever they occur, these held English names, or lists of them."""
_TEXT_FIELDS = frozenset({"gist", "label", "news", "reason", "text", "title", "who"})
_RENAMED_FIELDS = {"name": "type_id", "names": "type_ids", "place": "site"}
"""These held names as well."""
_TITLES_THAT_NAME_THEIR_CARD = (
    "The Boatman",
    "The Fountain of Wisdom",
    "The Jester likes it here",
    "The Magic Portal",
    "The Magic Stream",
    "The Pool of Fortune",
    "The Pool of Life",
    "The Sorcerer",
)


def _ids_and_messages(position: Json) -> None:
    """Format 1 knew things by their English names, and held its text as strings."""
    state = position["state"]
    told = state.pop("told_of_spells", ())
    state["untaught"] = [
        [] if seat in told else ["first-spell"] for seat in range(position["seats"])
    ]
    position["state"], position["stack"] = _upgraded(state), _upgraded(position["stack"])
    upgrade_result(position)


def _upgraded(old: Any) -> Any:
    if isinstance(old, list):
        return [_upgraded(item) for item in old]
    if not isinstance(old, dict):
        return old
    new = dict(_field(name, value) for name, value in old.items())
    match old.get("type"):
        case "Combat":
            new["creature"] = new.pop("type_id")
        case "AvoidOrMeet":
            del new["type_id"]
        case "Pick" if old["title"] in _TITLES_THAT_NAME_THEIR_CARD:
            new["names_card"] = True
    return new


def _field(name: str, value: Any) -> tuple[str, Any]:
    if name in _NAME_FIELDS or name in _RENAMED_FIELDS:
        return _RENAMED_FIELDS.get(name, name), _ids(value)
    if name in _TEXT_FIELDS:
        return name, None if value == "" else as_text(value)
    if name in ("stock", "stats"):
        return name, {_ids(key): _ids(each) for key, each in value.items()}
    return name, _upgraded(value)


def _ids(names: Any) -> Any:
    """For a name, or any nesting of lists of names. "Fool's Gold" becomes "fools-gold"."""
    if isinstance(names, list):
        return [_ids(name) for name in names]
    if isinstance(names, str):
        return re.sub(r"[^a-z]+", "-", names.lower().replace("'", ""))
    return names


UPGRADES = (_ids_and_messages,)
