"""AF-2 to AF-6, and what each task puts on the board."""

from collections.abc import Iterable
from typing import TypeVar

from app.engine.chance import Chance
from app.engine.game import Setup
from app.engine.options import ON, TIPS, parts_of
from app.engine.steps import Step
from app.games.andor_family import options
from app.games.andor_family.data import board
from app.games.andor_family.data.board import Kind
from app.games.andor_family.data.cards import (
    BASKET_SPACES,
    CHALLENGES,
    FORT_SPACES,
    RANDOM_CHALLENGES,
    Task,
)
from app.games.andor_family.data.heroes import HERO_BOARDS, RED_DIE, HeroKind
from app.games.andor_family.data.lessons import FOR_EACH_HERO, FOR_THE_TABLE
from app.games.andor_family.data.tokens import (
    BOOKS,
    FOG_TOKENS,
    GOR_FIGURES,
    MINE_TOKENS,
    PLANTS,
    Thing,
)
from app.games.andor_family.rules import day
from app.games.andor_family.state import IN_RESERVE, Hero, State

FaceT = TypeVar("FaceT")


def set_up(setup: Setup) -> tuple[State, Step[State]]:
    heroes = []
    for seat, role in enumerate(setup.roles):
        kind = HeroKind(role.kind)
        heroes.append(Hero(seat, kind, role.id, HERO_BOARDS[kind].discs))
    highest = len(board.GOR_SPACES)
    first = setup.first_seat()
    tips = setup.options[TIPS.name] == ON
    state = State(
        heroes=heroes,
        active=first,
        marker=first,
        dragon=board.START_CLOUD[setup.seats]
        + options.HEAD_START[setup.options[options.DIFFICULTY.name]],
        gors=[
            highest - figure if figure < setup.seats else IN_RESERVE
            for figure in range(GOR_FIGURES)
        ],
        tasks=_tasks(setup),
        memory_aid=setup.options[options.MEMORY_AID.name] == ON,
        table_lessons=list(FOR_THE_TABLE) if tips else [],
        hero_lessons=[list(FOR_EACH_HERO) if tips else [] for _ in heroes],
        fog=_deal(setup.chance, FOG_TOKENS, Kind.MEADOW),
        mine=_deal(setup.chance, MINE_TOKENS, Kind.GALLERY),
    )
    for task in state.tasks:
        _prepare(state, task, setup.chance)
    return state, day.ReadStartCard()


def _tasks(setup: Setup) -> list[Task]:
    challenge = setup.options[options.CHALLENGE.name]
    if challenge in CHALLENGES:
        return [Task(number) for number in CHALLENGES[challenge]]
    if challenge in RANDOM_CHALLENGES:
        return sorted(setup.chance.shuffled("task cards", Task)[: RANDOM_CHALLENGES[challenge]])
    return sorted(Task(int(number)) for number in parts_of(setup.options[options.TASKS.name]))


def _deal(chance: Chance, tokens: Iterable[FaceT], kind: Kind) -> dict[str, FaceT]:
    return dict(zip(board.spaces_of(kind), chance.shuffled(f"{kind} tokens", tokens), strict=True))


def _prepare(state: State, task: Task, chance: Chance) -> None:
    match task:
        case Task.PLANTS:
            state.plants = _deal(chance, PLANTS * 2, Kind.BUSH)
        case Task.FALCON:
            state.ground[board.BRIDGE_HOUSE] = [Thing.FALCON]
        case Task.FORTS:
            state.forts = list(FORT_SPACES)
        case Task.BASKETS:
            state.ground |= {space: [Thing.BASKET] for space in BASKET_SPACES}
        case Task.BOOKS:
            state.books = chance.shuffled("music books", BOOKS)[: len(state.heroes)]
        case Task.WELLS:
            state.full_wells, state.dirty_wells = [], list(board.WELLS)
        case Task.LETTERS:
            state.letters = _deal(chance, HeroKind, Kind.MESSENGER)
        case Task.TROLL:
            state.troll = board.CAVES[chance.pick("red die", RED_DIE) - 1]


def reshuffle(state: State, chance: Chance) -> None:
    state.books = chance.shuffled("music books", state.books)
