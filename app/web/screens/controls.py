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
from app.engine.offers import Barred, Menu, Offer
from app.engine.seats import Seat
from app.text.languages import Language
from app.text.messages import Text
from app.web.render.fragments import Fragment, finished
from app.web.render.layers import Layer
from app.web.render.pictures import svg_points
from app.web.render.templating import macro
from app.web.render.text import Cast, text_html
from app.web.screens.stakes import warnings_for

TEMPLATE = "regions/controls.html"

_BLANK, _ROUTE_BLANK = "<id>", "<route>"
"""No text that has been escaped can hold these."""

Warnings = Mapping[str, Text]
_NO_WARNINGS: Warnings = MappingProxyType({})


class Button(Struct, frozen=True):
    id: str
    label: Markup
    about: Text | None
    odds: Fraction | None
    likeliest: bool
    keeps: tuple[int, ...] | None
    warning: Text | None


class ShownMenu(Struct, frozen=True):
    menu: Menu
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
    cost: Text | None
    dear: bool
    warning: Text | None


class Pick(Struct, frozen=True):
    piece: str
    at: Point
    first: bool


def layer(
    match: AnyMatch,
    view: object,
    seats: frozenset[Seat],
    cast: Cast,
    may_suggest: bool,
    language: Language,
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
    on_board = marks(actions, match.game.display.spots(view), language, warnings)
    on_board += _reasons(barred, language)
    return Layer(
        {
            **idle(aids).regions,
            "buttons": finished(buttons("choice", plain, cast, language, warnings)),
            "menus": finished(_menus(actions, cast, language, warnings)),
            "undo": finished(_undo(language).replace(_BLANK, undo) if undo else ""),
            "listing": finished(
                buttons("listed", listed, cast, language, warnings, name_seat=several)
            ),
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
    language: Language,
    warnings: Warnings = _NO_WARNINGS,
    name_seat: bool = False,
) -> str:
    """`style` names one of the template's macros."""
    html = []
    for action in actions:
        offer = action.offer
        label = text_html(offer.label, language, cast)
        if name_seat:
            label = cast[offer.seat] + ": " + label
        warning = warnings.get(action.id)
        blank = _button(
            style, label, offer.about, offer.odds, offer.likeliest, offer.keeps, warning, language
        )
        html.append(blank.replace(_BLANK, action.id))
    return "".join(html)


@lru_cache(maxsize=8192)
def _button(
    style: str,
    label: Markup,
    about: Text | None,
    odds: Fraction | None,
    likeliest: bool,
    keeps: tuple[int, ...] | None,
    warning: Text | None,
    language: Language,
) -> str:
    button = Button(Markup(_BLANK), label, about, odds, likeliest, keeps, warning)
    return macro(TEMPLATE, style, button, language)


@cache
def _undo(language: Language) -> str:
    return macro(TEMPLATE, "undo", Markup(_BLANK), language)


def _menus(actions: Sequence[Action], cast: Cast, language: Language, warnings: Warnings) -> str:
    by_menu: dict[Menu, list[Action]] = {}
    for action in actions:
        if action.offer.menu:
            by_menu.setdefault(action.offer.menu, []).append(action)
    html = []
    for menu, listed in by_menu.items():
        blank = _menu(menu, any(action.offer.unfolded for action in listed), language)
        html.append(blank.replace(_BLANK, buttons("listed", listed, cast, language, warnings)))
    return "".join(html)


@lru_cache(maxsize=1024)
def _menu(menu: Menu, unfolded: bool, language: Language) -> str:
    return macro(TEMPLATE, "menu", ShownMenu(menu, Markup(_BLANK), unfolded), language)


def marks(
    actions: Sequence[Action],
    spots: Mapping[str, Point],
    language: Language,
    warnings: Warnings = _NO_WARNINGS,
) -> str:
    html, pieces, first_piece = [], [], ""
    for action in actions:
        if not (target := action.offer.target):
            continue
        spot, piece, quiet = target.spot, target.piece, bool(action.offer.menu)
        route = [spots[on_the_way] for on_the_way in target.route]
        warning = warnings.get(action.id)
        mark = _mark(spot, spots[spot], piece, quiet, warning, language, target.cost, target.dear)
        html.append(_filled(mark, action, route))
        if target.either_way:
            other_way = _mark(piece, spots[piece], spot, quiet, warning, language)
            html.append(_filled(other_way, action, route[::-1]))
            pieces += [piece, spot]
        elif piece:
            pieces.append(piece)
            first_piece = first_piece or piece
    picks = [
        _pick(piece, spots[piece], piece == first_piece, language)
        for piece in dict.fromkeys(pieces)
    ]
    return "".join(picks + html)


def _filled(mark: str, action: Action, route: list[Point]) -> str:
    return mark.replace(_BLANK, action.id).replace(_ROUTE_BLANK, svg_points(tuple(route)))


@lru_cache(maxsize=4096)
def _mark(
    spot: str,
    at: Point,
    piece: str,
    quiet: bool,
    warning: Text | None,
    language: Language,
    cost: Text | None = None,
    dear: bool = False,
) -> str:
    mark = Mark(Markup(_BLANK), spot, at, piece, Markup(_ROUTE_BLANK), quiet, cost, dear, warning)
    return macro(TEMPLATE, "mark", mark, language)


@lru_cache(maxsize=1024)
def _pick(piece: str, at: Point, first: bool, language: Language) -> str:
    return macro(TEMPLATE, "pick", Pick(piece, at, first), language)


@lru_cache(maxsize=1024)
def _reasons(barred: tuple[Barred, ...], language: Language) -> str:
    return macro(TEMPLATE, "reasons", barred, language)
