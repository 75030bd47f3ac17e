"""A finished game as one file: JSON in gzip. Every version of it must open for good."""

import gzip
import io
import zlib
from collections.abc import Sequence
from typing import Annotated, Final

import msgspec
from msgspec import Meta, Raw, Struct

from app.engine.chance import Roll
from app.engine.fairness import fingerprint_of
from app.rooms.refusals import Invalid
from app.storage.records import Roster, StoredMove

KIND: Final = "questroom-game"
VERSION = 1
MOST_MOVES = 20_000
LARGEST_UNPACKED_MB = 128

NOT_A_GAME = (
    "This is not a Questroom game file. Use the .questroom file just as it was downloaded, "
    "without unpacking it."
)

Count = Annotated[int, Meta(ge=0)]


class FilePlayer(Struct, frozen=True):
    name: str
    role: str | None
    bot: bool


class FileMove(Struct, frozen=True):
    number: int
    seat: Count | None
    action: Annotated[str, Meta(pattern=r"\A[!-~]{1,100}\Z")]
    restores: Count | None
    rolls: tuple[Roll, ...]
    log: Raw
    format: Annotated[int, Meta(ge=1)]
    position: Raw

    def stored(self) -> StoredMove:
        return StoredMove(
            self.number,
            self.seat,
            self.action,
            bytes(self.log).decode(),
            msgspec.json.encode(self.rolls).decode(),
            self.format,
            bytes(self.position),
            self.restores,
        )


class _Stamp(Struct, frozen=True):
    """What every version of the file has."""

    kind: object = None
    version: Annotated[int, Meta(ge=1)] = VERSION


class GameFile(Struct, frozen=True):
    kind: str
    version: int
    game: str
    options: dict[str, str]
    players: tuple[FilePlayer, ...]
    fingerprint: str
    seed: str
    moves: Annotated[tuple[FileMove, ...], Meta(min_length=1, max_length=MOST_MOVES)]


def write(roster: Roster, seed: str, moves: Sequence[StoredMove]) -> bytes:
    players = tuple(FilePlayer(each.name, each.role, each.bot) for each in roster.players)
    filed = tuple(map(_filed, moves))
    game = GameFile(
        KIND, VERSION, roster.game, roster.options, players, fingerprint_of(seed), seed, filed
    )
    return gzip.compress(msgspec.json.encode(game), compresslevel=6, mtime=0)


def read(data: bytes) -> GameFile:
    """Checks the file's form, but not what it says."""
    text = _unpacked(data)
    if not text.lstrip().startswith(b"{"):
        raise Invalid(NOT_A_GAME)
    try:
        stamp = msgspec.json.decode(text, type=_Stamp)
        if stamp.kind != KIND:
            raise Invalid(NOT_A_GAME)
        if stamp.version > VERSION:
            raise newer(f"it has file version {stamp.version}, and this one reads up to {VERSION}")
        return msgspec.json.decode(text, type=GameFile)
    except (ValueError, RecursionError) as error:
        raise damaged(str(error)) from error


def damaged(cause: str) -> Invalid:
    return Invalid(f"This game file is damaged: {cause.rstrip('.')}.")


def newer(cause: str) -> Invalid:
    return Invalid(f"This game file needs a newer Questroom: {cause}.")


def _filed(move: StoredMove) -> FileMove:
    return FileMove(
        move.number,
        move.seat,
        move.action,
        move.restores,
        msgspec.json.decode(move.rolls, type=tuple[Roll, ...]),
        Raw(move.log),
        move.format,
        Raw(move.position),
    )


def _unpacked(data: bytes) -> bytes:
    if not data:
        raise Invalid("This file is empty.")
    if not data.startswith(b"\x1f\x8b"):
        raise Invalid(NOT_A_GAME)
    most = LARGEST_UNPACKED_MB * 2**20
    try:
        with gzip.open(io.BytesIO(data)) as file:
            text = file.read(most + 1)
    except EOFError as error:
        raise Invalid("This game file is cut off. Download it again.") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise damaged("it does not unpack") from error
    if len(text) > most:
        raise Invalid(f"A game file can be at most {LARGEST_UNPACKED_MB} MB when unpacked.")
    return text
