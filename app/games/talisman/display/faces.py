"""Cards, characters, Spells and spaces as a player reads them."""

import re
from functools import cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from app.games.talisman.data import card_texts
from app.games.talisman.data.base_cards import BASE_CARDS
from app.games.talisman.data.board import SPACES, region_of
from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.characters import CHARACTERS
from app.games.talisman.data.clauses import describe, sentence
from app.games.talisman.data.quests import Quest
from app.games.talisman.data.reaper import CHART, REAPER
from app.games.talisman.data.spells import BASE_SPELLS, REAPER_SPELLS, SPELLS, Spell
from app.games.talisman.data.terms import STATS, Asset
from app.games.talisman.state.pieces import Card

_BASE_NAMES = frozenset(card.name for card in BASE_CARDS)
_PASSAGE = re.compile(r"(?:(\d+(?:–\d+|\+)?): )?(.+?(?:\.(?= |$)|$)) ?")


class Figure(Struct, frozen=True):
    asset: Asset
    amount: int


class Passage(NamedTuple):
    roll: str
    """The totals that it goes with, if it is a row of a die table."""
    words: str


class Face(Struct, frozen=True, cache_hash=True):
    name: str
    icon: str
    tone: str
    kind: str
    text: str
    figures: tuple[Figure, ...] = ()
    counters: int = 0

    @property
    def title(self) -> str:
        figures = (f"{figure.asset} {figure.amount}" for figure in self.figures)
        return f"{self.name} ({', '.join((self.kind, *figures))})"

    @property
    def explanation(self) -> str:
        return f"{self.title}. {self.text}".strip()

    @property
    def passages(self) -> list[Passage]:
        """The text, by sentence."""
        return [Passage(*found) for found in _PASSAGE.findall(self.text)]


REAPER_CARD = Face(
    REAPER.name, REAPER.icon, REAPER.tone, "When he visits you", sentence(describe(CHART))
)
TOAD_CARD = Face(
    "Toad",
    "frog",
    "follower",
    "For three turns",
    "A Toad drops all that it had. It has Strength 1 and Craft 1, hops one space a turn and casts "
    "no Spells.",
)


class Listed(Struct, frozen=True):
    face: Face
    reaper_set: bool = False
    our_stat: bool = False


class Chapter(Struct, frozen=True):
    title: str
    entries: tuple[Listed, ...]


@cache
def printed(name: str) -> Face:
    card = CARDS[name]
    figures = tuple(Figure(stat, card.value(stat)) for stat in STATS if card.value(stat))
    return Face(name, card.icon, card.kind.tone, card.kind, card_texts.card_text(name), figures)


def in_play(card: Card) -> Face:
    face = printed(card.name)
    if not (card.bond or card.enchanted or card.pouched or card.counters):
        return face
    notes = (
        (card.bond, f"It is now a Follower ({card.bond})."),
        (card.enchanted, "It is enchanted: magic, and +1 in battle."),
        (card.pouched, "It is in the Pouch."),
        (card.counters, f"Counters on it: {card.counters}."),
    )
    text = " ".join([face.text, *(note for holds, note in notes if holds)])
    return replace(face, text=text.strip(), counters=card.counters)


@cache
def of_spell(spell: Spell) -> Face:
    card = SPELLS[spell]
    text = card_texts.spell_text(spell) if card.windows else card.text
    return Face(spell.value, card.icon, "spell", "Spell", text)


def of_quest(quest: Quest, in_stock: bool = True) -> Face:
    text = "When it is done, the Warlock gives a Talisman, if one is in stock."
    text += "" if in_stock else " None is, just now."
    return Face(quest.term.name, quest.term.icon, quest.term.tone, "Quest", text)


def of_character(name: str) -> Face:
    character = CHARACTERS[name]
    assets = (*STATS, Asset.LIFE, Asset.FATE)
    return Face(
        name,
        character.icon,
        "character",
        f"{character.alignment.capitalize()}, starts at the {SPACES[character.start].name}",
        card_texts.character_text(name),
        tuple(Figure(asset, character.value(asset)) for asset in assets),
    )


@cache
def of_space(space: str) -> Face:
    terrain, region = SPACES[space], region_of(space)
    text = card_texts.space_text(space)
    return Face(terrain.name, terrain.icon, region.lower(), f"{region} Region", text)


def _spaces() -> tuple[Listed, ...]:
    """Woods and Hills lie in two Regions, and are listed for each."""
    return tuple(Listed(face) for face in dict.fromkeys(map(of_space, SPACES)))


def catalogue() -> tuple[Chapter, ...]:
    characters = (
        Listed(of_character(name), CHARACTERS[name].reaper) for name in sorted(CHARACTERS)
    )
    cards = (
        Listed(printed(name), name not in _BASE_NAMES, CARDS[name].our_stat)
        for name in sorted(CARDS)
    )
    spells = (
        Listed(of_spell(spell), spell in REAPER_SPELLS and spell not in BASE_SPELLS)
        for spell in sorted(SPELLS)
    )
    return (
        Chapter("Characters", tuple(characters)),
        Chapter("Adventure cards", tuple(cards)),
        Chapter("Spells", tuple(spells)),
        Chapter("The Grim Reaper", (Listed(REAPER_CARD, reaper_set=True),)),
        Chapter("Quests", tuple(Listed(of_quest(quest), reaper_set=True) for quest in Quest)),
        Chapter("Spaces", _spaces()),
    )
