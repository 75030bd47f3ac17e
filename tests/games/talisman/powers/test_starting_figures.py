from functools import cache
from itertools import count

import pytest

from app.games.talisman import GAME
from app.games.talisman.data.characters import CHARACTERS
from app.games.talisman.data.terms import STATS
from app.games.talisman.queries import powers
from tests.support.table import Table

# Strength, Craft, life, fate, alignment, start, Spells, gold, cards
FIGURES = {
    "assassin": (3, 3, 4, 3, "evil", "O13", 0, 1, []),
    "druid": (2, 4, 4, 4, "neutral", "O23", 1, 1, []),
    "dwarf": (3, 3, 5, 5, "neutral", "O9", 0, 1, []),
    "elf": (3, 4, 4, 3, "good", "O23", 0, 1, []),
    "ghoul": (2, 4, 4, 4, "evil", "O3", 0, 1, []),
    "minstrel": (2, 4, 4, 5, "good", "O19", 0, 1, []),
    "monk": (2, 3, 4, 5, "good", "O1", 0, 1, []),
    "priest": (2, 4, 4, 5, "good", "O7", 1, 1, []),
    "prophetess": (2, 4, 4, 2, "good", "O7", 1, 1, []),
    "sorceress": (2, 4, 4, 3, "evil", "O3", 1, 1, []),
    "thief": (3, 3, 4, 2, "neutral", "O13", 0, 1, []),
    "troll": (6, 1, 6, 1, "neutral", "O9", 0, 1, []),
    "warrior": (4, 2, 5, 1, "neutral", "O19", 0, 1, []),
    "wizard": (2, 5, 4, 3, "evil", "O3", 2, 1, []),
    "dark-cultist": (3, 3, 4, 1, "evil", "O3", 0, 1, []),
    "knight": (4, 3, 4, 1, "good", "O7", 0, 1, ["sword", "armour"]),
    "merchant": (2, 4, 4, 4, "neutral", "O13", 0, 5, []),
    "sage": (2, 4, 4, 3, "neutral", "O1", 1, 1, []),
}


@cache
def deal(seed):
    return Table(GAME, 6, str(seed)).state


def dealt(type_id):
    states = map(deal, count())
    return next(
        (state, one) for state in states for one in state.characters if one.type_id == type_id
    )


@pytest.mark.parametrize("type_id", FIGURES)
def test_a_character_starts_with_its_figures(type_id):
    assert type_id in CHARACTERS
    state, character = dealt(type_id)
    assert FIGURES[type_id] == (
        *(powers.stat(state, character, stat) for stat in STATS),
        character.life,
        character.fate,
        character.alignment,
        character.space,
        len(state.hands[character.seat]),
        character.gold,
        [card.type_id for card in character.cards],
    )


def test_the_knights_arms_come_from_the_stock():
    state, _ = dealt("knight")
    assert (state.stock["sword"], state.stock["armour"]) == (2, 3)


def test_four_of_the_eighteen_come_with_the_reaper():
    state = Table(GAME, 2, reaper_cards="off").state
    base = {*state.unused, *(character.type_id for character in state.characters)}
    assert set(CHARACTERS) == set(FIGURES)
    assert set(FIGURES) - base == {"dark-cultist", "knight", "merchant", "sage"}
