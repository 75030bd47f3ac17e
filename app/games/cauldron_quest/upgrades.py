"""Brings stored positions up to today's format. It uses no game data, since that may change."""

from typing import Any

from app.engine.upgrades import upgrade_result


def _ids_and_messages(position: dict[str, Any]) -> None:
    """Format 1 knew ingredients by their English names."""
    state = position["state"]
    state["recipe"] = [name.replace(" ", "-") for name in state["recipe"]]
    for bottle in state["bottles"]:
        bottle["ingredient"] = bottle["ingredient"].replace(" ", "-")
    upgrade_result(position)


UPGRADES = (_ids_and_messages,)
