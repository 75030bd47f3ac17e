"""SS-69 to SS-73: the prince tasks. The figures are ours."""

from dataclasses import dataclass
from enum import StrEnum

from app.games.star_shield.data.board import Space
from app.games.star_shield.data.scaling import ByHeroes
from app.games.star_shield.data.things import Item, Thing


class Task(StrEnum):
    CASTLE_GATE = "castle-gate"
    FEVER = "fever"
    PRINCE_THORALD = "prince-thorald"
    SUPPLIES = "supplies"
    REPORTS = "reports"


@dataclass(frozen=True)
class Delivery:
    things: tuple[Thing, ...]
    needed: ByHeroes[int]
    by_value: bool

    def worth(self, item: Item) -> int:
        return item.value if self.by_value else 1


DELIVERIES = {
    Task.CASTLE_GATE: Delivery((Thing.LOG,), ByHeroes(4, 5, 6), by_value=True),
    Task.SUPPLIES: Delivery((Thing.HERB, Thing.MUSHROOM), ByHeroes(2, 3, 4), by_value=False),
    Task.REPORTS: Delivery((Thing.PARCHMENT,), ByHeroes(20, 28, 36), by_value=True),
}

LOG_LENGTHS = (1, 2, 3, 4, 5)
LOG_TENS = 50
FEVER_SPACES: ByHeroes[tuple[Space, ...]] = ByHeroes((28,), (28, 32), (28, 32, 40))
PRINCE_TENS = ByHeroes(40, 50, 60)
PARCHMENT_SPACES = (15, 26, 33, 41, 52, 64)
