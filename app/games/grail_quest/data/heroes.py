"""GQ-14 to GQ-22: the eight heroes."""

from dataclasses import dataclass
from enum import StrEnum

from app.engine.roles import Role
from app.games.grail_quest.data.terms import MAGIC, MELEE, RANGED, THIEVING, Skill


class HeroKind(StrEnum):
    FLINK = "flink"
    GALAHAD = "galahad"
    MORGAINE = "morgaine"
    BARD = "bard"
    CENTAUR = "centaur"
    GLADIATOR = "gladiator"
    GNOME = "gnome"
    SHAMAN = "shaman"


@dataclass(frozen=True, kw_only=True)
class HeroBoard:
    names: tuple[str, ...]
    """Each is a role in the lobby. They play alike."""
    icon: str
    skills: dict[Skill, int]
    health: int
    gold: int
    move: int = 4
    about: str


HERO_BOARDS = {
    HeroKind.FLINK: HeroBoard(
        names=("Flink", "Flinka"),
        icon="robber",
        skills={MAGIC: 5, RANGED: 7, MELEE: 5},
        health=3,
        gold=3,
        about=f"Steals from a hero on the same space with a roll of {THIEVING} or less. "
        "Getting caught costs 1 health.",
    ),
    HeroKind.GALAHAD: HeroBoard(
        names=("Galahad",),
        icon="knight-banner",
        skills={MAGIC: 4, RANGED: 5, MELEE: 7},
        health=4,
        gold=1,
        about="Needs no trial for a clue that he has just turned up.",
    ),
    HeroKind.MORGAINE: HeroBoard(
        names=("Morgaine",),
        icon="spell-book",
        skills={MAGIC: 7, RANGED: 4, MELEE: 4},
        health=3,
        gold=2,
        about="Walks secret passages without a roll, and crosses the lake for free.",
    ),
    HeroKind.BARD: HeroBoard(
        names=("Bard",),
        icon="lyre",
        skills={MAGIC: 6, RANGED: 6, MELEE: 6},
        health=3,
        gold=3,
        about="Strolls past enemies, and fights only when he wants to.",
    ),
    HeroKind.CENTAUR: HeroBoard(
        names=("Centaur",),
        icon="centaur",
        skills={MAGIC: 4, RANGED: 6, MELEE: 6},
        health=4,
        gold=1,
        move=5,
        about="The fastest hero, but Chain Mail and Boots do not fit him.",
    ),
    HeroKind.GLADIATOR: HeroBoard(
        names=("Gladiator", "Amazon"),
        icon="spartan-helmet",
        skills={MAGIC: 3, RANGED: 6, MELEE: 7},
        health=4,
        gold=1,
        about="May pay 1 health to start a lost fight afresh.",
    ),
    HeroKind.GNOME: HeroBoard(
        names=("Gnome",),
        icon="bad-gnome",
        skills={MAGIC: 3, RANGED: 2, MELEE: 2},
        health=3,
        gold=2,
        move=3,
        about="Small and slow, but adds two skills together in a trial.",
    ),
    HeroKind.SHAMAN: HeroBoard(
        names=("Shaman",),
        icon="totem-mask",
        skills={MAGIC: 6, RANGED: 6, MELEE: 5},
        health=4,
        gold=2,
        about="Has +1 against grey enemies, and +1 on magic trials outside a fight.",
    ),
}


def _summary(board: HeroBoard) -> str:
    skills = ", ".join(f"{skill} {value}" for skill, value in board.skills.items())
    means = f"Health {board.health}, gold {board.gold}, steps {board.move}."
    return f"{board.about} {skills.capitalize()}. {means}"


ROLES = tuple(
    Role(
        id=name.lower(),
        kind=kind.value,
        name=name,
        label=name,
        about=_summary(board),
        portrait=f"art/grail-quest/heroes.svg#{name.lower()}",
    )
    for kind, board in HERO_BOARDS.items()
    for name in board.names
)
"""Ten roles for eight heroes: `flinka` and `amazon` need portraits of their own."""
ROLE_BY_ID = {role.id: role for role in ROLES}
