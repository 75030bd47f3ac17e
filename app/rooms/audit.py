"""Whether the dice of a game file are the ones that its seed gives. It knows no game."""

import reprlib
from collections.abc import Iterator

import msgspec
from msgspec import Struct

from app.engine.chance import Roll, fall
from app.engine.fairness import fingerprint_of
from app.rooms.game_file import FileMove, GameFile


class _Progress(Struct, frozen=True):
    """What a position of any game has."""

    move: int
    seed: str
    counter: int
    result: object = None


def first_fault(file: GameFile) -> str | None:
    return next(_faults(file), None)


def _faults(file: GameFile) -> Iterator[str]:
    if fingerprint_of(file.seed) != file.fingerprint:
        yield "the seed does not match the file's fingerprint"
    counter = 0
    for number, move in enumerate(file.moves):
        if move.number != number:
            yield f"move {move.number} stands where move {number} should"
        for roll in move.rolls:
            if fault := _roll_fault(roll, file.seed, counter):
                yield f"in move {number}, {fault}"
            counter += 1
        if fault := _position_fault(move, file, counter):
            yield f"after move {number}, {fault}"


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


def _position_fault(move: FileMove, file: GameFile, counter: int) -> str | None:
    try:
        progress = msgspec.json.decode(move.position, type=_Progress)
    except ValueError as error:
        return f"the position cannot be read: {error}"
    if progress.move != move.number:
        return f"the position is that of move {progress.move}"
    if progress.seed != file.seed:
        return "the position has another seed"
    if progress.counter != counter:
        return f"the game has used {progress.counter} rolls, but {counter} are recorded"
    if move is file.moves[-1] and progress.result is None:
        return "the file ends, yet the game is not over"
    return None
