"""Six paths of ten spaces, joined by the Wizard's Ring.

`B0` is the start of path B and `B9` touches the cauldron. `AB` is the ring between A and B.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property

from app.engine.graph import Graph, lengths
from app.text.messages import Term, Text, noun

CAULDRON = "cauldron"
PATH_LENGTH = 10
CROSSING_STEP = 4
BLOCKER_STEP = 7


@dataclass(frozen=True)
class Path:
    letter: str
    name: Text
    icon: str
    tone: str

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

    @cached_property
    def term(self) -> Term:
        return Term(noun("{path} path", path=self.name), self.icon, self.tone)


PATHS = {
    path.letter: path
    for path in (
        Path("A", noun("Moon"), "moon", "moon"),
        Path("B", noun("Sun"), "sun", "sun"),
        Path("C", noun("Leaf"), "oak-leaf", "leaf"),
        Path("D", noun("Flame"), "flame", "flame"),
        Path("E", noun("Rain"), "water-drop", "rain"),
        Path("F", noun("Feather"), "feather", "feather"),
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


@cache
def space_term(space: str) -> Term:
    if space == CAULDRON:
        return Term(noun("the cauldron"), "cauldron")
    path = PATHS[space[0]]
    if space[1] in PATHS:
        between = noun(
            "the ring between {one} and {other}", one=path.name, other=PATHS[space[1]].name
        )
        return Term(between, tone="ring")
    if space == path.start:
        name = noun("the {path} start", path=path.name)
    elif space == path.crossing:
        name = noun("the {path} crossing", path=path.name)
    else:
        name = noun("{path} {step}", path=path.name, step=int(space[1]))
    return Term(name, path.icon, path.tone)
