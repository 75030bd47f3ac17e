"""The sample of format 1 has no trial in its tray, and no result."""

import json

import pytest

from app.engine.match import Match
from app.games.grail_quest import GAME
from tests.games.contract import saved_folder
from tests.support.text import english

CLUE_NAMES = [
    "Torn Map",
    "Star Chart",
    "Minstrel's Verse",
    "Carved Arrow",
    "Raven's Feather",
    "Pilgrim's Badge",
    "Broken Blade",
    "Faded Banner",
    "Runed Ring",
    "Silver Horn",
    "Iron Key",
    "Sealed Scroll",
    "Sphinx's Answer",
    "Whispered Name",
    "Green Sash",
    "Beast's Trail",
    "Abbot's Diary",
    "Wraith's Candle",
]
ENEMY_NAMES = [
    "Wolves",
    "Goblin",
    "Highwayman",
    "Wild Boar",
    "Wisp",
    "Skeleton",
    "Harpy",
    "Saxon Raiders",
    "Bog Hag",
    "Troll",
    "Ogre",
    "Sorcerer",
    "Giant",
    "Wyvern",
    "Doppelganger",
    "Nightmare",
    "Red Knight",
    "Shade",
    "Green Knight",
    "Questing Beast",
    "Abbey Wraith",
]
OTHER_TITLES = [
    "Don Hobiro",
    "Gasconier",
    "Mirabar",
    "Land Portal",
    "Old Abbey",
    "Parzifal",
    "Secret passage",
    "Thieving",
]
PART_LABELS = [
    *("Magic", "Ranged", "Melee", "Improvements", "Companions", "Clues", "Shaman"),
    *("Difficulty", "Grail trial", "Upper limit", "Lower limit", "Passage", "Thieving"),
    *("Yew Longbow", "Druid Staff", "Excalibur", "Wand", "Bow", "Sword"),
    *("Rune Staff", "Crossbow", "Battle Axe"),
]


def sample():
    return json.loads((saved_folder(GAME) / "format-1.json").read_text())


def loaded(position):
    return Match.load(GAME, json.dumps(position).encode(), 1)


def upgraded_trial(title, labels=("Melee",), space="I3"):
    old = sample()
    old["state"]["heroes"][0]["space"] = space
    old["state"]["trial"] = {
        "seat": 0,
        "title": title,
        "skill": "melee",
        "parts": [{"label": label, "amount": 1} for label in labels],
        "target": len(labels),
        "total": 7,
        "passed": False,
        "lesson": False,
        "companion": "",
    }
    return loaded(old).position.state.trial


def test_a_trial_keeps_its_title():
    titles = CLUE_NAMES + ENEMY_NAMES + OTHER_TITLES
    assert [english(upgraded_trial(title).title) for title in titles] == titles


def test_a_trial_keeps_the_parts_of_its_target():
    parts = upgraded_trial("Troll", PART_LABELS).parts
    assert [english(part.label) for part in parts] == PART_LABELS


@pytest.mark.parametrize(
    ("space", "abbey"), [("B5", "abbey-1"), ("F4", "abbey-2"), ("P5", "abbey-3")]
)
def test_an_abbey_is_known_by_where_the_hero_stands(space, abbey):
    assert upgraded_trial("Old Abbey", space=space).subject == abbey


def test_a_finished_game_keeps_its_result():
    old = sample()
    old["stack"] = []
    old["result"] = {
        "winners": [],
        "title": "The Grail stays hidden",
        "reason": {
            "wording": "Round {round} is over, and {grail} is not found.",
            "values": [["round", 30], ["grail", {"type": "Term", "name": "the Grail"}]],
        },
        "figures": [{"label": "Rounds", "value": "30"}],
        "epilogue": "The trail has gone cold.",
    }
    result = loaded(old).result
    (figure,) = result.figures
    texts = (result.title, result.reason, figure.label, figure.value, result.epilogue)
    assert list(map(english, texts)) == [
        "The Grail stays hidden",
        "Round 30 is over, and the Grail is not found.",
        "Rounds",
        "30",
        "The trail has gone cold.",
    ]
