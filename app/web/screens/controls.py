"""Offers as buttons, and as marks on the board."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from app.engine.drawing import Point
from app.engine.match import Action
from app.engine.offers import Barred, Offer
from app.web.templating import Cast, phrase_html


class Button(NamedTuple):
    id: str
    label: Markup
    about: str
    odds: Fraction | None
    likeliest: bool
    keeps: tuple[int, ...] | None


class Menu(NamedTuple):
    name: str
    buttons: tuple[Button, ...]
    unfolded: bool


class Mark(NamedTuple):
    id: str
    spot: str
    at: Point
    piece: str
    route: tuple[Point, ...]
    quiet: bool
    cost: str = ""


class Pick(NamedTuple):
    piece: str
    at: Point


class Marks(NamedTuple):
    marks: tuple[Mark, ...]
    picks: tuple[Pick, ...]
    first_pick: str
    barred: tuple[Barred, ...]


def button(action: Action, cast: Cast, name_seat: bool = False) -> Button:
    offer = action.offer
    label = phrase_html(offer.label, cast)
    if name_seat:
        label = Markup("{}: {}").format(cast[offer.seat], label)
    return Button(action.id, label, offer.about, offer.odds, offer.likeliest, offer.keeps)


def without_repeats(actions: Sequence[Action], awaited: Sequence[int]) -> list[Action]:
    """Seats on one device often hold the same offer. The seat that is waited for keeps it."""
    kept: dict[object, Action] = {}
    for action in sorted(actions, key=lambda action: action.offer.seat not in awaited):
        offer = action.offer
        kept.setdefault((offer.label, offer.target, offer.menu), action)
    return list(kept.values())


def buttons(actions: Sequence[Action], cast: Cast) -> tuple[Button, ...]:
    plain = (action for action in actions if _has_button(action.offer))
    return tuple(button(action, cast) for action in plain)


def _has_button(offer: Offer) -> bool:
    return not offer.menu and (offer.target is None or offer.target.with_button)


def menus(actions: Sequence[Action], cast: Cast) -> tuple[Menu, ...]:
    by_menu: dict[str, list[Button]] = {}
    for action in actions:
        if action.offer.menu:
            by_menu.setdefault(action.offer.menu, []).append(button(action, cast))
    unfolded = {action.offer.menu for action in actions if action.offer.unfolded}
    return tuple(Menu(name, tuple(listed), name in unfolded) for name, listed in by_menu.items())


def marks(
    actions: Sequence[Action], spots: Mapping[str, Point], barred: tuple[Barred, ...]
) -> Marks:
    shown = tuple(mark for action in actions for mark in _marks_for(action, spots))
    pieces = dict.fromkeys(mark.piece for mark in shown if mark.piece)
    targets = (action.offer.target for action in actions)
    first = next((t.piece for t in targets if t and t.piece and not t.either_way), "")
    return Marks(shown, tuple(Pick(piece, spots[piece]) for piece in pieces), first, barred)


def _marks_for(action: Action, spots: Mapping[str, Point]) -> Iterator[Mark]:
    if target := action.offer.target:
        route = tuple(spots[spot] for spot in target.route)
        quiet = bool(action.offer.menu)
        yield Mark(
            action.id, target.spot, spots[target.spot], target.piece, route, quiet, target.cost
        )
        if target.either_way:
            yield Mark(
                action.id, target.piece, spots[target.piece], target.spot, route[::-1], quiet
            )
