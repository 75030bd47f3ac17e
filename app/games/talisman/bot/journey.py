"""Where a character is bound, and how much nearer each space would bring them."""

from functools import cache
from statistics import fmean
from typing import NamedTuple

from app.engine.odds import D6
from app.games.talisman.bot.outlook import Outlook
from app.games.talisman.data import board
from app.games.talisman.data.board import region_of
from app.games.talisman.data.cards import TALISMAN_CARD
from app.games.talisman.data.quests import JOURNEYS
from app.games.talisman.data.terms import Alignment, Asset, Power, Region

VILLAGE, CHAPEL, CASTLE = "O1", "O7", "M16"
CROSSING_TURNS = 5.0
SWEEPS = 40
URGENT, KEEN, MILD = 3.0, 1.5, 0.7
"""Points for each turn saved."""
NEARLY_READY = 0.35
LOW_LIFE = 2
A_MATCH_FOR_THE_SENTINEL = 7


class Errand(NamedTuple):
    spaces: tuple[str, ...]
    """Any of them will do."""
    urgency: float
    passing: bool = False
    """It is enough to get there with a step to spare."""


def distance(one: str, other: str) -> int:
    """Round the ring that both are on."""
    gap = abs(int(one[1:]) - int(other[1:]))
    return min(gap, board.RING_SIZES[one[0]] - gap)


@cache
def _turns_by_distance(ring_size: int, passing: bool, faces: tuple[int, ...]) -> list[float]:
    """The mean number of turns to a goal, choosing the better way after each roll."""
    turns = [0.0] * ring_size

    def after(gap: int, roll: int) -> float:
        if (roll > gap) if passing else (roll == gap):
            return 0.0
        return min(turns[gap - roll], turns[(gap + roll) % ring_size])

    gaps = [min(ahead, ring_size - ahead) for ahead in range(ring_size)]
    for _ in range(SWEEPS):
        turns = [1 + fmean([after(gap, roll) for roll in faces]) for gap in gaps]
    return turns if passing else [0.0, *turns[1:]]


@cache
def turns_to(space: str, goal: str, passing: bool, faces: tuple[int, ...]) -> float:
    if board.is_inner(space):
        return 0.0 if passing else CROSSING_TURNS + turns_to(board.PORTAL, goal, passing, faces)
    if region_of(space) is region_of(goal):
        return _turns_by_distance(board.RING_SIZES[goal[0]], passing, faces)[distance(space, goal)]
    near, far = board.SENTINEL, board.BRIDGE_HEAD
    if region_of(space) is Region.MIDDLE:
        near, far = far, near
    to_bridge = turns_to(space, near, True, faces)
    return to_bridge + CROSSING_TURNS + turns_to(far, goal, passing, faces)


def _healers(outlook: Outlook) -> tuple[str, ...]:
    me = outlook.me
    welcome = me.alignment is Alignment.GOOD or (me.alignment is Alignment.NEUTRAL and me.gold)
    paid = (VILLAGE, board.CITY, CASTLE) if me.gold else ()
    return (*paid, CHAPEL) if welcome else paid


def _talisman_sources(outlook: Outlook) -> tuple[str, ...]:
    view = outlook.view
    in_stock = view.stock[TALISMAN_CARD] > 0
    lying = tuple(
        space
        for space, card in view.board_cards()
        if (card.type_id == TALISMAN_CARD or (card.type_id == "hermit" and in_stock))
        and not board.is_inner(space)
    )
    has_work = in_stock and (view.quests or not view.rules.quest_cards)
    return (*lying, board.WARLOCK) if has_work else lying


def errand(outlook: Outlook) -> Errand | None:
    me = outlook.me
    if me.toad:
        return None
    if outlook.has_talisman and not me.quest and outlook.readiness >= 1:
        return Errand((board.PORTAL,), URGENT, passing=True)
    if me.life <= LOW_LIFE and (healers := _healers(outlook)):
        return Errand(healers, KEEN if me.life == 1 else MILD)
    if me.quest:
        ends = tuple(space for space, quest in JOURNEYS.items() if quest is me.quest)
        return Errand(ends, KEEN) if ends else None
    if outlook.has(Power.SLOW):
        # The Poltergeist stays behind at the river, so any goal on the far bank will do.
        outside = region_of(me.space) is Region.OUTER
        by_ferry = outside and outlook.might[Asset.STRENGTH] < A_MATCH_FOR_THE_SENTINEL
        return Errand((board.TAVERN if by_ferry else CASTLE if outside else CHAPEL,), KEEN)
    wants_talisman = not outlook.has_talisman and outlook.readiness >= NEARLY_READY
    if wants_talisman and (sources := _talisman_sources(outlook)):
        return Errand(sources, URGENT if outlook.readiness >= 1 else MILD)
    return None


def progress(outlook: Outlook, space: str) -> float:
    """The worth of being there rather than here."""
    bound = errand(outlook)
    if bound is None:
        return 0.0
    faces = (1,) if outlook.has(Power.SLOW) else tuple(D6)

    def turns(start: str) -> float:
        return min(turns_to(start, goal, bound.passing, faces) for goal in bound.spaces)

    return bound.urgency * (turns(outlook.me.space) - turns(space))


def crossing(outlook: Outlook) -> float:
    """The worth of a free way over the river."""
    return max(
        (progress(outlook, space) for space in board.opposite(outlook.me.space)), default=0.0
    )
