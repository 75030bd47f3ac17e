"""How large a request or a frame may be. Real ones are under 5 KB, and three levels deep."""

from app.rooms.refusals import Invalid

LARGEST_BYTES = 256 * 1024
DEEPEST_JSON = 16

TOO_LARGE = f"A request can be at most {LARGEST_BYTES // 1024} KB."
TOO_DEEP = f"JSON can be nested at most {DEEPEST_JSON} levels deep."


def check_depth(document: object) -> None:
    level = [document]
    for _ in range(DEEPEST_JSON):
        level = [child for value in level for child in _children(value)]
    if any(isinstance(value, dict | list) for value in level):
        raise Invalid(TOO_DEEP)


def _children(value: object) -> list[object]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else []
