"""What the stored sample of format 1 does not cover."""

import json
from pathlib import Path

import pytest

from app.engine.match import Match
from app.games.star_shield import GAME
from app.games.star_shield.data.foes import FOE_TERMS
from tests.support.text import english

SAMPLE = Path(__file__).with_name("saved") / "format-1.json"
ICONS_BY_OLD_NAME = {
    "gor": "goblin-head",
    "skral": "orc-head",
    "wardrak": "hound",
    "troll": "troll",
    "skral on the tower": "orc-head",
    "wolf": "wolf-head",
    "alpha wolf": "wolf-howl",
    "Ken Dorr": "hooded-assassin",
    "siege tower": "siege-tower",
    "krahder": "giant",
    "catapult's first troll": "catapult",
    "catapult's second troll": "catapult",
    "temple's dome": "evil-tower",
    "temple's centre": "evil-tower",
    "temple's base": "evil-tower",
    "fire spirit": "ifrit",
    "water monster": "sea-serpent",
}


def upgraded(state=(), **fields):
    position = json.loads(SAMPLE.read_bytes()) | fields
    position["state"].update(state)
    return Match.load(GAME, json.dumps(position).encode(), 1)


@pytest.mark.parametrize(("name", "icon"), ICONS_BY_OLD_NAME.items())
def test_a_battle_round_keeps_its_foe(name, icon):
    old = {"foe_name": name, "foe_icon": icon, "foe_strength": 6, "allies": 0, "throws": []}
    foe = FOE_TERMS[upgraded({"round": old}).position.state.round.foe]
    assert (english(foe), foe.icon) == (name, icon)


def test_a_position_without_a_battle_round_has_none():
    assert upgraded({"round": None}).position.state.round is None


def test_a_finished_game_reads_as_it_did():
    old = {
        "winners": [],
        "title": "A hollow victory",
        "reason": {"wording": "You beat {foe}.", "values": [["foe", "the threat"]]},
        "figures": [{"label": "Shields left", "value": "1 of 3"}],
        "epilogue": "Every legend can be told again.",
    }
    result = upgraded(result=old, stack=[]).result
    (figure,) = result.figures
    texts = (result.title, result.reason, figure.label, figure.value, result.epilogue)
    assert list(map(english, texts)) == [
        "A hollow victory",
        "You beat the threat.",
        "Shields left",
        "1 of 3",
        "Every legend can be told again.",
    ]
