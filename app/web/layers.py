"""Regions that are worked out together, and the HTML that takes a page from one set to another."""

from collections.abc import Mapping

from app.web.templating import Fragment, html_of


def morph(element_id: str, html: str, on_board: bool = False) -> str:
    """A plain string, for speed: only our own ids and finished HTML go into it."""
    if on_board:
        # A bare <g> would be parsed as HTML, and stay invisible.
        return f'<svg><g id="{element_id}" hx-swap-oob="innerMorph">{html}</g></svg>'
    return f'<div id="{element_id}" hx-swap-oob="innerMorph">{html}</div>'


class Layer:
    """It never changes. So a page that is given the same layer again has nothing to compare, and
    pages that go between the same two layers share one patch."""

    __slots__ = ("_patch", "_patched_from", "regions")

    def __init__(self, regions: Mapping[str, Fragment]) -> None:
        self.regions = regions
        self._patched_from = regions
        self._patch = ""

    def patch_from(self, before: "Layer") -> str:
        painted = before.regions
        if painted is not self._patched_from:
            morphs = [
                morph(f"region-{name}", html_of(fragment), fragment.on_board)
                for name, fragment in self.regions.items()
                if fragment != painted.get(name)
            ]
            self._patched_from, self._patch = painted, "".join(morphs)
        return self._patch
