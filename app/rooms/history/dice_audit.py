"""Whether the dice of a game file are the ones that its seed gives. It knows no game."""

from collections.abc import Iterable, Iterator

import msgspec
from msgspec import Struct

from app.engine.chance import Roll, fall
from app.engine.fairness import fingerprint_of
from app.rooms.history.game_file import FileMove, Header
from app.text.errors import ReadableError, library_cause, quoted
from app.text.messages import Text, say


class _Progress(Struct, frozen=True):
    """The fields that a position of any game has."""

    move: int
    seed: str
    counter: int
    result: object = None


class Fault(ReadableError):
    """Its message is a clause, to follow a colon."""


def checked(header: Header, moves: Iterable[FileMove]) -> Iterator[FileMove]:
    """Yields the moves, and raises at the first fault."""
    if fingerprint_of(header.seed) != header.fingerprint:
        raise Fault(say("the seed does not match the file's fingerprint"))
    counter, last, over = 0, 0, False
    for move in moves:
        for roll in move.rolls:
            if fault := _roll_fault(roll, header.seed, counter):
                raise Fault(say("in move {move}, {fault}", move=move.number, fault=fault))
            counter += 1
        progress = _progress_after(move)
        if fault := _position_fault(progress, move.number, header.seed, counter):
            raise _fault_after(move.number, fault)
        last, over = move.number, progress.result is not None
        yield move
    if not over:
        raise _fault_after(last, say("the file ends, yet the game is not over"))


def _fault_after(move: int, fault: Text) -> Fault:
    return Fault(say("after move {move}, {fault}", move=move, fault=fault))


def _roll_fault(roll: Roll, seed: str, counter: int) -> Text | None:
    if roll.counter > counter:
        return say("roll {due} is missing: the next is {roll}", due=counter, roll=_named(roll))
    if roll.counter < counter:
        return say("{roll} is repeated: roll {due} should be next", roll=_named(roll), due=counter)
    if roll.sides < 1:
        return say("{roll} has {sides} sides", roll=_named(roll), sides=quoted(roll.sides))
    if roll.index != (due := fall(seed, counter, roll.sides)):
        return say(
            "{roll} is recorded with index {index}, but the seed gives {due}",
            roll=_named(roll),
            index=quoted(roll.index),
            due=quoted(due),
        )
    return None


def _named(roll: Roll) -> Text:
    return say("roll {number} ({die})", number=quoted(roll.counter), die=quoted(roll.what))


def _progress_after(move: FileMove) -> _Progress:
    try:
        return msgspec.json.decode(move.position, type=_Progress)
    except (ValueError, RecursionError) as error:
        fault = say("the position cannot be read: {cause}", cause=library_cause(error))
        raise _fault_after(move.number, fault) from error


def _position_fault(progress: _Progress, number: int, seed: str, counter: int) -> Text | None:
    if progress.move != number:
        return say("the position is that of move {move}", move=quoted(progress.move))
    if progress.seed != seed:
        return say("the position has another seed")
    if progress.counter != counter:
        return say(
            "the game has used {used} rolls, but {recorded} are recorded",
            used=quoted(progress.counter),
            recorded=counter,
        )
    return None
