"""A view, cut into the regions that `pieces.html` and `panels.html` draw."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from app.engine.drawing import Point, Region
from app.engine.phrases import Term
from app.games.andor_family import goals
from app.games.andor_family.data.board import (
    BRIDGE_HOUSE,
    CAVES,
    GOR_SPACES,
    RIETBURG,
    SPACES,
    WATCHTOWER,
    WELLS,
    gor_space,
    gors_on_cloud,
)
from app.games.andor_family.data.cards import START_CARD, TASK_CARDS, TaskCard
from app.games.andor_family.data.heroes import DIE_ICONS, ROLES, letter_for
from app.games.andor_family.data.tokens import POTION, REKA, MineToken, Thing
from app.games.andor_family.rules import gors, tasks
from app.games.andor_family.scenery import cloud_at
from app.games.andor_family.state import IN_RESERVE, Battle, Hero, HeroDie, RedDie
from app.games.andor_family.view import View, knows

CENTRES = {space.id: space.at for space in SPACES.values()}
PORTRAITS = {role.id: role.portrait for role in ROLES}

HERO_PLACE = Point(-22, 14)
HERO_PLACES = {RIETBURG: Point(-14, 44)} | dict.fromkeys((*GOR_SPACES, *CAVES), Point(-34, -2))
"""Where a hero would otherwise hide the castle, a Gor or the troll."""
HERO_SPREAD = (
    (Point(0, 0),),
    (Point(-8, -16), Point(26, 14)),
    (Point(-8, -26), Point(-4, 16), Point(38, 18)),
    (Point(-8, -28), Point(34, -26), Point(-8, 16), Point(34, 18)),
)
"""Where the heroes on one space stand, by how many they are."""


class Token(NamedTuple):
    """A token on a space. `face` is None while the viewer does not know it."""

    space: str
    at: Point
    face: Term | None = None
    note: str = ""
    veiled: bool = False
    """Not every seat on this device knows it, so it is shown only on a tap."""


class ShownHero(NamedTuple):
    piece: str
    kind: str
    portrait: str
    about: str
    space: str
    at: Point
    asleep: bool
    active: bool


class ShownGor(NamedTuple):
    piece: str
    space: str
    at: Point
    on_board: bool


class Slots(NamedTuple):
    at: Point
    number: int
    filled: tuple[str, ...]
    """The colour of each filled slot."""
    open: int
    fort: Token | None


class Landmarks(NamedTuple):
    wells: tuple[Token, ...]
    reka: Token | None
    troll: Token | None
    mart: Token | None
    beacon: Token
    wood_burnt: int
    torches: int


class Pile(NamedTuple):
    space: str
    at: Point
    things: tuple[tuple[Term, int], ...]


class Sheet(NamedTuple):
    seat: int
    kind: str
    portrait: str
    discs: int
    most_discs: int
    dice: int
    most_dice: int
    hourglass: bool | None
    """Whether it is charged, if this hero has it."""
    bag: tuple[tuple[Term, int], ...]
    asleep: bool
    has_marker: bool


class ShownTask(NamedTuple):
    card: TaskCard
    done: bool
    have: int = 0
    need: int = 0


class Quest(NamedTuple):
    tasks: tuple[ShownTask, ...]
    bridge_open: bool
    cubs: int


class Danger(NamedTuple):
    day: int
    cloud: int
    gor_at_the_gate: bool
    new_gors: int


class Story(NamedTuple):
    story: str
    tasks: tuple[TaskCard, ...]


class Die(NamedTuple):
    tone: str
    name: str
    icon: str


def spots(view: View) -> dict[str, Point]:
    return CENTRES


def regions(view: View) -> Iterator[Region]:
    yield from _tokens(view)
    yield from _pieces(view)
    yield Region(
        "slots", "slots", tuple(_slots(view, space) for space in GOR_SPACES), on_board=True
    )
    yield Region("landmarks", "landmarks", _landmarks(view), on_board=True)
    yield Region("piles", "piles", _piles(view), on_board=True)
    flags = tuple(
        Token(goal.space, CENTRES[goal.space], goal.term, goal.note) for goal in goals.flags(view)
    )
    yield Region("flags", "flags", flags, on_board=True)

    for hero in view.heroes:
        yield Region(f"sheet-{hero.seat}", "sheet", _sheet(view, hero))
    own = view.hero if view.active in view.seats or not view.seats else view.heroes[view.seats[0]]
    yield Region("own-sheet", "own_sheet", _sheet(view, own))
    yield Region("quest", "quest", _quest(view))
    yield Region(
        "danger",
        "danger",
        Danger(view.day, view.dragon, 1 in view.gors, gors_on_cloud(view.dragon)),
    )
    yield Region("dice", "dice", tuple(_die(die) for die in view.tray))
    yield Region("secrets", "secrets", _secrets(view))
    story = Story(START_CARD, tuple(TASK_CARDS[task] for task in view.tasks))
    yield Region(
        "start-card", "start_card", story if view.turns <= _turns_before_own(view) else None
    )


def _turns_before_own(view: View) -> int:
    """The start card lies open for each seat until it has moved, however quick the bots are."""
    if view.day > 1 or any(hero.asleep for hero in view.heroes):
        return 0
    return min(((seat - view.marker) % len(view.heroes) for seat in view.seats), default=0)


def seen(view: View, space: str) -> Token:
    face, note = None, ""
    if fog := view.fog.get(space):
        face, note = fog.term, f"for space {fog.gor_number}" if fog.gor_number else ""
    elif found := view.mine.get(space):
        face = found.term
    elif addressee := view.letters.get(space):
        face = letter_for(addressee)
    veiled = face is not None and not all(knows(view, seat, space) for seat in view.seats)
    return Token(space, CENTRES[space], face, note, veiled)


@cache
def _plain_meadow(space: str, fogged: bool) -> Region:
    return Region(space, "fog", Token(space, CENTRES[space]) if fogged else None, on_board=True)


def _tokens(view: View) -> Iterator[Region]:
    # A region for each fog space: lifting one fog must not send all the others again.
    for space in goals.MEADOWS:
        if view.fog.get(space):
            yield Region(space, "fog", seen(view, space), on_board=True)
        else:
            yield _plain_meadow(space, fogged=space in view.fog)
    yield Region("mine", "mine", tuple(seen(view, space) for space in view.mine), on_board=True)
    yield Region(
        "letters", "letters", tuple(seen(view, space) for space in view.letters), on_board=True
    )


def _secrets(view: View) -> tuple[Token, ...]:
    spaces = dict.fromkeys(space for seat in view.seats for space in view.heroes[seat].glimpses)
    # With the memory aid, what the telescope showed is plain to see on the board.
    private = (space for space in spaces if not (view.memory_aid and space in view.fog))
    return tuple(seen(view, space)._replace(note=SPACES[space].name) for space in private)


def _pieces(view: View) -> Iterator[Region]:
    yield Region("dragon", "dragon", (view.dragon, cloud_at(view.dragon)), on_board=True)
    for figure, number in enumerate(view.gors):
        space = RIETBURG if number == IN_RESERVE else gor_space(number)
        shown = ShownGor(gors.piece(figure), space, CENTRES[space], number != IN_RESERVE)
        yield Region(shown.piece, "gor", shown, on_board=True)
    for hero in view.heroes:
        together = [other.seat for other in view.heroes if other.space == hero.space]
        offset = HERO_SPREAD[len(together) - 1][together.index(hero.seat)]
        place = HERO_PLACES.get(hero.space, HERO_PLACE)
        at = CENTRES[hero.space].shifted(place).shifted(offset)
        standing = ShownHero(
            hero.piece,
            hero.kind,
            PORTRAITS[hero.role],
            hero.board.about,
            hero.space,
            at,
            hero.asleep,
            hero.seat == view.active,
        )
        yield Region(hero.piece, "hero", standing, on_board=True)


def _slots(view: View, space: str) -> Slots:
    battle = view.battles.get(space, Battle())
    filled = (*(view.heroes[seat].kind.value for seat in battle.dice), *("token",) * battle.tokens)
    fort = Token(space, CENTRES[space]) if space in view.forts else None
    return Slots(CENTRES[space], SPACES[space].number, filled, view.open_slots(space), fort)


def water_in(view: View, well: str) -> str:
    if well in view.full_wells:
        return "full"
    return "dirty" if well in view.dirty_wells else "empty"


def _landmarks(view: View) -> Landmarks:
    return Landmarks(
        wells=tuple(Token(space, CENTRES[space], note=water_in(view, space)) for space in WELLS),
        reka=Token(view.reka, CENTRES[view.reka], REKA) if view.reka else None,
        troll=Token(view.troll, CENTRES[view.troll]) if view.troll else None,
        mart=None if view.bridge_open else Token(BRIDGE_HOUSE, CENTRES[BRIDGE_HOUSE]),
        beacon=Token(WATCHTOWER, CENTRES[WATCHTOWER]),
        wood_burnt=view.wood_burnt,
        torches=view.torches_on_sale,
    )


def _counted(things: list[Thing]) -> tuple[tuple[Term, int], ...]:
    return tuple((thing.term, count) for thing, count in sorted(Counter(things).items()))


def _piles(view: View) -> tuple[Pile, ...]:
    return tuple(
        Pile(space, CENTRES[space], _counted(view.ground[space])) for space in sorted(view.ground)
    )


def _sheet(view: View, hero: Hero) -> Sheet:
    keepsakes = (
        (MineToken.CUB.term, hero.cubs),
        (letter_for(hero.kind), int(hero.has_letter)),
        (POTION, int(hero.has_potion)),
        (
            Term("coat of arms", "checked-shield", hero.kind),
            int(bool(view.troll) and not hero.faced_troll),
        ),
    )
    bag = _counted([thing for thing in hero.bag if thing is not Thing.HOURGLASS])
    return Sheet(
        hero.seat,
        hero.kind,
        PORTRAITS[hero.role],
        hero.discs,
        hero.board.discs,
        view.dice_in_hand(hero),
        hero.board.dice,
        view.hourglass_charged if Thing.HOURGLASS in hero.bag else None,
        (*bag, *((term, count) for term, count in keepsakes if count)),
        hero.asleep,
        has_marker=hero.seat == view.marker,
    )


def _quest(view: View) -> Quest:
    shown = tuple(
        ShownTask(TASK_CARDS[task], True)
        if task in view.done
        else ShownTask(TASK_CARDS[task], False, *tasks.progress(view, task))
        for task in view.tasks
    )
    return Quest(shown, view.bridge_open, view.cubs)


def _die(die: HeroDie | RedDie) -> Die:
    if isinstance(die, RedDie):
        return Die("dragon", str(die.value), "")
    return Die(die.kind, die.face, DIE_ICONS.get(die.face, ""))
