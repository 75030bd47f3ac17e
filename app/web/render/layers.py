"""Regions that are worked out together, and the HTML that takes a page from one set to another."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from app.text.languages import Language
from app.web.render.fragments import Fragment, html_of


def morph(element_id: str, html: str, on_board: bool = False) -> str:
    """A plain string, for speed: only our own ids and finished HTML go into it."""
    if on_board:
        # A bare <g> would be parsed as HTML, and stay invisible.
        return f'<svg><g id="{element_id}" hx-swap-oob="innerMorph">{html}</g></svg>'
    return f'<div id="{element_id}" hx-swap-oob="innerMorph">{html}</div>'


@dataclass(eq=False, slots=True)
class Layer:
    """A page that is given the same layer again has nothing to compare."""

    regions: Mapping[str, Fragment]


@lru_cache(maxsize=64)
def patch(before: Layer, after: Layer, language: Language) -> str:
    """The pages of a room are drawn one after another, and mostly need the same."""
    painted = before.regions
    morphs = [
        morph(f"region-{name}", html_of(fragment, language), fragment.on_board)
        for name, fragment in after.regions.items()
        if fragment != painted.get(name)
    ]
    return "".join(morphs)
