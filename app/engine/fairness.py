"""Dice that can be checked: a pledge of the seed, and a count of how they fell."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from app.engine.chance import Roll
from app.engine.game import Die
from app.engine.match import AnyMatch
from app.engine.seats import Seat
from app.text.messages import Text


class Pledge(NamedTuple):
    fingerprint: str
    seed: str | None
    """None until the game is over: it foretells every roll."""


class Thrower(NamedTuple):
    seat: Seat
    name: str


class Throw(NamedTuple):
    """The rolls of one move, and who made the move."""

    by: Thrower | None
    rolls: Sequence[Roll]


Tally = dict[str, dict[Thrower | None, Counter[Text]]]
"""How often each face fell, by die and thrower."""


def fingerprint_of(seed: str) -> str:
    # HMAC replaces a key of over 64 bytes with this very digest, so a seed must stay shorter.
    return hashlib.sha256(seed.encode()).hexdigest()


def pledge_of(match: AnyMatch) -> Pledge:
    seed = match.position.seed
    return Pledge(fingerprint_of(seed), seed if match.result else None)


def add_to_tally(fallen: Tally, dice: Mapping[str, Die], throws: Iterable[Throw]) -> None:
    """Shuffles and draws are left out."""
    for throw in throws:
        for roll in throw.rolls:
            faces = dice[roll.what].faces if roll.what in dice else ()
            if len(faces) == roll.sides:
                by_thrower = fallen.setdefault(roll.what, {})
                by_thrower.setdefault(throw.by, Counter())[faces[roll.index]] += 1
