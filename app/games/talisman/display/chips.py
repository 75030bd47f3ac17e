"""What a sheet shows beside Objects and Followers: marks for all to see, and secrets."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from app.engine.seats import Seat
from app.games.talisman.data.cards import CARDS, TALISMAN_CARD, names_of
from app.games.talisman.data.characters import TOAD_TERM, TOAD_TURNS
from app.games.talisman.data.passages import prose
from app.games.talisman.data.terms import STATS, Power
from app.games.talisman.display import faces
from app.games.talisman.display.faces import Face
from app.games.talisman.queries import endgame, powers, trophies
from app.games.talisman.state.pieces import Character
from app.games.talisman.view import View
from app.text.messages import Text, commas, noun, plural, say

GLIMPSE = "all-seeing-eye"
"""In place of a card's own icon, which would make it look owned."""


class Secrets(Struct, frozen=True):
    faces: tuple[Face, ...]
    """The Spells in hand, the Genie's, and what only this character knows of the decks."""
    veil: str
    """On a shared device, the id of the cover over them. It changes each turn, to shut it."""


def marks(view: View, character: Character) -> tuple[Face, ...]:
    """The score, trophies, the quest, and whatever ails or shields the character."""
    return (*_progress(view, character), *_conditions(view, character))


def _progress(view: View, character: Character) -> Iterator[Face]:
    if view.rules.time_limit:
        points = endgame.score(view, character, view.hand_sizes[character.seat])
        yield _score(points, view.rules.time_limit)
    if character.trophies:
        yield _trophies(tuple(character.trophies), view.rules.trophy_rate)
    if character.quest:
        yield faces.of_quest(character.quest, view.stock[TALISMAN_CARD] > 0)


def _score(points: int, last_round: int) -> Face:
    text = say(
        "Score: {points}. It counts the counters, gold, Spells, Objects and Followers gained. "
        "The best score wins if nobody has won by the end of round {round}.",
        points=points,
        round=last_round,
    )
    return Face(
        noun("Score"), "crown", "inner", say("At the round limit"), prose(text), counters=points
    )


@lru_cache(maxsize=1024)
def _trophies(held: tuple[str, ...], rate: int) -> Face:
    worth = ((stat, trophies.worth(held, stat)) for stat in STATS)
    figures = tuple(faces.Figure(stat, amount) for stat, amount in worth if amount)
    text = plural(
        "{cards}. Every {n} point of one kind buys a counter.",
        "{cards}. Every {n} points of one kind buy a counter.",
        rate,
        cards=commas(names_of(held)),
    )
    return Face(noun("Trophies"), "trophy-cup", "gold", say("Enemies killed"), prose(text), figures)


def _conditions(view: View, character: Character) -> Iterator[Face]:
    def condition(name: Text, icon: str, text: Text, turns: int = 0) -> Face:
        return Face(name, icon, "reaper", say("For now"), prose(text), counters=turns)

    if character.toad:
        finished = max(character.toad.turns - (character.seat == view.active), 0)
        turns = TOAD_TURNS - finished
        text = say(
            "The {character} changes back after {turns} more of their turns.",
            character=character.name,
            turns=turns,
        )
        yield condition(TOAD_TERM.name, TOAD_TERM.icon, text, turns)
    if turns := character.missed_turns:
        yield condition(
            say("Misses a turn"), "night-sleep", say("Turns to miss: {turns}.", turns=turns), turns
        )
    if turns := character.slow_turns:
        yield condition(
            say("Slowed"), "snail", say("Turns of one step each: {turns}.", turns=turns), turns
        )
    if character.enslaved:
        yield condition(
            say("Enslaved"), "manacles", say("It takes a movement roll of 4 or more to leave.")
        )
    for lasting in view.lasting:
        if lasting.seat == character.seat and not lasting.space:
            yield replace(faces.of_spell(lasting.spell), kind=say("Spell in force"))


def secrets(view: View, seat: Seat) -> Secrets | None:
    """Those of this seat that the viewer may see."""
    return _veiled(view, seat, (*_spells(view, seat), *_glimpses(view, seat)))


def hand(view: View, seat: Seat) -> Secrets | None:
    return _veiled(view, seat, tuple(_spells(view, seat)))


def _veiled(view: View, seat: Seat, known: tuple[Face, ...]) -> Secrets | None:
    if not known:
        return None
    return Secrets(known, f"{seat}-{view.round}-{view.active}" if len(view.seats) > 1 else "")


def _spells(view: View, seat: Seat) -> Iterator[Face]:
    yield from map(faces.of_spell, view.hands[seat] or ())
    if view.genie and powers.has(view, view.characters[seat], Power.GENIE):
        for spell in view.genie:
            yield replace(faces.of_spell(spell), name=say("Genie: {spell}", spell=spell.label))


def _glimpses(view: View, seat: Seat) -> Iterator[Face]:
    card, next_spell = view.top_card, view.top_spell
    if (card or next_spell) and powers.has(view, view.characters[seat], Power.SAGE):
        if card:
            yield replace(
                faces.printed(card),
                name=say("Next card: {card}", card=CARDS[card].name),
                icon=GLIMPSE,
            )
        if next_spell:
            yield replace(
                faces.of_spell(next_spell),
                name=say("Next Spell: {spell}", spell=next_spell.label),
                icon=GLIMPSE,
            )
