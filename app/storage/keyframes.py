"""Positions are compressed against a recent whole one, which makes most rows tiny."""

import zlib
from dataclasses import dataclass

MOVES_PER_KEYFRAME = 32
LEVEL = 3
"""A third quicker than the default, for a tenth more bytes."""


@dataclass(frozen=True)
class Keyframe:
    number: int
    position: bytes


def keyframe_for(number: int, position: bytes, latest: Keyframe | None) -> Keyframe:
    if latest and number - latest.number < MOVES_PER_KEYFRAME:
        return latest
    return Keyframe(number, position)


def pack(position: bytes, dictionary: bytes = b"") -> bytes:
    compressor = zlib.compressobj(LEVEL, zdict=dictionary)
    return compressor.compress(position) + compressor.flush()


def unpack(packed: bytes, dictionary: bytes = b"") -> bytes:
    return zlib.decompressobj(zdict=dictionary).decompress(packed)
