"""Offers as buttons, and as marks on the board.

A prompt may have fifty offers, and the same ones come up in game after game. Only their ids and
routes are new, so each is rendered once, with blanks where those go.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from types import MappingProxyType

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from app.engine.drawing import Point
from app.engine.match import Action, AnyMatch
from app.engine.offers import Barred, Offer
from app.engine.phrases import Seat
from app.web.layers import Layer
from app.web.stakes import is_certain, warnings_for
from app.web.templating import Cast, Fragment, finished, macro, phrase_html, svg_points

TEMPLATE = "regions/controls.html"

_BLANK, _ROUTE_BLANK = "<id>", "<route>"
"""No text that has been escaped can hold these."""

Warnings = Mapping[str, str]
_NO_WARNINGS: Warnings = MappingProxyType({})


class Button(Struct, frozen=True):
    id: str
    label: Markup
    about: str
    odds: Fraction | None
    likeliest: bool
    keeps: tuple[int, ...] | None
    warning: str


class Menu(Struct, frozen=True):
    name: str
    buttons: Markup
    unfolded: bool


class Aids(Struct, frozen=True):
    hint: bool = False
    listing: bool = False
    suggest: bool = False


class Mark(Struct, frozen=True):
    id: str
    spot: str
    at: Point
    piece: str
    route: Markup
    quiet: bool
    cost: str
    dear: bool
    warning: str

    @property
    def is_fatal(self) -> bool:
        return is_certain(self.warning)


class Pick(Struct, frozen=True):
    piece: str
    at: Point
    first: bool


def layer(
    match: AnyMatch, view: object, seats: frozenset[Seat], cast: Cast, may_suggest: bool
) -> Layer:
    every_action, undo = match.actions_of(seats), match.undo_id(seats)
    awaited = not seats.isdisjoint(match.waiting_for)
    if not (every_action or undo):
        return idle(Aids(awaited, suggest=may_suggest))
    several = len(seats) > 1
    # For someone who waits, a list would mostly repeat their menus, and be sent as often.
    listed = every_action if awaited or several or not _all_in_menus(every_action) else []
    aids = Aids(awaited, bool(listed), may_suggest)
    actions = _without_repeats(every_action, match.waiting_for) if several else every_action
    barred = match.prompt.barred if match.prompt and awaited else ()
    warnings = warnings_for(match, seats)
    plain = [action for action in _safety_first(actions, warnings) if _has_button(action.offer)]
    on_board = marks(actions, match.game.display.spots(view), warnings) + _reasons(barred)
    return Layer(
        {
            **idle(aids).regions,
            "buttons": finished(buttons("choice", plain, cast, warnings)),
            "menus": finished(_menus(actions, cast, warnings)),
            "undo": finished(_undo().replace(_BLANK, undo) if undo else ""),
            "listing": finished(buttons("listed", listed, cast, warnings, name_seat=several)),
            "marks": finished(on_board, on_board=True),
        }
    )


@cache
def idle(aids: Aids) -> Layer:
    return Layer(
        {
            **dict.fromkeys(("buttons", "menus", "undo", "listing", "ending"), finished("")),
            "aids": Fragment(TEMPLATE, "aids", aids),
            "marks": finished("", on_board=True),
        }
    )


def _without_repeats(actions: Sequence[Action], awaited: Sequence[int]) -> list[Action]:
    """Seats on one device often hold the same offer. The seat that is waited for keeps it."""
    kept: dict[object, Action] = {}
    for action in sorted(actions, key=lambda action: action.offer.seat not in awaited):
        offer = action.offer
        kept.setdefault((offer.label, offer.target, offer.menu), action)
    return list(kept.values())


def _safety_first(actions: Sequence[Action], warnings: Warnings) -> Sequence[Action]:
    """No action with stakes is the prominent one while there is a safe way on."""
    if not warnings or all(action.id in warnings for action in actions if _is_way_on(action.offer)):
        return actions
    return [
        replace(action, offer=replace(action.offer, likeliest=False))
        if action.id in warnings
        else action
        for action in actions
    ]


def _is_way_on(offer: Offer) -> bool:
    """An errand in a closed menu, after which the same question stands, is none."""
    return not (offer.ask_again and offer.menu) or offer.unfolded


def _all_in_menus(actions: Sequence[Action]) -> bool:
    return all(action.offer.menu for action in actions)


def _has_button(offer: Offer) -> bool:
    return not offer.menu and (offer.target is None or offer.target.with_button)


def buttons(
    style: str,
    actions: Sequence[Action],
    cast: Cast,
    warnings: Warnings = _NO_WARNINGS,
    name_seat: bool = False,
) -> str:
    """`style` names one of the template's macros."""
    html = []
    for action in actions:
        offer = action.offer
        label = phrase_html(offer.label, cast)
        if name_seat:
            label = cast[offer.seat] + ": " + label
        warning = warnings.get(action.id, "")
        blank = _button(
            style, label, offer.about, offer.odds, offer.likeliest, offer.keeps, warning
        )
        html.append(blank.replace(_BLANK, action.id))
    return "".join(html)


