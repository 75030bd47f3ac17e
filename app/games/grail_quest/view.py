"""GQ-3: what may be known. No player knows more than a spectator."""

from msgspec.structs import replace

from app.engine.seats import Seat
from app.engine.views import public_fields
from app.games.grail_quest.data.counters import COUNTERS
from app.games.grail_quest.data.types import Back
from app.games.grail_quest.queries.piles import face_down, unknown
from app.games.grail_quest.state import Public, State


class View(Public, kw_only=True):
    seats: tuple[Seat, ...]
    covered: dict[str, list[Back]]
    """By space."""
    remembered: dict[str, list[str]]
    """By space, those of the covered counters that everyone saw being laid there."""
    unexplored: list[list[Back]]
    """By cell, the counters on a face-down tile."""
    bag: int


def _backs(counters: list[str]) -> list[Back]:
    return [COUNTERS[counter].back for counter in counters]


def _remembered(state: State) -> dict[str, list[str]]:
    if not state.remembered:
        return {}
    piles = {
        space: [counter for counter in state.covered[space] if counter in state.remembered]
        for space in sorted(state.covered)
    }
    return {space: pile for space, pile in piles.items() if pile}


def public_view(state: State) -> View:
    return View(
        **public_fields(state, Public),
        seats=(),
        covered={space: _backs(state.covered[space]) for space in sorted(state.covered)},
        remembered=_remembered(state),
        unexplored=[_backs(counters) for counters in state.unexplored],
        bag=len(state.bag),
    )


def private_view(view: View, state: State, seats: frozenset[Seat]) -> View:
    return replace(view, seats=tuple(sorted(seats)))


def open_view(state: State) -> View:
    spaces = sorted({*state.covered, *state.face_up})
    piles = {space: state.covered.get(space, []) + state.lying_at(space) for space in spaces}
    return replace(public_view(state), covered={}, remembered={}, face_up=piles)


def forget(state: State, seats: frozenset[Seat]) -> None:
    """No seat knows more than another. Each unknown counter keeps only its back."""
    for back in Back:
        in_order = iter(sorted(unknown(state, back)))
        for pile in face_down(state):
            for index, counter in enumerate(pile):
                if COUNTERS[counter].back is back and counter not in state.remembered:
                    pile[index] = next(in_order)
    for names in (state.bag, state.unseen_tiles, state.unseen_sites):
        names.sort()
    for rewards in (state.riddle_rewards, state.abbey_rewards):
        rewards.sort(key=repr)
