"""Cards, characters, Spells and spaces as a player reads them."""

from collections.abc import Iterator
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from app.games.talisman.data import card_texts
from app.games.talisman.data.board import SPACES, region_of
from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.characters import CHARACTERS, TOAD_TERM
from app.games.talisman.data.clauses import describe
from app.games.talisman.data.passages import Passages, prose, run_together, sentence
from app.games.talisman.data.quests import Quest
from app.games.talisman.data.reaper import CHART, REAPER
from app.games.talisman.data.spells import SPELLS, Spell
from app.games.talisman.data.terms import STATS, Asset
from app.games.talisman.display.creatures import Look, look_of
from app.games.talisman.state.pieces import Bond, Card
from app.text.messages import Message, Text, commas, noun, say, sentences


class Figure(Struct, frozen=True):
    asset: Asset
    amount: int


class Face(Struct, frozen=True, cache_hash=True):
    name: Text
    icon: str
    tone: str
    kind: Text
    passages: Passages
    figures: tuple[Figure, ...] = ()
    counters: int = 0

    @property
    def look(self) -> Look | None:
        return look_of(self.icon) if self.tone in ("enemy", "spirit") else None

    @property
    def is_space(self) -> bool:
        return self.tone in ("outer", "middle", "inner")

    @property
    def text(self) -> Text | None:
        return run_together(self.passages)

    @property
    def title(self) -> Message:
        figures = (figure.asset.valued(figure.amount) for figure in self.figures)
        return say("{name} ({details})", name=self.name, details=commas((self.kind, *figures)))

    @property
    def explanation(self) -> Text:
        return sentences(sentence(self.title), self.text)


REAPER_CARD = Face(
    REAPER.name, REAPER.icon, REAPER.tone, say("When he visits you"), describe(CHART).passages
)
TOAD_RULES = say(
    "A Toad drops all that it had. It has Strength 1 and Craft 1, hops one space a turn and casts "
    "no Spells."
)
TOAD_CARD = Face(
    TOAD_TERM.name, TOAD_TERM.icon, "follower", say("For three turns"), prose(TOAD_RULES)
)
_BONDS = {
    Bond.FOLLOWER: say("It is now a Follower (follower)."),
    Bond.THRALL: say("It is now a Follower (thrall)."),
    Bond.DOMINATED: say("It is now a Follower (dominated)."),
    Bond.MASTERED: say("It is now a Follower (mastered)."),
    Bond.TAMED: say("It is now a Follower (tamed)."),
}


@cache
def printed(type_id: str) -> Face:
    card, passages = CARDS[type_id], card_texts.card_passages(type_id)
    figures = tuple(Figure(stat, card.value(stat)) for stat in STATS if card.value(stat))
    return Face(card.name, card.icon, card.kind.tone, card.kind.label, passages, figures)


def in_play(card: Card) -> Face:
    face = printed(card.type_id)
    if not (card.bond or card.enchanted or card.pouched or card.counters):
        return face
    return replace(face, passages=face.passages + prose(*_changes(card)), counters=card.counters)


def _changes(card: Card) -> Iterator[Message]:
    if card.bond:
        yield _BONDS[card.bond]
    if card.enchanted:
        yield say("It is enchanted: magic, and +1 in battle.")
    if card.pouched:
        yield say("It is in the Pouch.")
    if card.counters:
        yield say("Counters on it: {count}.", count=card.counters)


@cache
def of_spell(spell: Spell) -> Face:
    passages = card_texts.spell_passages(spell)
    return Face(spell.label, SPELLS[spell].icon, "spell", Asset.SPELL.label, passages)


def of_gold(amount: int) -> Face:
    gold = Asset.GOLD.term(amount)
    return Face(gold.name, gold.icon, gold.tone, say("Lying here"), ())


@cache
def of_quest(quest: Quest, in_stock: bool = True) -> Face:
    passages = prose(say("When it is done, the Warlock gives a Talisman, if one is in stock."))
    if not in_stock:
        passages += prose(say("None is, just now."))
    return Face(quest.term.name, quest.term.icon, quest.term.tone, noun("Quest"), passages)


@cache
def of_character(type_id: str) -> Face:
    character = CHARACTERS[type_id]
    assets = (*STATS, Asset.LIFE, Asset.FATE)
    return Face(
        character.name,
        character.icon,
        "character",
        say(
            "{Alignment}, starts at the {site}",
            alignment=character.alignment.label,
            site=SPACES[character.start].name,
        ),
        card_texts.character_passages(type_id),
        tuple(Figure(asset, character.value(asset)) for asset in assets),
    )


@cache
def of_space(space: str) -> Face:
    terrain, region = SPACES[space], region_of(space)
    passages = card_texts.space_passages(space)
    return Face(terrain.name, terrain.icon, region.value, region.label, passages)
