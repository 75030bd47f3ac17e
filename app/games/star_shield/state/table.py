"""The whole table: what everyone knows, and the one secret."""

from collections.abc import Iterator, Mapping

from msgspec import Struct, field

from app.engine.seats import Seat
from app.games.star_shield.data import board
from app.games.star_shield.data.board import FOG_SPACES, WELLS, Space
from app.games.star_shield.data.creatures import CreatureKind, Symbol
from app.games.star_shield.data.events import EVENTS
from app.games.star_shield.data.fog import FOG_TOKENS, Fog
from app.games.star_shield.data.lessons import Lesson
from app.games.star_shield.data.things import Item, Thing
from app.games.star_shield.state.actions import Battle, Die, Round, Walk
from app.games.star_shield.state.deals import OfferedHours, SideDeal
from app.games.star_shield.state.hero import Hero
from app.games.star_shield.state.legend import LegendTwo, Omen, StarLegend, Unshared
from app.games.star_shield.state.pieces import Creature, FogToken, Lying, Pack, Threat


class Public(Struct, kw_only=True):
    """What everyone knows, spectators too."""

    legend: LegendTwo | StarLegend
    heroes: list[Hero]
    active: Seat
    """The hero on turn. At setup and at sunrise, the one who will begin."""
    golden_shields: int
    lessons: list[Lesson]
    """Those still to be taught."""
    rooster: Seat | None = None
    day: int = 1
    narrator: str = "A"
    cards_read: list[str] = []
    """Keys of `STORIES`."""
    unshared: Unshared | None = None

    creatures: list[Creature] = []
    creatures_placed: int = 0
    creatures_beaten: int = 0
    on_shields: list[CreatureKind] = []
    farmers: list[Space] = []
    witch: Space | None = None
    prince: Space | None = None
    pack: Pack = field(default_factory=Pack)
    threat: Threat | None = None
    broken_bridges: int = 0
    """How many of `BRIDGES`."""
    last_foe_beaten: bool = False
    """The threat is fended off, or the tower skral defeated."""

    wells: list[Space] = field(default_factory=lambda: list(WELLS))
    empty_wells: list[Space] = []
    fog: list[FogToken] = field(default_factory=lambda: list(map(FogToken, FOG_SPACES)))
    unseen_fog: list[Fog] = field(default_factory=lambda: list(FOG_TOKENS))
    ground: list[Lying] = []
    seen_faces: list[Item] = []
    """Of the tokens that were laid face down."""

    unseen_events: list[int] = field(default_factory=lambda: list(EVENTS))
    latest_event: int | None = None
    events_in_force: list[int] = []
    omen: Omen | None = None
    sunrise: bool = False
    crossed: list[Symbol] = []
    """The red Xs of the latest sunrise."""

    walk: Walk | None = None
    battle: Battle | None = None
    declined: list[Seat] = []
    """Who has turned down an invitation on this turn."""
    round: Round | None = None
    tray: list[Die] = []
    side_deals: list[SideDeal] = []
    """At most one from each hero."""
    offered_hours: OfferedHours | None = None

    @property
    def hero(self) -> Hero:
        return self.heroes[self.active]

    @property
    def headcount(self) -> int:
        return len(self.heroes)

    @property
    def from_leader(self) -> list[Hero]:
        """SS-3: seat order, starting with the leader."""
        return self.heroes[self.active :] + self.heroes[: self.active]

    @property
    def by_rank(self) -> list[Hero]:
        return sorted(self.heroes, key=lambda hero: hero.board.rank)

    @property
    def star(self) -> StarLegend | None:
        return self.legend if isinstance(self.legend, StarLegend) else None

    @property
    def ways(self) -> Mapping[Space, tuple[Space, ...]]:
        return board.neighbours(self.broken_bridges)

    @property
    def free_shields(self) -> int:
        return self.golden_shields - len(self.on_shields) - self.pack.on_shields

    @property
    def fires(self) -> list[Space]:
        return self.threat.fires if self.threat else []

    def creature_on(self, space: Space) -> Creature | None:
        return next((creature for creature in self.creatures if creature.space == space), None)

    def heroes_on(self, *spaces: Space) -> list[Hero]:
        return [hero for hero in self.by_rank if hero.space in spaces]

    def fog_on(self, space: Space) -> FogToken | None:
        for token in self.fog:
            if token.space == space:
                return token
        return None

    def lying_on(self, space: Space) -> list[Item]:
        return sorted([lying.item for lying in self.ground if lying.space == space])

    def items_in_play(self) -> Iterator[Item]:
        yield from (lying.item for lying in self.ground)
        yield from (item for hero in self.heroes for item in hero.items)

    def stock(self, thing: Thing) -> int:
        return thing.token.stock - sum(item.thing is thing for item in self.items_in_play())

    def side_deal_of(self, seat: Seat) -> SideDeal | None:
        return next((each for each in self.side_deals if each.deal.given.seat == seat), None)

    def dice_of(self, seat: Seat | None) -> list[Die]:
        return [die for die in self.tray if die.seat == seat]


class State(Public, kw_only=True):
    foreseen: int | None = None
    """The event that the omen showed. It stays among the unseen ones until it is drawn."""
