"""Where everything stands. Field names are a storage format. Counters go by their ids."""

from enum import IntEnum

from msgspec import Struct, field

from app.engine.seats import Seat
from app.engine.trading import StandingOffer
from app.engine.turns import Seated
from app.games.grail_quest.data.board import tile_of
from app.games.grail_quest.data.counters import CART, ENEMIES, ITEMS, SHADE, TASKS
from app.games.grail_quest.data.heroes import HERO_BOARDS, HeroBoard, HeroKind
from app.games.grail_quest.data.labels import LABELS, Label
from app.games.grail_quest.data.lessons import Lesson
from app.games.grail_quest.data.terms import DICE_BY_CUBES, HIGHEST_SKILL, Skill
from app.games.grail_quest.data.types import Gear, Item, Reward
from app.text.messages import Text


class Carried(Struct, frozen=True):
    """An item that a hero holds."""

    counter: str
    damage: int = 0
    """The artificial health that it has lost."""

    @property
    def item(self) -> Item:
        return ITEMS[self.counter]


class Assigned(Struct, frozen=True):
    """A companion or a clue, and the skill that it adds 1 to."""

    counter: str
    skill: Skill


class Part(Struct, frozen=True):
    """One term of a sum, such as the 1 that a Sword adds."""

    source: str
    """A skill, an item or a `Label`."""
    amount: int

    @property
    def label(self) -> Text:
        return LABELS[self.source]


class Tally(Struct):
    enemies: int = 0
    tasks: int = 0
    searches: int = 0
    deaths: int = 0


def no_skills() -> dict[Skill, int]:
    return dict.fromkeys(Skill, 0)


class Hero(Seated):
    kind: HeroKind
    role: str
    house: str
    space: str
    health: int
    gold: int
    passage_to: str | None = None
    """GQ-30: the hero is stuck in the passage from `space` to this one, and is on neither."""
    stones: int = 0
    cubes: dict[Skill, int] = field(default_factory=no_skills)
    improvements: dict[Skill, int] = field(default_factory=no_skills)
    items: list[Carried] = field(default_factory=list)
    """The Cart is among them, though it takes no slot."""
    companions: list[Assigned] = field(default_factory=list)
    book: list[Assigned] = field(default_factory=list)
    """Clues, and perhaps Parzifal."""
    tasks: list[str] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)

    @property
    def board(self) -> HeroBoard:
        return HERO_BOARDS[self.kind]

    @property
    def wounds(self) -> int:
        return self.board.health - self.health

    @property
    def artificial_health(self) -> int:
        return sum(held.item.artificial_health - held.damage for held in self.items)

    @property
    def pace(self) -> int:
        """GQ-28: steps in a turn without the Cart."""
        bonuses = (held.item.move for held in self.items if held.counter != CART)
        return self.board.move + max(bonuses, default=0)

    @property
    def move(self) -> int:
        return ITEMS[CART].move if self.has(Gear.CART) else self.pace

    def has(self, gear: Gear) -> bool:
        return gear in [held.item.gear for held in self.items]

    def delivers_to(self, space: str) -> bool:
        return space in [TASKS[task].destination for task in self.tasks]

    def dice(self, skill: Skill) -> int:
        return DICE_BY_CUBES[self.cubes[skill]]

    def value(self, skill: Skill) -> int:
        return sum([part.amount for part in self.parts(skill)])

    def parts(self, skill: Skill) -> list[Part]:
        """GQ-23: how the skill's value is made up."""
        parts = [Part(skill, self.board.skills[skill])]
        if improvements := self.improvements[skill]:
            parts.append(Part(Label.IMPROVEMENTS, improvements))
        for held in self.items:
            item = held.item
            if skill in item.bonus:
                parts.append(Part(item.id, item.bonus[skill]))
        for label, helpers in ((Label.COMPANIONS, self.companions), (Label.CLUES, self.book)):
            if count := [helper.skill for helper in helpers].count(skill):
                parts.append(Part(label, count))
        if (excess := sum([part.amount for part in parts]) - HIGHEST_SKILL) > 0:
            parts.append(Part(Label.UPPER_LIMIT, -excess))
        return parts


class Die(Struct, frozen=True):
    value: int
    skill: Skill | None = None
    """Its colour. None is a plain die."""
    kept: bool = True


class Trial(Struct, frozen=True):
    """A trial that was made. Its dice are the first ones in the tray."""

    seat: Seat
    subject: str
    """What it was for: a counter or a `Label`."""
    skill: Skill | None
    """None for a passage and for Thieving."""
    parts: tuple[Part, ...]
    """They add up to `target`."""
    target: int
    total: int | None
    """The two kept dice. None if a companion passed the trial, with no roll."""
    passed: bool
    lesson: bool = False
    """At a teacher the highest dice are kept, and failing is the good result."""
    companion: str = ""

    @property
    def title(self) -> Text:
        return LABELS[self.subject]


