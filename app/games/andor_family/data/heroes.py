"""The four heroes and their dice."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from app.engine.roles import Role
from app.text.messages import Term, counted


class HeroKind(StrEnum):
    WARRIOR = "warrior"
    ARCHER = "archer"
    DWARF = "dwarf"
    MAGICIAN = "magician"


class DieFace(StrEnum):
    SWORD = "sword"
    TORCH = "torch"
    FLASH = "flash"
    BLANK = "blank"


DIE_ICONS = {DieFace.SWORD: "broadsword", DieFace.TORCH: "torch", DieFace.FLASH: "power-lightning"}
RED_DIE = (1, 1, 2, 2, 3, 3)


@dataclass(frozen=True)
class HeroBoard:
    colour: str
    discs: int
    dice: int
    faces: tuple[DieFace, ...]
    about: str

    def odds(self, face: DieFace) -> Fraction:
        return Fraction(self.faces.count(face), len(self.faces))


def _die(swords: int, torches: int, flashes: int = 0) -> tuple[DieFace, ...]:
    shown = (DieFace.SWORD,) * swords + (DieFace.TORCH,) * torches + (DieFace.FLASH,) * flashes
    return shown + (DieFace.BLANK,) * (6 - len(shown))


HERO_BOARDS = {
    HeroKind.WARRIOR: HeroBoard(
        "blue", 6, 4, _die(3, 1), "Four dice full of swords. The best at Gors."
    ),
    HeroKind.ARCHER: HeroBoard(
        "green", 9, 3, _die(2, 1), "Nine sun discs, not six. Walks the furthest."
    ),
    HeroKind.DWARF: HeroBoard(
        "yellow", 6, 3, _die(2, 2), "Rolls more torches, and steps from cave to cave."
    ),
    HeroKind.MAGICIAN: HeroBoard(
        "purple", 6, 1, _die(0, 1, 3), "One die, but a single flash wins any battle."
    ),
}

ROLES = tuple(
    Role(
        id=f"{kind}-{look}",
        kind=kind.value,
        name=kind.title(),
        label=f"{kind.title()} ({look})",
        about=f"{board.about} {board.discs} sun discs, {counted(board.dice, 'die', 'dice')}.",
        portrait=f"art/andor-family/heroes.svg#{kind}-{look}",
    )
    for kind, board in HERO_BOARDS.items()
    for look in ("heroine", "hero")
)
ROLE_BY_ID = {role.id: role for role in ROLES}


def letter_for(kind: HeroKind) -> Term:
    return Term(f"the {kind}'s {HERO_BOARDS[kind].colour} letter", "envelope", kind.value)
