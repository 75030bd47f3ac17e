"""How large a request or a frame may be. Real ones are under 5 KB, and three levels deep."""

from typing import NamedTuple

from app.rooms.history.game_file import LARGEST_MB
from app.rooms.refusals import Invalid
from app.text.messages import Text, plural, say

LARGEST_BYTES = 256 * 1024
DEEPEST_JSON = 16

TOO_LARGE = say("A request can be at most {size} KB.", size=LARGEST_BYTES // 1024)
TOO_DEEP = plural(
    "JSON can be nested at most {n} level deep.",
    "JSON can be nested at most {n} levels deep.",
    DEEPEST_JSON,
)


class BodyLimit(NamedTuple):
    most_bytes: int
    refusal: Text


_ANY_REQUEST = BodyLimit(LARGEST_BYTES, TOO_LARGE)
_GAME_FILE = BodyLimit(
    LARGEST_MB * 2**20, say("A game file can be at most {size} MB.", size=LARGEST_MB)
)


def body_limit(route: str) -> BodyLimit:
    return _GAME_FILE if route in ("/replays", "/api/replays") else _ANY_REQUEST


def check_depth(document: object) -> None:
    level = [document]
    for _ in range(DEEPEST_JSON):
        level = [child for value in level for child in _children(value)]
        if not level:
            return
    if any(isinstance(value, dict | list) for value in level):
        raise Invalid(TOO_DEEP)


def _children(value: object) -> list[object]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []
