"""What a sheet shows beside Objects and Followers: marks for all to see, and secrets."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from app.engine.seats import Seat
from app.games.talisman.data.cards import CARDS, TALISMAN_CARD
from app.games.talisman.data.characters import TOAD_TURNS
from app.games.talisman.data.terms import STATS, Power
from app.games.talisman.display import faces
from app.games.talisman.display.faces import Face
from app.games.talisman.queries import endgame, powers
from app.games.talisman.state.pieces import Character
from app.games.talisman.view import View

GLIMPSE = "all-seeing-eye"
"""In place of a card's own icon, which would make it look owned."""


class Secrets(Struct, frozen=True):
    faces: tuple[Face, ...]
    """The Spells in hand, the Genie's, and what only this character knows of the decks."""
    veil: str
    """On a shared device secrets open on a tap. This changes with the turn, which shuts them."""


def marks(view: View, character: Character) -> tuple[Face, ...]:
    """The score, trophies, the quest, and whatever ails or shields the character."""
    return (*_progress(view, character), *_conditions(view, character))


def _progress(view: View, character: Character) -> Iterator[Face]:
    if view.rules.time_limit:
        points = endgame.score(view, character, view.hand_sizes[character.seat])
        text = (
            f"Score: {points}. It counts the counters, gold, Spells, Objects and Followers gained. "
            f"The best score wins if nobody has won by the end of round {view.rules.time_limit}."
        )
        yield Face("Score", "crown", "inner", "At the round limit", text, counters=points)
    if character.trophies:
        worth = (
            (stat, sum(CARDS[name].value(stat) for name in character.trophies)) for stat in STATS
        )
        figures = tuple(faces.Figure(stat, amount) for stat, amount in worth if amount)
        rate = view.rules.trophy_rate
        text = f"{', '.join(character.trophies)}. Every {rate} points of one kind buy a counter."
        yield Face("Trophies", "trophy-cup", "gold", "Enemies killed", text, figures)
    if character.quest:
        yield faces.of_quest(character.quest, view.stock[TALISMAN_CARD] > 0)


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
            yield replace(faces.of_spell(lasting.spell), kind="Spell in force")


def secrets(view: View, seat: Seat) -> Secrets | None:
    """Those of this seat that the viewer may see."""
    known = (*map(faces.of_spell, view.hands[seat] or ()), *_glimpses(view, seat))
    if not known:
        return None
    return Secrets(known, f"{seat}-{view.round}-{view.active}" if len(view.seats) > 1 else "")


def _glimpses(view: View, seat: Seat) -> Iterator[Face]:
    if view.genie and powers.has(view, view.characters[seat], Power.GENIE):
        for spell in view.genie:
            yield replace(faces.of_spell(spell), name=f"Genie: {spell}")
    card, next_spell = view.top_card, view.top_spell
    if (card or next_spell) and powers.has(view, view.characters[seat], Power.SAGE):
        if card:
            yield replace(faces.printed(card), name=f"Next card: {card}", icon=GLIMPSE)
        if next_spell:
            yield replace(
                faces.of_spell(next_spell), name=f"Next Spell: {next_spell}", icon=GLIMPSE
            )
