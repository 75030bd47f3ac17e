"""The tiles as they lie, and what stands on them."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from msgspec import Struct

from app.engine.drawing import Point, Region
from app.engine.parts import part, part_for_each
from app.engine.roles import Role
from app.games.grail_quest import land
from app.games.grail_quest.data.board import GRAIL_PIECE, TILES, WHITE_VILLAGE, tile_of
from app.games.grail_quest.data.counters import SHADE, TASKS
from app.games.grail_quest.data.heroes import ROLES
from app.games.grail_quest.data.types import Back
from app.games.grail_quest.data.wording import BACKS
from app.games.grail_quest.scenery.faces import FACES, Face
from app.games.grail_quest.scenery.flags import beside_a_counter, flag_offset
from app.games.grail_quest.scenery.geometry import ON_TILE, TILE_CENTRE, TILE_SIZE, corner_of
from app.games.grail_quest.scenery.tiles import DRAWN_TILES, DrawnTile
from app.games.grail_quest.state import Hero
from app.games.grail_quest.view import View

ROLE_BY_ID = {role.id: role for role in ROLES}
COVERS = {back: Face("", "", back, about) for back, about in BACKS.items()}
HERO_GAP = 34
"""Between heroes who share a space."""
HOUSE_GAP = 42


class Cell(Struct, frozen=True):
    spot: str
    corner: Point
    tile: DrawnTile | None
    backs: tuple[Back, ...]
    """Of the counters on a face-down tile."""
    cleared: bool
    """GQ-43: the Ranger has made a road of its passage."""
    size: Point = TILE_SIZE


class Pile(Struct, frozen=True):
    piece: str
    space: str
    at: Point
    faces: tuple[Face, ...]
    """From the bottom up. A covered counter has no name."""
    shade_trials: int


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


class Figure(Struct, frozen=True):
    piece: str
    space: str
    at: Point


class Pawn(Struct, frozen=True):
    figure: Figure
    role: Role
    active: bool
    stuck: bool


def spots(view: View) -> dict[str, Point]:
    return _spots_of(tuple(view.grid)) | {hero.piece: _standing(view, hero) for hero in view.heroes}


def _places(view: View) -> Mapping[str, Point]:
    return _spots_of(tuple(view.grid))


@lru_cache(maxsize=256)
def _spots_of(grid: tuple[str | None, ...]) -> dict[str, Point]:
    """Every cell, and the spaces of the face-up tiles."""
    found = {}
    for cell, letter in enumerate(grid):
        corner = corner_of(cell)
        found[land.cell_spot(grid, cell)] = corner.shifted(TILE_CENTRE)
        for space in TILES[letter].spaces if letter else ():
            found[space.id] = corner.shifted(ON_TILE[space.id])
    return found


def _cells(view: View, ranger_at_home: bool) -> Iterator[Region]:
    for cell, letter in enumerate(view.grid):
        shown = Cell(
            land.cell_spot(view.grid, cell),
            corner_of(cell),
            DRAWN_TILES[letter] if letter else None,
            tuple(view.unexplored[cell]),
            cleared=ranger_at_home and letter == tile_of(WHITE_VILLAGE),
        )
        yield Region(f"cell-{cell}", "cell", shown, on_board=True)


def _piles(view: View) -> Iterator[Region]:
    places = _places(view)
    by_tile: dict[str | None, list[Pile]] = {letter: [] for letter in view.grid}
    for space in sorted({*view.covered, *view.face_up}):
        backs, lying = tuple(view.covered.get(space, ())), tuple(view.face_up.get(space, ()))
        shade_trials = view.trials_against(SHADE) if SHADE in lying else 0
        by_tile[tile_of(space)].append(_pile(space, places[space], backs, lying, shade_trials))
    for cell, letter in enumerate(view.grid):
        yield Region(f"piles-{cell}", "piles", tuple(by_tile[letter]), on_board=True)


@lru_cache(maxsize=4096)
def _pile(
    space: str, at: Point, backs: tuple[Back, ...], lying: tuple[str, ...], shade_trials: int
) -> Pile:
    faces = [COVERS[back] for back in backs] + [FACES[counter] for counter in lying]
    return Pile(land.pile_piece(space), space, at, tuple(faces), shade_trials)


def _homes(view: View) -> list[dict[str, str]]:
    return [{hero.role: hero.house for hero in view.heroes}]


def _houses(view: View, homes: dict[str, str]) -> Iterator[Region]:
    houses = []
    for role, space in homes.items():
        # In the lower left of a tile, a house on the right would hide the name of its landmark.
        at = ON_TILE[space]
        side = -1 if at.x < TILE_CENTRE.x and at.y > TILE_CENTRE.y else 1
        offset = Point(side * HOUSE_GAP, 10)
        houses.append(Marker(space, _places(view)[space], ROLE_BY_ID[role], offset))
    yield Region("houses", "houses", tuple(houses), on_board=True)


def _errands(view: View) -> list[Errands]:
    return [Errands(hero.seat, hero.role, hero.tasks) for hero in view.heroes]


def _flags(view: View, errands: Errands) -> Iterator[Region]:
    places, role = _places(view), ROLE_BY_ID[errands.role]
    flags = tuple(
        Marker(space, places[space], role, flag_offset(space), FACES[task])
        for task in errands.tasks
        if (space := TASKS[task].destination) in places
    )
    yield Region(f"flags-{errands.seat}", "flags", flags, on_board=True)


def _grail(view: View) -> Iterator[Region]:
    at = _places(view).get(view.site)
    figure = Figure(GRAIL_PIECE, view.site, at) if at else None
    yield Region("grail", "grail", figure, on_board=True)


def _pawns(view: View) -> Iterator[Region]:
    for hero in view.heroes:
        figure = Figure(hero.piece, hero.space, _standing(view, hero))
        pawn = Pawn(figure, ROLE_BY_ID[hero.role], hero.seat == view.active, bool(hero.passage_to))
        yield Region(figure.piece, "hero", pawn, on_board=True)


def _standing(view: View, hero: Hero) -> Point:
    at = _places(view)[hero.space]
    company = [
        other.seat
        for other in view.heroes
        if other.space == hero.space and other.passage_to == hero.passage_to
    ]
    rank = company.index(hero.seat)
    if hero.passage_to:
        far = _places(view)[hero.passage_to]
        at = Point((at.x + far.x) // 2, (at.y + far.y) // 2)
    elif hero.space in view.face_up or hero.space in view.covered:
        aside = beside_a_counter(hero.space)
        at = at.shifted(aside)
        if aside.x:  # One below the other, as a row of them would hide the counter.
            return at.shifted(Point(0, rank * HERO_GAP))
    if len(company) == 1:
        return at
    from_middle = rank - (len(company) - 1) / 2
    return at.shifted(Point(round(from_middle * HERO_GAP), 0))


PARTS = (
    part_for_each(lambda view: [land.ranger_at_home(view)], _cells),
    part(_piles),
    part_for_each(_homes, _houses),
    part_for_each(_errands, _flags),
    part(_grail),
    part(_pawns),
)