class Stage(IntEnum):
    """GQ-27, GQ-32: the parts of a turn, in their order."""

    MOVE = 0
    FIGHT = 1
    PLACE = 2
    ENCOUNTER = 3
    ACCEPT = 4
    DELIVER = 5
    TREASURE = 6
    SEARCH = 7
    OVER = 8


class Fight(Struct):
    enemy: str
    passed: int = 0
    """Trials so far, out of `Public.trials_against(enemy)`."""


class Turn(Struct):
    stage: Stage = Stage.MOVE
    """The earliest part that is still open."""
    steps: int = 0
    pace: int | None = None
    """GQ-28: the hero's pace, fixed by the first step."""
    acted: bool = False
    stole: bool = False
    recruited: str = ""
    uncovered: list[str] = []
    spent: list[str] = []
    """Face-up counters that cannot be used before the next turn: tried, dropped or just drawn."""
    fight: Fight | None = None
    proven: list[str] | None = None
    """During a search for the Grail, the clues whose trials are passed."""


class Sale(Struct, frozen=True):
    item: str
    buyer: Seat


class OpenSale(StandingOffer, frozen=True):
    """GQ-71: the ware is kept for the partner, and is neither on sale nor in the stock."""

    ware: str


class Market(Struct):
    wares: list[str]
    offered: list[Sale] = []


class Public(Struct, kw_only=True):
    heroes: list[Hero]
    active: Seat
    first: Seat
    """Who begins each round."""
    grid: list[str | None]
    """The tile in each of `board.CELLS`. None is a face-down tile."""
    site: str
    """Where the Grail is. Its figure waits off the map while that tile is face down."""
    past_sites: list[str] = []
    """The markers that went under the stack, earliest first."""
    round: int = 1
    last_round: int | None = None
    """GQ-69: the solo limit."""
    turn: Turn = field(default_factory=Turn)
    face_up: dict[str, list[str]] = {}
    """By space. No list is empty."""
    waiting: list[str] = []
    """GQ-12: face-up counters whose home is on a face-down tile."""
    stock: list[str] = []
    market: Market | None = None
    """The market that is open just now."""
    open_sales: list[OpenSale] = []
    """Oldest first."""
    reserve: list[str] = []
    removed: list[str] = []
    """Counters that have left the game."""
    claimed: list[str] = []
    """GQ-33: counters that some hero has held, and that bring no draw when taken again."""
    drew_this_round: bool = False
    shade_health: int = 0
    tray: list[Die] = []
    """The latest roll. It stays until the next one. Cues call each die `die-<index>`."""
    trial: Trial | None = None
    """The trial that the tray belongs to, if any."""
    lessons: list[Lesson] = []
    """Those still to be taught."""
    winner: Seat | None = None

    @property
    def hero(self) -> Hero:
        return self.heroes[self.active]

    @property
    def rivals(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero.seat != self.active]

    @property
    def steps_left(self) -> int:
        if self.hero.has(Gear.CART):
            return max(self.hero.move - self.turn.steps, 0)
        return self.steps_left_on_foot

    @property
    def steps_left_on_foot(self) -> int:
        return max((self.turn.pace or self.hero.pace) - self.turn.steps, 0)

    def on_map(self, space: str) -> bool:
        return tile_of(space) in self.grid

    def lying_at(self, space: str) -> list[str]:
        return self.face_up.get(space, [])

    def enemy_at(self, space: str) -> str | None:
        """No rule ever brings a second enemy to a space."""
        for counter in self.lying_at(space):
            if counter in ENEMIES:
                return counter
        return None

    def trials_against(self, enemy: str) -> int:
        """GQ-40, GQ-41."""
        return ENEMIES[enemy].trials + (self.shade_health if enemy == SHADE else 0)


class State(Public, kw_only=True):
    """GQ-3. Piles have no order: whatever comes next is drawn by chance."""

    covered: dict[str, list[str]]
    """By space. No list is empty."""
    unexplored: list[list[str]]
    """By cell, the counters on a face-down tile."""
    bag: list[str]
    unseen_tiles: list[str]
    unseen_sites: list[str]
    riddle_rewards: list[Reward]
    abbey_rewards: list[Reward]
    put_down: list[str] = []
    """GQ-31: what the active hero has laid down covered in this turn."""
    remembered: list[str] = []
    """GQ-3: the counters that were covered in everyone's sight."""
