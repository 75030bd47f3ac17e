"""Where everything stands. Field names are a storage format.

A face-down token or card has no face until it is turned up: it is drawn then, from the faces that
nobody has seen. So the only secret is the card that event 16 shows to one hero.
"""

from collections.abc import Iterator, Mapping
from enum import StrEnum

from msgspec import Struct, field

from app.engine.phrases import Player, Seat
from app.games.star_shield.data import board
from app.games.star_shield.data.board import FOG_SPACES, WELLS, Space
from app.games.star_shield.data.creatures import CreatureKind, DieKind, Symbol
from app.games.star_shield.data.events import EVENTS
from app.games.star_shield.data.figures import Follower
from app.games.star_shield.data.fog import FOG_TOKENS, Fog
from app.games.star_shield.data.heroes import FIRST_WILLPOWER, HERO_BOARDS, HeroBoard, HeroKind
from app.games.star_shield.data.lessons import Lesson
from app.games.star_shield.data.star_cards import Search
from app.games.star_shield.data.tasks import Task
from app.games.star_shield.data.things import Item, Thing
from app.games.star_shield.data.threats import FIRE_TOKENS, RUBBLE, ThreatKind


class Hero(Struct):
    seat: Seat
    kind: HeroKind
    role: str
    space: Space
    strength: int = 1
    willpower: int = FIRST_WILLPOWER
    gold: int = 0
    hour: int = 0
    """0 is the sunrise box, where the marker also goes when the day is ended."""
    day_ended: bool = False
    items: list[Item] = []
    credit: int = 0
    """SS-67: what the merchant here still owes for a mushroom or a gemstone."""
    lets_events_pass: bool = False
    """SS-3: today this hero is not asked to block an event."""
    refused_today: bool = False
    """Has turned down a trade or the hourglass, so that a bot does not keep asking."""

    @property
    def board(self) -> HeroBoard:
        return HERO_BOARDS[self.kind]

    @property
    def player(self) -> Player:
        return Player(self.seat)

    @property
    def piece(self) -> str:
        return f"hero-{self.seat}"

    @property
    def dice(self) -> int:
        return self.board.dice(self.willpower)

    @property
    def battle_strength(self) -> int:
        """SS-85."""
        if self.kind is HeroKind.WOLF_WARRIOR:
            return max(self.strength, self.space // 10)
        return self.strength

    def holding(self, *things: Thing) -> list[Item]:
        return sorted(item for item in self.items if item.thing in things)

    def ready(self, *things: Thing) -> Item | None:
        return next((item for item in self.holding(*things) if not item.used_today), None)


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


class SearchStage(StrEnum):
    NOT_BEGUN = "not-begun"
    SEEKING_CLUE = "seeking-clue"
    CLUE_KNOWN = "clue-known"
    FOUND = "found"
    VARKUR_WON = "varkur-won"


class LegendTwo(Struct, tag=True):
    easy: bool
    rune_letter: str = ""


class StarLegend(Struct, tag=True):
    opening: int
    task: Task
    fixed_threat: ThreatKind | None
    harder: bool
    """Card E is in the deck."""
    gentle: bool = False
    task_done: bool = False
    delivered: int = 0
    fever: list[Space] = []
    search: Search | None = None
    stage: SearchStage = SearchStage.NOT_BEGUN


class Lying(Struct, frozen=True, order=True):
    space: Space
    item: Item


class FogToken(Struct, omit_defaults=True):
    space: Space
    face: Fog | None = None


class Unshared(Struct):
    """What the group has yet to share out before the first turn."""

    strength: int = 0
    gold: int = 0
    wineskins: int = 0
    gifts: int = 0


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
    """The battle round that the tray shows. It stays there after the battle."""

    foe_name: str
    foe_icon: str
    foe_strength: int
    allies: int
    """What the prince and tamed wolves add."""
    throws: list[Throw]
    """In rolling order, with those who have yet to roll."""
    settled: bool = False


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


class Omen(Struct):
    """Event 16: who saw a card, and whether it is the next to be drawn."""

    seat: Seat
    on_top: bool = True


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
        return next((token for token in self.fog if token.space == space), None)

    def lying_on(self, space: Space) -> list[Item]:
        return sorted(lying.item for lying in self.ground if lying.space == space)

    def items_in_play(self) -> Iterator[Item]:
        yield from (lying.item for lying in self.ground)
        yield from (item for hero in self.heroes for item in hero.items)

    def stock(self, thing: Thing) -> int:
        return thing.token.stock - sum(item.thing is thing for item in self.items_in_play())

    def dice_of(self, seat: Seat | None) -> list[Die]:
        return [die for die in self.tray if die.seat == seat]


class State(Public, kw_only=True):
    foreseen: int | None = None
    """The event that the omen showed. It stays among the unseen ones until it is drawn."""
