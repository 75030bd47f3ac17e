"""What stands and lies on the map, besides the heroes."""

from msgspec import Struct, field

from app.games.star_shield.data import board
from app.games.star_shield.data.board import Space
from app.games.star_shield.data.creatures import CreatureKind
from app.games.star_shield.data.fog import Fog
from app.games.star_shield.data.things import Item
from app.games.star_shield.data.threats import FIRE_TOKENS, RUBBLE, ThreatKind

THREAT_PIECE = "threat"


class Creature(Struct, omit_defaults=True):
    id: int
    kind: CreatureKind
    space: Space
    has_herb: bool = False
    on_tower: bool = False

    @property
    def piece(self) -> str:
        return f"creature-{self.id}"


class Wolf(Struct):
    id: int
    space: Space

    @property
    def alpha(self) -> bool:
        return self.id == 0

    @property
    def piece(self) -> str:
        return f"wolf-{self.id}"


class Pack(Struct):
    letter: str | None = None
    """Where the wolf symbol lies on the legend track, until the wolves come."""
    hour: int | None = None
    """Where it lies on the time track, while any are wild."""
    strength: int | None = None
    """Of each wolf, once they are tamed."""
    wolves: list[Wolf] = []
    on_shields: int = 0

    @property
    def wild(self) -> list[Wolf]:
        return self.wolves if self.strength is None else []

    @property
    def tamed(self) -> list[Wolf]:
        return [] if self.strength is None else self.wolves


class Threat(Struct):
    kind: ThreatKind
    space: Space
    """For Irlok, the first end of his bridge."""
    parts_beaten: int = 0
    damage: int = 0
    rubble: list[int] = field(default_factory=lambda: list(RUBBLE))
    fires: list[Space] = []
    fire_supply: int = FIRE_TOKENS
    lying: list[CreatureKind] = []
    """At the Dark Temple, oldest first."""

    @property
    def spaces(self) -> tuple[Space, ...]:
        if self.kind is ThreatKind.IRLOK:
            return next(bridge for bridge in board.BRIDGES if bridge[0] == self.space)
        return (self.space,)


class Lying(Struct, frozen=True, order=True):
    space: Space
    item: Item


class FogToken(Struct, omit_defaults=True):
    space: Space
    face: Fog | None = None


def intruder_piece(index: int) -> str:
    """A creature is taken off the board at the castle, so this stand-in shows its last move."""
    return f"intruder-{index}"
