"""The characters' sheets: one's own in full, and everyone's at a glance."""

from collections.abc import Iterator
from typing import NamedTuple

from app.engine.drawing import Region
from app.games.talisman import faces, powers
from app.games.talisman.data import wording
from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.terms import STATS, Alignment, Asset, Power
from app.games.talisman.faces import Face
from app.games.talisman.pieces import Character, Standing
from app.games.talisman.rules.turn import TOAD_TURNS
from app.games.talisman.view import View


class Gauge(NamedTuple):
    asset: Asset
    amount: int
    explanation: str


class Hand(NamedTuple):
    size: int
    limit: int
    spells: tuple[Face, ...]
    """Empty if the viewer may not see them."""
    glimpses: tuple[Face, ...]
    """What only this character knows of the decks, and the Genie's Spells."""
    veil: str
    """On a shared device secrets open on a tap. This changes with the turn, which shuts them."""


class Sheet(NamedTuple):
    seat: int
    name: str
    icon: str
    abilities: str
    alignment: Alignment
    gauges: tuple[Gauge, ...]
    objects: tuple[Face, ...]
    carried: int
    object_limit: int
    followers: tuple[Face, ...]
    marks: tuple[Face, ...]
    """Trophies, the quest, and whatever ails or shields the character."""
    hand: Hand


class Absent(NamedTuple):
    seat: int
    out: bool


def regions(view: View) -> Iterator[Region]:
    for character in view.characters:
        yield _region(view, character, f"sheet-{character.seat}", "sheet")
    own = view.active if view.active in view.seats or not view.seats else view.seats[0]
    yield _region(view, view.characters[own], "own-sheet", "own_sheet")


def _region(view: View, character: Character, name: str, macro: str) -> Region:
    if not character.alive:
        return Region(name, "absent", Absent(character.seat, character.standing is Standing.OUT))
    return Region(name, macro, _sheet(view, character))


def _sheet(view: View, character: Character) -> Sheet:
    return Sheet(
        character.seat,
        character.term.name,
        character.term.icon,
        faces.TOAD_CARD.text if character.toad else wording.character_text(character.name),
        character.alignment,
        tuple(_gauges(view, character)),
        tuple(map(faces.in_play, character.objects)),
        len(powers.exposed(character)),
        powers.object_limit(view, character),
        tuple(map(faces.in_play, character.followers)),
        (*_progress(view, character), *_conditions(view, character)),
        _hand(view, character),
    )


def _gauges(view: View, character: Character) -> Iterator[Gauge]:
    for stat, use in zip(STATS, ("battle", "psychic combat"), strict=True):
        total = powers.stat(view, character, stat)
        value, counters = powers.value(character, stat), character.counters(stat)
        parts = f"{value} printed, {counters} in counters, {total - value - counters} from cards"
        yield Gauge(stat, total, f"{stat} {total}, for {use}: {parts}.")
    life, fate, printed = character.life, character.fate, character.type
    yield Gauge(Asset.LIFE, life, f"{Asset.LIFE.counted(life)}. Healing stops at {printed.life}.")
    yield Gauge(
        Asset.FATE, fate, f"{fate} fate. One pays for a reroll. Refills stop at {printed.fate}."
    )
    yield Gauge(Asset.GOLD, character.gold, f"{character.gold} gold, to pay for gear and healing.")


def _progress(view: View, character: Character) -> Iterator[Face]:
    if character.trophies:
        worth = (
            (stat, sum(CARDS[name].value(stat) for name in character.trophies)) for stat in STATS
        )
        figures = tuple(faces.Figure(stat, amount) for stat, amount in worth if amount)
        rate = view.rules.trophy_rate
        text = f"{', '.join(character.trophies)}. Every {rate} points of one kind buy a counter."
        yield Face("Trophies", "trophy-cup", "gold", "Enemies killed", text, figures)
    if character.quest:
        yield faces.of_quest(character.quest)


def _conditions(view: View, character: Character) -> Iterator[Face]:
    def condition(name: str, icon: str, text: str, turns: int = 0) -> Face:
        return Face(name, icon, "reaper", "For now", text, counters=turns)

    if character.toad:
        finished = max(character.toad.turns - (character.seat == view.active), 0)
        turns = TOAD_TURNS - finished
        text = f"The {character.name} changes back after {turns} more of their turns."
        yield condition("Toad", "frog", text, turns)
    if turns := character.missed_turns:
        yield condition("Misses a turn", "night-sleep", f"Turns to miss: {turns}.", turns)
    if turns := character.slow_turns:
        yield condition("Slowed", "snail", f"Turns of one step each: {turns}.", turns)
    if character.enslaved:
        yield condition("Enslaved", "manacles", "It takes a movement roll of 4 or more to leave.")
    for lasting in view.lasting:
        if lasting.seat == character.seat and not lasting.space:
            yield faces.of_spell(lasting.spell)._replace(kind="Spell in force")


def _glimpses(view: View, character: Character) -> Iterator[Face]:
    if powers.has(view, character, Power.GENIE):
        for spell in view.genie or ():
            yield faces.of_spell(spell)._replace(name=f"Genie: {spell}")
    if powers.has(view, character, Power.SAGE):
        if view.top_card:
            yield faces.printed(view.top_card)._replace(name=f"Next card: {view.top_card}")
        if view.top_spell:
            yield faces.of_spell(view.top_spell)._replace(name=f"Next Spell: {view.top_spell}")


def _hand(view: View, character: Character) -> Hand:
    return Hand(
        view.hand_sizes[character.seat],
        powers.spell_limit(view, character),
        tuple(map(faces.of_spell, view.hands[character.seat] or ())),
        tuple(_glimpses(view, character)),
        veil=f"{view.round}-{view.active}" if len(view.seats) > 1 else "",
    )
