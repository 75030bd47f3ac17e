"""Reading what was stored when text was English strings: logs, and positions of format 1.

Each string becomes a message with that wording. So it reads as it did, or in translation where
a catalogue happens to have it.
"""

from typing import Any

from app.text.wordings import without_placeholders


def as_text(old: Any) -> Any:
    """The JSON of a string, a number, a player, a term or a phrase."""
    match old:
        case "":
            return {"type": "Verbatim", "text": ""}
        case str():
            return {"type": "Message", "wording": without_placeholders(old)}
        case {"type": "Term"}:
            return old | {"name": as_text(old["name"])}
        case {"wording": wording}:
            values = [[name, as_text(value)] for name, value in old.get("values", ())]
            return {"type": "Message", "wording": wording, "values": values}
    return old


def upgrade_result(position: dict[str, Any]) -> None:
    """Every game's upgrade from format 1 includes this."""
    if result := position.get("result"):
        result["title"], result["reason"] = as_text(result["title"]), as_text(result["reason"])
        result["epilogue"] = as_text(result["epilogue"]) if result.get("epilogue") else None
        for figure in result.get("figures", ()):
            figure["label"], figure["value"] = as_text(figure["label"]), as_text(figure["value"])


def upgrade_log(entries: list[dict[str, Any]]) -> None:
    for entry in entries:
        entry["message"] = as_text(entry.pop("phrase"))
        for cue in entry.get("cues", ()):
            if cue["type"] == "Showcase":
                cue["thing"], cue["caption"] = as_text(cue["thing"]), as_text(cue["caption"])
