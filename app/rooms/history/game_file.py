"""A finished game as one file: JSON in gzip. Every version of it must open in all later releases.

It is written and read a move at a time, so memory does not grow with the length of the game.
"""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO, Annotated, Final, Self

import msgspec
from msgspec import Meta, Raw, Struct

from app.engine.chance import Roll
from app.engine.fairness import fingerprint_of
from app.rooms.history.json_reader import TOO_DEEP, BadJson, JsonReader
from app.rooms.refusals import Invalid
from app.storage.records import FormerPlayer, Roster, StoredMove
from app.text.errors import library_cause, quoted
from app.text.messages import Text, say

KIND: Final = "questroom-game"
VERSION = 1
LARGEST_MB = 64
"""A move takes 100 to 300 bytes."""
MOST_FIELDS = 100
FREELY_UNPACKED_MB = 16
MOST_TIMES_UNPACKED = 300
"""A game unpacks to about 30 times its size, or 100 if it is all undos. Padding reaches 1,000."""

NOT_A_GAME = say(
    "This is not a Questroom game file. Use the .questroom file just as it was downloaded, "
    "without unpacking it."
)

Count = Annotated[int, Meta(ge=0)]


class FilePlayer(Struct, frozen=True, omit_defaults=True):
    name: str
    role: str | None
    bot: bool
    namesake: int = 1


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


class _KindAndVersion(Struct, frozen=True):
    """What every version of the file has."""

    kind: object = None
    version: Annotated[int, Meta(ge=1)] = VERSION


class Header(Struct, frozen=True, omit_defaults=True):
    """All of the file but its `moves`."""

    kind: str
    version: int
    game: str
    options: dict[str, str]
    players: tuple[FilePlayer, ...]
    fingerprint: str
    seed: str
    former_players: tuple[FormerPlayer, ...] = ()


_REQUIRED = {field.name for field in msgspec.structs.fields(Header) if field.required}


def header_of(roster: Roster, seed: str) -> Header:
    players = tuple(FilePlayer(p.name, p.role, p.bot, p.namesake) for p in roster.players)
    return Header(
        KIND,
        VERSION,
        roster.game,
        roster.options,
        players,
        fingerprint_of(seed),
        seed,
        roster.settings.former_players,
    )


class Writer:
    """The file is whole once the `with` block ends."""

    def __init__(self, file: IO[bytes], header: Header) -> None:
        self._file = file
        self._packing = gzip.GzipFile("", "wb", compresslevel=6, fileobj=file, mtime=0)
        self._before_next = msgspec.json.encode(header).removesuffix(b"}") + b',"moves":['

    def __enter__(self) -> Self:
        return self

    def add(self, moves: Iterable[StoredMove]) -> None:
        text = b",".join(msgspec.json.encode(_file_move(move)) for move in moves)
        self._packing.write(self._before_next + text)
        self._before_next = b","
        # Refuse a file too large to upload again. One MB is left for the upload's form.
        if self._file.tell() > (LARGEST_MB - 1) * 2**20:
            raise Invalid(
                say("This game is too long to download: a file holds {size} MB.", size=LARGEST_MB)
            )

    def __exit__(self, *_: object) -> None:
        with self._packing:
            self._packing.write(b"]}")


def read_header(file: IO[bytes]) -> Header:
    """Checks the types of its fields, but not their values."""
    fields: dict[str, Raw] = {}
    with _reading(file) as reader:
        for name in _names(reader):
            if name != "moves":
                fields[name] = Raw(reader.value())
                continue
            if fields.keys() >= {"kind", "version"}:
                _check_version(fields)
            if fields.keys() >= _REQUIRED:
                break
            # We write the moves last, but a program that saves JSON may sort the fields.
            for _ in _moves(reader):
                pass
        _check_version(fields)
        return msgspec.json.decode(msgspec.json.encode(fields), type=Header)


def read_moves(file: IO[bytes]) -> Iterator[FileMove]:
    """From move 0, with none left out. A malformed move raises when it is reached."""
    found = False
    with _reading(file) as reader:
        for name in _names(reader):
            if name == "moves" and not found:
                for move in _moves(reader):
                    found = True
                    yield move
            else:
                reader.value()
        if reader.peek():
            raise BadJson(say("something follows its end"))
    if not found:
        raise damaged(say("it has no moves"))


def damaged(cause: Text) -> Invalid:
    return Invalid(say("This game file is damaged: {cause}.", cause=cause))


def needs_newer_version(cause: Text) -> Invalid:
    return Invalid(say("This game file needs a newer Questroom: {cause}.", cause=cause))


def _bad_json(cause: Text) -> Invalid:
    return damaged(say("its JSON cannot be read ({cause})", cause=cause))


def _file_move(move: StoredMove) -> FileMove:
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


def _check_version(fields: dict[str, Raw]) -> None:
    declared = msgspec.json.decode(msgspec.json.encode(fields), type=_KindAndVersion)
    if declared.kind != KIND:
        raise Invalid(NOT_A_GAME)
    if declared.version > VERSION:
        raise needs_newer_version(
            say(
                "it has file version {version}, and this one reads up to {newest}",
                version=quoted(declared.version),
                newest=VERSION,
            )
        )


def _names(reader: JsonReader) -> Iterator[str]:
    if reader.peek() != "{":
        raise Invalid(NOT_A_GAME)
    for count, name in enumerate(reader.names()):
        if count == MOST_FIELDS:
            raise Invalid(NOT_A_GAME)
        yield name


def _moves(reader: JsonReader) -> Iterator[FileMove]:
    for number, text in enumerate(reader.values()):
        try:
            move = msgspec.json.decode(text, type=FileMove)
        except ValueError as error:
            fault = library_cause(error)
            raise damaged(say("in move {move}, {fault}", move=number, fault=fault)) from error
        if move.number != number:
            raise damaged(
                say(
                    "move {found} stands where move {due} should",
                    found=quoted(move.number),
                    due=number,
                )
            )
        yield move


@contextmanager
def _reading(file: IO[bytes]) -> Iterator[JsonReader]:
    file.seek(0)
    if (start := file.read(2)) != b"\x1f\x8b":
        raise Invalid(NOT_A_GAME if start else say("This file is empty."))
    file.seek(0)
    unpacked = gzip.GzipFile(mode="rb", fileobj=file)

    def read(characters: int) -> str:
        if unpacked.tell() > FREELY_UNPACKED_MB * 2**20 + MOST_TIMES_UNPACKED * file.tell():
            raise damaged(
                say("it unpacks to over {factor} times its size", factor=MOST_TIMES_UNPACKED)
            )
        return text.read(characters)

    try:
        with io.TextIOWrapper(unpacked, "utf-8", newline="") as text:
            yield JsonReader(read)
    except EOFError as error:
        raise Invalid(say("This game file is cut off. Download it again.")) from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise damaged(say("it does not unpack")) from error
    except BadJson as error:
        raise _bad_json(error.message) from error
    except RecursionError as error:
        raise _bad_json(TOO_DEEP) from error
    except ValueError as error:
        raise damaged(library_cause(error)) from error
