"""SS-7, SS-8, SS-12: the heroes' boards and the time track."""

from dataclasses import dataclass
from enum import StrEnum

from app.engine.roles import Role

MOST_STRENGTH = 14
MOST_WILLPOWER = 20
FIRST_WILLPOWER = 7
WILLPOWER_AFTER_COLLAPSE = 3
WILLPOWER_IN_A_ROW = 7

FREE_HOURS = 7
LAST_HOUR = 10
OVERTIME_COST = 2


class HeroKind(StrEnum):
    DWARF = "dwarf"
    WARRIOR = "warrior"
    ARCHER = "archer"
    WIZARD = "wizard"
    WOLF_WARRIOR = "wolf-warrior"


@dataclass(frozen=True)
class HeroBoard:
    name: str
    rank: int
    dice_by_row: tuple[int, int, int]
    """At willpower up to 6, up to 13, and above."""
    ability: str
    from_a_well: int = 3

    def dice(self, willpower: int) -> int:
        return self.dice_by_row[willpower // WILLPOWER_IN_A_ROW]


HERO_BOARDS = {
    HeroKind.DWARF: HeroBoard("Dwarf", 7, (1, 2, 3), "Buys strength at half price in the mine."),
    HeroKind.WARRIOR: HeroBoard(
        "Warrior", 14, (2, 3, 4), "Draws 5 willpower from a well, not 3.", from_a_well=5
    ),
    HeroKind.ARCHER: HeroBoard(
        "Archer", 25, (3, 4, 5), "Shoots from the next space, rolling one die at a time."
    ),
    HeroKind.WIZARD: HeroBoard(
        "Wizard", 34, (1, 1, 1), "Turns one hero's die over in each battle round."
    ),
    HeroKind.WOLF_WARRIOR: HeroBoard(
        "Wolf warrior",
        30,
        (2, 2, 3),
        "Fights with the tens digit of the space as strength, when that is higher.",
    ),
}

ROLES = tuple(
    Role(
        id=f"{kind}-{look}",
        kind=kind.value,
        name=board.name,
        label=f"{board.name} ({look})",
        about=board.ability,
        portrait=f"art/star-shield/heroes.svg#{kind}-{look}",
    )
    for kind, board in HERO_BOARDS.items()
    for look in ("heroine", "hero")
)
ROLE_BY_ID = {role.id: role for role in ROLES}
