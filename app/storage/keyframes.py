"""Positions are compressed against a recent whole one, which makes most rows tiny."""

import zlib
from dataclasses import dataclass

MOVES_PER_KEYFRAME = 32
# Positions are small. These are quicker than zlib's defaults, for a tenth more bytes.
LEVEL, MEMORY_LEVEL = 3, 5


@dataclass(frozen=True)
class Keyframe:
    number: int
    position: bytes


def keyframe_for(number: int, position: bytes, latest: Keyframe | None) -> Keyframe:
    if latest and number - latest.number < MOVES_PER_KEYFRAME:
        return latest
    return Keyframe(number, position)


def pack(position: bytes, dictionary: bytes = b"") -> bytes:
    compressor = zlib.compressobj(LEVEL, memLevel=MEMORY_LEVEL, zdict=dictionary)
    return compressor.compress(position) + compressor.flush()


def unpack(packed: bytes, dictionary: bytes = b"") -> bytes:
    return zlib.decompressobj(zdict=dictionary).decompress(packed)
