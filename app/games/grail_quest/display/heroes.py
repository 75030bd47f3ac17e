"""The heroes on the board, with their houses and flags."""

from collections.abc import Iterator

from msgspec import Struct

from app.engine.drawing import Point, Region
from app.engine.parts import part, part_for_each
from app.engine.roles import Role
from app.games.grail_quest.data.board import tile_of
from app.games.grail_quest.data.counters import TASKS
from app.games.grail_quest.data.heroes import ROLE_BY_ID
from app.games.grail_quest.display.board import Figure, spots
from app.games.grail_quest.display.faces import FACES, Face
from app.games.grail_quest.display.scenery.geometry import ON_TILE, TILE_CENTRE
from app.games.grail_quest.display.scenery.placing import flag_offset, hero_offset
from app.games.grail_quest.state import Hero
from app.games.grail_quest.view import View

HOUSE_GAP = 42


class Marker(Struct, frozen=True):
    """A hero's house, or the flag at the destination of one of his tasks."""

    space: str
    at: Point
    role: Role
    offset: Point
    task: Face | None = None


class Errands(Struct, frozen=True):
    seat: int
    role: str
    tasks: list[str]


class Pawn(Struct, frozen=True):
    figure: Figure
    role: Role
    stuck: bool


class Turn(Struct, frozen=True):
    seat: int
    space: str


def _homes(view: View) -> list[dict[str, str]]:
    return [{hero.role: hero.house for hero in view.heroes}]


def _houses(view: View, homes: dict[str, str]) -> Iterator[Region]:
    houses = []
    for role, space in homes.items():
        # In the lower left of a tile, a house on the right would hide the name of its landmark.
        at = ON_TILE[space]
        side = -1 if at.x < TILE_CENTRE.x and at.y > TILE_CENTRE.y else 1
        offset = Point(side * HOUSE_GAP, 14)
        houses.append(Marker(space, spots(view)[space], ROLE_BY_ID[role], offset))
    yield Region("houses", "houses", tuple(houses), on_board=True)
    yield Region("pins", "pins", tuple(house.role for house in houses), on_board=True)


def _errands(view: View) -> list[Errands]:
    return [Errands(hero.seat, hero.role, hero.tasks) for hero in view.heroes]


def _flags(view: View, errands: Errands) -> Iterator[Region]:
    places, role = spots(view), ROLE_BY_ID[errands.role]
    flags = tuple(
        Marker(space, places[space], role, flag_offset(space), FACES[task])
        for task in errands.tasks
        if (space := TASKS[task].destination) in places
    )
    yield Region(f"flags-{errands.seat}", "flags", flags, on_board=True)


def _pawns(view: View) -> Iterator[Region]:
    for hero in view.heroes:
        figure = Figure(hero.piece, hero.space, _standing(view, hero))
        pawn = Pawn(figure, ROLE_BY_ID[hero.role], bool(hero.passage_to))
        yield Region(figure.piece, "hero", pawn, on_board=True)
    yield Region("turn", "turn", Turn(view.active, view.hero.space), on_board=True)


def _standing(view: View, hero: Hero) -> Point:
    company = [
        other.seat
        for other in view.heroes
        if other.space == hero.space and other.passage_to == hero.passage_to
    ]
    rank = company.index(hero.seat)
    by_counter = hero.space in view.face_up or hero.space in view.covered
    site = view.site if tile_of(view.site) == tile_of(hero.space) else None
    offset = hero_offset(hero.space, rank, hero.passage_to, by_counter, site)
    return spots(view)[hero.space].shifted(offset)


PARTS = (
    part_for_each(_homes, _houses),
    part_for_each(_errands, _flags),
    part(_pawns),
)
