"""The characters' sheets: one's own in full, and everyone's at a glance.

A sheet is many small regions, so that a change of gold sends only the gold.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from msgspec import Struct

from app.engine.drawing import Region
from app.engine.parts import hero_sheets, part
from app.games.talisman.data import card_texts
from app.games.talisman.data.terms import STATS, Alignment, Asset
from app.games.talisman.display import chips, faces
from app.games.talisman.display.faces import Face
from app.games.talisman.queries import powers
from app.games.talisman.state.pieces import Card, Character, Standing
from app.games.talisman.view import View
from app.text.messages import Text, say

GAUGES = (*STATS, Asset.LIFE, Asset.FATE, Asset.GOLD)


class Holder(Struct):
    character: Character
    hand_size: int


class Identity(Struct, frozen=True):
    seat: int
    name: Text
    icon: str
    abilities: Text
    alignment: Alignment


class Gauge(Struct, frozen=True):
    asset: Asset
    amount: int
    explanation: Text


class Load(Struct, frozen=True):
    held: int
    limit: int


class OwnHoldings(Struct, frozen=True):
    name: Text
    hand: Load
    secrets: chips.Secrets | None
    pack: Load
    objects: tuple[Face, ...]
    followers: tuple[Face, ...]
    marks: tuple[Face, ...]


def _holders(view: View) -> list[Holder]:
    return list(map(Holder, view.characters, view.hand_sizes))


def _listed_sheet(view: View, holder: Holder) -> Iterator[Region]:
    character = holder.character
    seat, identity = character.seat, _identity(character)
    hand = Load(holder.hand_size, powers.spell_limit(view, character)) if identity else None
    yield _head(f"likeness-{seat}", "likeness", character, identity)
    yield Region(f"bust-{seat}", "bust", identity)
    yield from _gauge_regions(_gauges(view, character), str(seat))
    yield Region(f"hand-{seat}", "hand_size", hand)
    yield Region(f"alignment-{seat}", "alignment", identity)
    yield Region(f"name-{seat}", "character_name", identity.name if identity else None)
    yield Region(f"marks-{seat}", "chips", chips.marks(view, character) if identity else ())
    for name, cards in (("objects", character.objects), ("followers", character.followers)):
        yield Region(f"{name}-{seat}", "chips", _faces(cards) if identity else ())


def _listed_secrets(view: View) -> Iterator[Region]:
    for seat in range(len(view.hands)):
        yield Region(f"secrets-{seat}", "secrets", chips.secrets(view, seat))


def _own_sheet(view: View, holder: Holder) -> Iterator[Region]:
    character = holder.character
    identity, holdings = _identity(character), None
    if identity:
        holdings = OwnHoldings(
            identity.name,
            Load(holder.hand_size, powers.spell_limit(view, character)),
            chips.secrets(view, character.seat),
            Load(len(powers.exposed(character)), powers.object_limit(view, character)),
            _faces(character.objects),
            _faces(character.followers),
            chips.marks(view, character),
        )
    yield _head("heading-own", "heading", character, identity)
    gauges = _gauges(view, character)
    yield from _gauge_regions(gauges, "own")
    yield Region("vitals", "vitals", gauges)
    yield Region("holdings-own", "own_holdings", holdings)
    hand = chips.hand(view, character.seat)
    yield Region("fan", "fan", hand)
    yield Region("hand", "hand", hand)


def _faces(cards: list[Card]) -> tuple[Face, ...]:
    return tuple(map(faces.in_play, cards))


def _identity(character: Character) -> Identity | None:
    if not character.alive:
        return None
    abilities = faces.TOAD_RULES if character.toad else card_texts.character_text(character.type_id)
    term = character.term
    return Identity(character.seat, term.name, term.icon, abilities, character.alignment)


def _head(name: str, macro: str, character: Character, identity: Identity | None) -> Region:
    if identity:
        return Region(name, macro, identity)
    return Region(name, "absent", character.standing is Standing.OUT)


def _gauge_regions(gauges: tuple[Gauge, ...], sheet: str) -> Iterator[Region]:
    for index, gauge in enumerate(gauges or [None] * len(GAUGES)):
        yield Region(f"gauge-{sheet}-{index}", "gauge", gauge)


def _gauges(view: View, character: Character) -> tuple[Gauge, ...]:
    if not character.alive:
        return ()
    stats = []
    for stat in STATS:
        total, printed = powers.stat(view, character, stat), powers.value(character, stat)
        stats.append(_stat_gauge(stat, total, printed, character.counters(stat)))
    return (
        *stats,
        _life_gauge(character.life, character.type.life),
        _fate_gauge(character.fate, character.type.fate),
        _gold_gauge(character.gold),
    )


@lru_cache(maxsize=2048)
def _stat_gauge(stat: Asset, total: int, printed: int, counters: int) -> Gauge:
    parts = say(
        "{printed} printed, {counters} in counters, {cards} from cards",
        printed=printed,
        counters=counters,
        cards=total - printed - counters,
    )
    if stat is Asset.STRENGTH:
        explanation = say("Strength {total}, for battle: {parts}.", total=total, parts=parts)
    else:
        explanation = say("Craft {total}, for psychic combat: {parts}.", total=total, parts=parts)
    return Gauge(stat, total, explanation)


@cache
def _life_gauge(life: int, most: int) -> Gauge:
    explanation = say(
        "{lives}. Healing stops at {most}.", lives=Asset.LIFE.counted(life), most=most
    )
    return Gauge(Asset.LIFE, life, explanation)


@cache
def _fate_gauge(fate: int, most: int) -> Gauge:
    explanation = say(
        "{fate}. One pays for a reroll. Refills stop at {most}.",
        fate=Asset.FATE.counted(fate),
        most=most,
    )
    return Gauge(Asset.FATE, fate, explanation)


@cache
def _gold_gauge(gold: int) -> Gauge:
    explanation = say("{gold}, to pay for gear and healing.", gold=Asset.GOLD.counted(gold))
    return Gauge(Asset.GOLD, gold, explanation)


PARTS = (*hero_sheets(_holders, _listed_sheet, _own_sheet), part(_listed_secrets))