@lru_cache(maxsize=8192)
def _button(
    style: str,
    label: Markup,
    about: str,
    odds: Fraction | None,
    likeliest: bool,
    keeps: tuple[int, ...] | None,
    warning: str,
) -> str:
    button = Button(Markup(_BLANK), label, about, odds, likeliest, keeps, warning)
    return macro(TEMPLATE, style, button)


@cache
def _undo() -> str:
    return macro(TEMPLATE, "undo", Markup(_BLANK))


def _menus(actions: Sequence[Action], cast: Cast, warnings: Warnings) -> str:
    by_menu: dict[str, list[Action]] = {}
    for action in actions:
        if action.offer.menu:
            by_menu.setdefault(action.offer.menu, []).append(action)
    html = []
    for name, listed in by_menu.items():
        blank = _menu(name, any(action.offer.unfolded for action in listed))
        html.append(blank.replace(_BLANK, buttons("listed", listed, cast, warnings)))
    return "".join(html)


@lru_cache(maxsize=1024)
def _menu(name: str, unfolded: bool) -> str:
    return macro(TEMPLATE, "menu", Menu(name, Markup(_BLANK), unfolded))


def marks(
    actions: Sequence[Action], spots: Mapping[str, Point], warnings: Warnings = _NO_WARNINGS
) -> str:
    html, pieces, first_piece = [], [], ""
    for action in actions:
        if not (target := action.offer.target):
            continue
        spot, piece, quiet = target.spot, target.piece, bool(action.offer.menu)
        route = [spots[on_the_way] for on_the_way in target.route]
        warning = warnings.get(action.id, "")
        mark = _mark(spot, spots[spot], piece, quiet, warning, target.cost, target.dear)
        html.append(_filled(mark, action, route))
        if target.either_way:
            other_way = _mark(piece, spots[piece], spot, quiet, warning)
            html.append(_filled(other_way, action, route[::-1]))
            pieces += [piece, spot]
        elif piece:
            pieces.append(piece)
            first_piece = first_piece or piece
    picks = [_pick(piece, spots[piece], piece == first_piece) for piece in dict.fromkeys(pieces)]
    return "".join(picks + html)


def _filled(mark: str, action: Action, route: list[Point]) -> str:
    return mark.replace(_BLANK, action.id).replace(_ROUTE_BLANK, svg_points(tuple(route)))


@lru_cache(maxsize=4096)
def _mark(
    spot: str, at: Point, piece: str, quiet: bool, warning: str, cost: str = "", dear: bool = False
) -> str:
    mark = Mark(Markup(_BLANK), spot, at, piece, Markup(_ROUTE_BLANK), quiet, cost, dear, warning)
    return macro(TEMPLATE, "mark", mark)


@lru_cache(maxsize=1024)
def _pick(piece: str, at: Point, first: bool) -> str:
    return macro(TEMPLATE, "pick", Pick(piece, at, first))


@lru_cache(maxsize=1024)
def _reasons(barred: tuple[Barred, ...]) -> str:
    return macro(TEMPLATE, "reasons", barred)
