"""Brings stored positions up to today's format. It uses no game data, since that may change."""

from typing import Any

from app.engine.upgrades import upgrade_result

_FOE_IDS = {
    "gor": "gor",
    "skral": "skral",
    "wardrak": "wardrak",
    "troll": "troll",
    "skral on the tower": "tower-skral",
    "wolf": "wolf",
    "alpha wolf": "alpha-wolf",
    "Ken Dorr": "ken-dorr",
    "siege tower": "siege-tower",
    "krahder": "krahder",
    "catapult's first troll": "first-troll",
    "catapult's second troll": "second-troll",
    "temple's dome": "temple-dome",
    "temple's centre": "temple-centre",
    "temple's base": "temple-base",
    "fire spirit": "fire-spirit",
    "water monster": "water-monster",
}


def _ids_and_messages(position: dict[str, Any]) -> None:
    """Format 1 kept the English name and the icon of a battle round's foe."""
    if battle_round := position["state"].get("round"):
        battle_round["foe"] = _FOE_IDS[battle_round.pop("foe_name")]
        del battle_round["foe_icon"]
    upgrade_result(position)


UPGRADES = (_ids_and_messages,)
