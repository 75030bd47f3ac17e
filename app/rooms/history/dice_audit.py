"""Whether the dice of a game file are the ones that its seed gives. It knows no game."""

import reprlib
from collections.abc import Iterable, Iterator

import msgspec
from msgspec import Struct

from app.engine.chance import Roll, fall
from app.engine.fairness import fingerprint_of
from app.rooms.history.game_file import FileMove, Header


class _Progress(Struct, frozen=True):
    """What a position of any game has."""

    move: int
    seed: str
    counter: int
    result: object = None


class Fault(Exception):
    pass


def checked(header: Header, moves: Iterable[FileMove]) -> Iterator[FileMove]:
    """Passes the moves on, and raises at the first fault."""
    if fingerprint_of(header.seed) != header.fingerprint:
        raise Fault("the seed does not match the file's fingerprint")
    counter, last, over = 0, 0, False
    for move in moves:
        for roll in move.rolls:
            if fault := _roll_fault(roll, header.seed, counter):
                raise Fault(f"in move {move.number}, {fault}")
            counter += 1
        progress = _progress_after(move)
        if fault := _position_fault(progress, move.number, header.seed, counter):
            raise Fault(f"after move {move.number}, {fault}")
        last, over = move.number, progress.result is not None
        yield move
    if not over:
        raise Fault(f"after move {last}, the file ends, yet the game is not over")


def _roll_fault(roll: Roll, seed: str, counter: int) -> str | None:
    name = f"roll {roll.counter} ({reprlib.repr(roll.what)})"
    if roll.counter > counter:
        return f"roll {counter} is missing: the next is {name}"
    if roll.counter < counter:
        return f"{name} is repeated: roll {counter} should be next"
    if roll.sides < 1:
        return f"{name} has {roll.sides} sides"
    if roll.index != (due := fall(seed, counter, roll.sides)):
        return f"{name} is recorded with index {roll.index}, but the seed gives {due}"
    return None


def _progress_after(move: FileMove) -> _Progress:
    try:
        return msgspec.json.decode(move.position, type=_Progress)
    except (ValueError, RecursionError) as error:
        raise Fault(f"after move {move.number}, the position cannot be read: {error}") from error


def _position_fault(progress: _Progress, number: int, seed: str, counter: int) -> str | None:
    if progress.move != number:
        return f"the position is that of move {progress.move}"
    if progress.seed != seed:
        return "the position has another seed"
    if progress.counter != counter:
        return f"the game has used {progress.counter} rolls, but {counter} are recorded"
    return None
