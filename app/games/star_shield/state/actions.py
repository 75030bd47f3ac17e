"""A walk or a battle that is under way."""

from msgspec import Struct

from app.engine.seats import Seat
from app.games.star_shield.data.creatures import DieKind
from app.games.star_shield.data.figures import Follower
from app.games.star_shield.data.things import Item


class Walk(Struct):
    """A move that is being planned or made."""

    steps: int = 0
    leading: list[Follower] = []
    wine: int = 0
    """Wineskin sides that will pay for the next steps."""
    herbs: list[Item] = []
    """Herbs that will."""
    herb_steps: int = 0
    """Left over from a herb that is already eaten."""
    with_stops: bool = False

    @property
    def free_steps(self) -> int:
        return self.wine + self.herb_steps + sum(herb.value for herb in self.herbs)


class Die(Struct):
    kind: DieKind
    face: int
    seat: Seat | None = None
    """None for a foe's die, or one that a card rolls."""
    turned: bool = False


class Throw(Struct):
    """One fighter's part in a round. The dice are in the tray."""

    seat: Seat
    strength: int
    bow_style: bool
    helm: bool
    brew: bool = False
    herb: int = 0
    light: int = 0


class Round(Struct):
    """The battle round that the stage shows. It stays there after the battle."""

    foe: str
    """A key of `FOE_TERMS`."""
    foe_strength: int
    allies: int
    """What the prince and tamed wolves add."""
    throws: list[Throw]
    """In rolling order, with those who have yet to roll."""
    settled: bool = False
    decisive: bool = False
    """It overcame the foe."""


class Battle(Struct):
    foe: str
    """Its piece."""
    willpower: int
    fighters: list[Seat]
    undecided: list[Seat] = []
    """Those who have yet to say whether they join, or stay."""
    rounds: int = 0
    distracted: bool = False
    """SS-65: the foe's next roll is one die."""
    charging: bool = False
    """SS-26: whoever says to fight has rolled with that, and is not asked again."""
