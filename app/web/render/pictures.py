"""SVG that is made in Python."""

from functools import lru_cache

import segno
from markupsafe import Markup

from app.engine.drawing import Point


def svg_points(line: tuple[Point, ...]) -> str:
    return " ".join([f"{x},{y}" for x, y in line])


def qr_code(address: str) -> Markup:
    code = segno.make(address, micro=False)
    return Markup(code.svg_inline(omitsize=True, border=2, light="#fff", svgclass="qr"))


@lru_cache(maxsize=256)
def table_qr_code(address: str) -> Markup:
    """Not for a personal link, which must not stay in memory."""
    return qr_code(address)
