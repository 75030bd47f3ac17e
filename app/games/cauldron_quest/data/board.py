"""Six paths of ten spaces, joined by the Wizard's Ring.

`B0` is the start of path B and `B9` touches the cauldron. `AB` is the ring between A and B.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from app.engine.graph import Graph, lengths
from app.text.messages import Term

CAULDRON = "cauldron"
PATH_LENGTH = 10
CROSSING_STEP = 4
BLOCKER_STEP = 7


@dataclass(frozen=True)
class Path:
    letter: str
    name: str
    icon: str

    @property
    def tone(self) -> str:
        return self.name.lower()

    @property
    def spaces(self) -> list[str]:
        return [f"{self.letter}{step}" for step in range(PATH_LENGTH)]

    @property
    def start(self) -> str:
        return f"{self.letter}0"

    @property
    def crossing(self) -> str:
        return f"{self.letter}{CROSSING_STEP}"

    @property
    def short_of_blocker(self) -> list[str]:
        """Inside the ring: a dead end once the path is blocked."""
        return self.spaces[CROSSING_STEP + 1 : BLOCKER_STEP]

    @property
    def blocker_space(self) -> str:
        return f"{self.letter}{BLOCKER_STEP}"

    @property
    def term(self) -> Term:
        return Term(f"{self.name} path", self.icon, self.tone)


PATHS = {
    path.letter: path
    for path in (
        Path("A", "Moon", "moon"),
        Path("B", "Sun", "sun"),
        Path("C", "Leaf", "oak-leaf"),
        Path("D", "Flame", "flame"),
        Path("E", "Rain", "water-drop"),
        Path("F", "Feather", "feather"),
    )
}

RING = ("FA", "A4", "AB", "B4", "BC", "C4", "CD", "D4", "DE", "E4", "EF", "F4")
"""Clockwise, from where the Wizard starts."""

BOARD = Graph([(*RING, RING[0]), *((*path.spaces, CAULDRON) for path in PATHS.values())])
_FROM_CAULDRON = BOARD.shortest_routes(CAULDRON)


def steps_to_cauldron(space: str) -> int:
    """As if nothing stood in the way."""
    return len(_FROM_CAULDRON[space]) - 1


@cache
def open_ways(blocked: frozenset[str]) -> Mapping[str, int]:
    """The steps to the cauldron from each space that these paths' blockers leave a way from."""
    barred = [PATHS[letter].blocker_space for letter in blocked]
    return lengths(BOARD.shortest_routes(CAULDRON, barred))


def space_term(space: str) -> Term:
    if space == CAULDRON:
        return Term("the cauldron", "cauldron")
    path = PATHS[space[0]]
    if space[1] in PATHS:
        return Term(f"the ring between {path.name} and {PATHS[space[1]].name}", tone="ring")
    if space == path.start:
        name = f"the {path.name} start"
    elif space == path.crossing:
        name = f"the {path.name} crossing"
    else:
        name = f"{path.name} {space[1]}"
    return Term(name, path.icon, path.tone)
