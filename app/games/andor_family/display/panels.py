"""What is beside and over the board, as `panels.html` draws it."""

from collections.abc import Iterator

from msgspec import Struct

from app.engine.drawing import Region
from app.engine.parts import part, part_for_each
from app.games.andor_family.data.board import SPACES
from app.games.andor_family.data.cards import START_CARD, TASK_CARDS, TaskCard
from app.games.andor_family.display.board import Token, seen
from app.games.andor_family.display.weather import Approach, approach
from app.games.andor_family.queries.tasks import progress
from app.games.andor_family.view import View
from app.text.messages import Text


class ShownTask(Struct, frozen=True):
    card: TaskCard
    done: bool
    have: int = 0
    need: int = 0


class Quest(Struct, frozen=True):
    tasks: tuple[ShownTask, ...]
    bridge_open: bool
    cubs: int


class Danger(Struct, frozen=True):
    day: int
    dragon: Approach
    gor_at_the_gate: bool


class Story(Struct, frozen=True):
    story: Text
    tasks: tuple[TaskCard, ...]


class Secret(Struct, frozen=True):
    token: Token
    where: Text


def _quest(view: View) -> Iterator[Region]:
    shown = tuple(
        ShownTask(TASK_CARDS[task], True)
        if task in view.done
        else ShownTask(TASK_CARDS[task], False, *progress(view, task))
        for task in view.tasks
    )
    quest = Quest(shown, view.bridge_open, view.cubs)
    yield Region("quest", "quest", quest)
    yield Region("goal", "goal", quest)


def _danger(view: View) -> Iterator[Region]:
    danger = Danger(view.day, approach(view), 1 in view.gors)
    yield Region("danger", "danger", danger)
    yield Region("flight", "flight", danger)


def _glimpsed(view: View) -> list[list[str]]:
    # Heroes change with every move, so only one who has looked at something is read.
    if not view.looked:
        return [[]]
    lookers = set().union(*view.looked.values())
    seats = [seat for seat in view.seats if seat in lookers]
    return [[space for seat in seats for space in view.heroes[seat].glimpses]]


def _secrets(view: View, glimpsed: list[str]) -> Iterator[Region]:
    spaces = list(dict.fromkeys(glimpsed))
    if view.memory_aid:
        # The board marks them all, and the story tells what the telescope showed.
        spaces = [space for space in spaces[-1:] if space not in view.fog]
    secrets = (Secret(seen(view, space), SPACES[space].name) for space in spaces)
    yield Region("secrets", "secrets", tuple(secrets))


def _start_card(view: View) -> Iterator[Region]:
    story = None
    if view.day == 1 and view.turns <= _turns_before_own(view):
        story = Story(START_CARD, tuple(TASK_CARDS[task] for task in view.tasks))
    yield Region("start-card", "start_card", story)


def _turns_before_own(view: View) -> int:
    """The start card lies open for each seat until it has moved, however quick the bots are."""
    if view.day > 1 or any(hero.asleep for hero in view.heroes):
        return 0
    return min(((seat - view.marker) % len(view.heroes) for seat in view.seats), default=0)


PARTS = (
    part(_quest),
    part(_danger),
    part_for_each(_glimpsed, _secrets),
    part(_start_card),
)
