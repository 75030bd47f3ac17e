"""A region's HTML, and the htmx swap that puts it into a page."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from app.engine.drawing import Region
from app.engine.game import AnyGame
from app.text.languages import Language
from app.web.render.templating import cached_macro

Regions = tuple[Region, ...]


def ready_made(name: str, html: str, on_board: bool = False) -> Region:
    """A region whose HTML was put together already. It has no macro."""
    return Region(name, "", html, on_board)


@lru_cache(maxsize=256)
def shared(region: Region) -> Region:
    """One object for equal regions, so that a room's viewers do not each keep a copy."""
    return region


def html_of(region: Region, game: AnyGame, language: Language) -> str:
    if not region.macro:
        return str(region.shows)
    file = "pieces.html" if region.on_board else "panels.html"
    template = region.template or f"games/{game.id}/{file}"
    return cached_macro(template, region.macro, region.shows, language)


def by_name(regions: Iterable[Region], game: AnyGame, language: Language) -> dict[str, Markup]:
    """For the template that places them."""
    return {region.name: Markup(html_of(region, game, language)) for region in regions}


@lru_cache(maxsize=64)
def swaps(before: Regions, now: Regions, game: AnyGame, language: Language) -> str:
    """For the regions that differ. A room's viewers ask one after another, and mostly the same."""
    shown = set(before)
    return "".join(
        [
            morph(f"region-{region.name}", html_of(region, game, language), region.on_board)
            for region in now
            if region not in shown
        ]
    )


def morph(element_id: str, html: str, on_board: bool = False) -> str:
    """A plain string, for speed: only our own ids and finished HTML go into it."""
    if on_board:
        # A bare <g> would be parsed as HTML, and stay invisible.
        return f'<svg><g id="{element_id}" hx-swap-oob="innerMorph">{html}</g></svg>'
    return f'<div id="{element_id}" hx-swap-oob="innerMorph">{html}</div>'
