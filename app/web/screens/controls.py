"""Where a viewer's offers go: the prompt, its menus, the list of all moves, and the board."""

from collections.abc import Mapping, Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from app.engine.drawing import Point, Region
from app.engine.match import Action, AnyMatch
from app.engine.offers import Barred, Menu, Offer
from app.engine.seats import Seat
from app.engine.stakes import Stake
from app.web.render.regions import Regions, ready_made
from app.web.render.templating import cached_macro
from app.web.screens import marks
from app.web.screens.buttons import TEMPLATE, Look, choice_attributes, with_seat
from app.web.screens.stakes import stakes_for

Stakes = Mapping[str, Stake]

NO_OFFERS = (
    *(ready_made(name, "") for name in ("menus", "tool-menus", "undo", "listing")),
    ready_made("marks", "", on_board=True),
)
_NO_ENDING = ready_made("ending", "")


class Aids(Struct, frozen=True):
    hint: bool = False
    listing: bool = False
    suggest: bool = False


class Offered(Struct):
    """All that a viewer's controls are drawn from."""

    actions: list[Action]
    undo: str | None
    several: bool
    """The viewer holds more than one seat."""
    awaited: frozenset[Seat]
    """Those of the viewer's seats that the game waits for."""
    may_suggest: bool
    stakes: Stakes
    barred: tuple[Barred, ...]
    spots: Mapping[str, Point]
    look: Look


class Controls:
    """One viewer's. Their side offers mostly stand while others move, and are drawn only once."""

    def __init__(self, seats: frozenset[Seat]) -> None:
        self._seats = seats
        self._offered: Offered | None = None
        self._regions: Regions = ()

    def regions(self, match: AnyMatch, view: object, look: Look, may_suggest: bool) -> Regions:
        seats = self._seats
        actions, undo = match.actions_of(seats), match.undo_id(seats)
        awaited = seats.intersection(match.waiting_for)
        if not (actions or undo):
            self._offered, self._regions = None, ()
            return _idle(bool(awaited), may_suggest)
        offered = Offered(
            actions,
            undo,
            len(seats) > 1,
            awaited,
            may_suggest,
            stakes_for(match, seats),
            match.prompt.barred if match.prompt and awaited else (),
            match.game.display.spots(view),
            look,
        )
        if offered != self._offered:
            self._offered, self._regions = offered, _drawn(offered)
        return self._regions


def _drawn(offered: Offered) -> Regions:
    look, stakes = offered.look, offered.stakes
    actions = _without_repeats(offered) if offered.several else offered.actions
    buttons = {each.id: look.button(each, stakes.get(each.id)) for each in actions}
    listing = _listing(offered, buttons)
    on_board = marks.html(actions, offered.spots, stakes, look)
    on_board += cached_macro(TEMPLATE, "reasons", offered.barred, look.language)
    return (
        _NO_ENDING,
        aids_region(Aids(bool(offered.awaited), bool(listing), offered.may_suggest)),
        ready_made("buttons", _choices(actions, stakes, look)),
        *_menus(actions, buttons, look),
        ready_made("undo", look.undo(offered.undo) if offered.undo else ""),
        ready_made("listing", listing),
        ready_made("marks", on_board, on_board=True),
    )


def aids_region(aids: Aids) -> Region:
    return Region("aids", "aids", aids, template=TEMPLATE)


@cache
def _idle(awaited: bool, may_suggest: bool) -> Regions:
    aids = Aids(hint=awaited, suggest=may_suggest)
    return (*NO_OFFERS, _NO_ENDING, ready_made("buttons", ""), aids_region(aids))


def _without_repeats(offered: Offered) -> list[Action]:
    """Seats on one device often hold the same offer. The seat that is waited for keeps it."""
    kept: dict[object, Action] = {}
    for action in sorted(offered.actions, key=lambda each: each.offer.seat not in offered.awaited):
        offer = action.offer
        kept.setdefault((offer.label, offer.target, offer.menu), action)
    return list(kept.values())


def _listing(offered: Offered, buttons: Mapping[str, str]) -> str:
    """All moves. A mark's preview, a hint and a suggestion take their words from here."""
    actions, stakes, look = offered.actions, offered.stakes, offered.look
    if offered.several:
        return "".join([look.button(with_seat(each), stakes.get(each.id)) for each in actions])
    # For someone who waits, a list would mostly repeat their menus, and be sent as often.
    if not offered.awaited and all(action.offer.menu for action in actions):
        return ""
    return "".join(buttons.values())


def _safety_first(actions: Sequence[Action], stakes: Stakes) -> Sequence[Action]:
    """No action with stakes is the prominent one while there is a safe way on."""
    if not stakes or all(action.id in stakes for action in actions if _is_way_on(action.offer)):
        return actions
    return [
        replace(action, offer=replace(action.offer, likeliest=False))
        if action.id in stakes
        else action
        for action in actions
    ]


def _is_way_on(offer: Offer) -> bool:
    """False for a side action in a closed menu, since the same question is asked after it."""
    return not (offer.ask_again and offer.menu) or offer.unfolded


def _choices(actions: Sequence[Action], stakes: Stakes, look: Look) -> str:
    """The buttons that stand in the prompt itself."""
    html = []
    for action in _safety_first(actions, stakes):
        offer = action.offer
        if not offer.menu and (offer.target is None or offer.target.with_button):
            html.append(look.button(action, stakes.get(action.id), choice_attributes(offer)))
    return "".join(html)


def _menus(actions: Sequence[Action], buttons: Mapping[str, str], look: Look) -> Regions:
    by_menu: dict[Menu, list[Action]] = {}
    for action in actions:
        if menu := action.offer.menu:
            by_menu.setdefault(menu, []).append(action)
    choices: list[str] = []
    tools: list[str] = []
    for menu, held in by_menu.items():
        unfolded = any(action.offer.unfolded for action in held)
        attributes = 'class="menu unfolded" data-unfolded open' if unfolded else 'class="menu"'
        listing = "".join([buttons[action.id] for action in held])
        place = tools if menu.icon and not unfolded else choices
        place.append(
            f'<details id="menu-{menu.id}" data-menu {attributes}>{look.summary(menu, unfolded)}'
            f'<div class="card listing" data-scrolls>{listing}</div></details>'
        )
    return ready_made("menus", "".join(choices)), ready_made("tool-menus", "".join(tools))
