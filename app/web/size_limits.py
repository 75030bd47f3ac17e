"""How large a request or a frame may be. Real ones are under 5 KB, and three levels deep."""

from typing import NamedTuple

from app.rooms.history.game_file import LARGEST_MB
from app.rooms.refusals import Invalid

LARGEST_BYTES = 256 * 1024
DEEPEST_JSON = 16

TOO_LARGE = f"A request can be at most {LARGEST_BYTES // 1024} KB."
TOO_DEEP = f"JSON can be nested at most {DEEPEST_JSON} levels deep."


class BodyLimit(NamedTuple):
    most_bytes: int
    refusal: str


_ANY_REQUEST = BodyLimit(LARGEST_BYTES, TOO_LARGE)
_GAME_FILE = BodyLimit(LARGEST_MB * 2**20, f"A game file can be at most {LARGEST_MB} MB.")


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
