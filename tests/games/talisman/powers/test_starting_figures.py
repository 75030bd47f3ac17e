from functools import cache
from itertools import count

import pytest

from app.games.talisman import GAME, powers
from app.games.talisman.data.characters import CHARACTERS
from app.games.talisman.data.terms import STATS
from tests.support.table import Table

# Strength, Craft, life, fate, alignment, start, Spells, gold, cards
FIGURES = {
    "Assassin": (3, 3, 4, 3, "evil", "O13", 0, 1, []),
    "Druid": (2, 4, 4, 4, "neutral", "O23", 1, 1, []),
    "Dwarf": (3, 3, 5, 5, "neutral", "O9", 0, 1, []),
    "Elf": (3, 4, 4, 3, "good", "O23", 0, 1, []),
    "Ghoul": (2, 4, 4, 4, "evil", "O3", 0, 1, []),
    "Minstrel": (2, 4, 4, 5, "good", "O19", 0, 1, []),
    "Monk": (2, 3, 4, 5, "good", "O1", 0, 1, []),
    "Priest": (2, 4, 4, 5, "good", "O7", 1, 1, []),
    "Prophetess": (2, 4, 4, 2, "good", "O7", 1, 1, []),
    "Sorceress": (2, 4, 4, 3, "evil", "O3", 1, 1, []),
    "Thief": (3, 3, 4, 2, "neutral", "O13", 0, 1, []),
    "Troll": (6, 1, 6, 1, "neutral", "O9", 0, 1, []),
    "Warrior": (4, 2, 5, 1, "neutral", "O19", 0, 1, []),
    "Wizard": (2, 5, 4, 3, "evil", "O3", 2, 1, []),
    "Dark Cultist": (3, 3, 4, 1, "evil", "O3", 0, 1, []),
    "Knight": (4, 3, 4, 1, "good", "O7", 0, 1, ["Sword", "Armour"]),
    "Merchant": (2, 4, 4, 4, "neutral", "O13", 0, 5, []),
    "Sage": (2, 4, 4, 3, "neutral", "O1", 1, 1, []),
}


@cache
def deal(seed):
    return Table(GAME, 6, str(seed)).state


def dealt(name):
    states = map(deal, count())
    return next((state, one) for state in states for one in state.characters if one.name == name)


@pytest.mark.parametrize("name", FIGURES)
def test_a_character_starts_with_its_figures(name):
    assert name in CHARACTERS
    state, character = dealt(name)
    assert FIGURES[name] == (
        *(powers.stat(state, character, stat) for stat in STATS),
        character.life,
        character.fate,
        character.alignment,
        character.space,
        len(state.hands[character.seat]),
        character.gold,
        [card.name for card in character.cards],
    )


def test_the_knights_arms_come_from_the_stock():
    state, _ = dealt("Knight")
    assert (state.stock["Sword"], state.stock["Armour"]) == (2, 3)


def test_four_of_the_eighteen_come_with_the_reaper():
    state = Table(GAME, 2, reaper_cards="off").state
    base = {*state.unused, *(character.name for character in state.characters)}
    assert set(CHARACTERS) == set(FIGURES)
    assert set(FIGURES) - base == {"Dark Cultist", "Knight", "Merchant", "Sage"}
