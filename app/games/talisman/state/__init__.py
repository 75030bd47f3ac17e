"""The state of a game. Field names are a storage format."""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct, field

from app.engine.seats import Seat
from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.creatures import CREATURES
from app.games.talisman.data.effects import Table
from app.games.talisman.data.lessons import Lesson
from app.games.talisman.data.quests import Quest
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import Asset, Kind, Reach
from app.games.talisman.options import Rules
from app.games.talisman.state.pieces import Card, Character
from app.text.messages import Message, Term


class Dice(Struct):
    """A roll that fate may still change."""

    values: list[int]
    rerolled: bool = False
    table: Table | None = None
    """The table that it is rolled on, if any."""
    wanted: tuple[int, ...] = ()
    """Otherwise, the sums that would be good."""


class TrayDie(Struct, frozen=True):
    seat: Seat | None
    """None for a creature's die, or a card's."""
    value: int


class Phase(StrEnum):
    START = "start"
    MOVING = "moving"
    VISITING = "visiting"
    DONE = "done"


class Stage(StrEnum):
    """How far the encounter on a space has got: TA-22, TA-23."""

    LANDED = "landed"
    CHOOSING = "choosing"
    CONFRONTING = "confronting"
    DRAWING = "drawing"
    DRAWN = "drawn"
    MEETING = "meeting"


class Approach(StrEnum):
    """TA-40: what is done to another character."""

    BATTLE = "battle"
    PSYCHIC = "psychic"
    STEAL = "steal"
    BEGUILE = "beguile"
    LURE = "lure"
    SERENADE = "serenade"
    SWAP = "swap"


class Visit(Struct, omit_defaults=True):
    stage: Stage = Stage.LANDED
    again: bool = False
    """TA-26: a second visit in one turn."""
    drawn: list[int] = []
    life_at_draw: int = 0
    redraws: int = 0
    rival: Seat | None = None
    approach: Approach = Approach.BATTLE
    things_left: bool = False
    space_met: bool = False


class Turn(Struct, omit_defaults=True):
    phase: Phase = Phase.START
    quota: int = 0
    """TA-47."""
    over: bool = False
    """TA-12: jump to the end step."""
    closed: bool = False
    """The end step is behind."""
    offer: Reach | None = None
    dice: Dice | None = None
    """The movement roll."""
    extra_steps: int = 0
    """Beside the roll: a slowed step, Speed, or what is left after the Sentinel."""
    crossed: bool = False
    misdirected_by: Seat | None = None
    direction: int | None = None
    wakes_reaper: bool = False
    visit: Visit = field(default_factory=Visit)
    visited: list[str] = []
    met: list[int] = []
    fought: list[int] = []
    evaded: list[int] = []
    may_evade: list[int] = []
    trapped: list[int] = []
    stats: dict[str, Asset] = {}
    """TA-37: what each Enemy with two stats is fought with, by its `type_id`."""
    frozen: list[int] = []
    sentinel_frozen: bool = False
    dropped: list[int] = []
    quest_taken: bool = False


class Foe(Struct, omit_defaults=True):
    type_id: str
    """A key of `CARDS` if it is a card, and else of `CREATURES`."""
    icon: str
    value: int
    kind: Kind | None = None
    card: int | None = None

    @property
    def name(self) -> Message:
        return CREATURES[self.type_id] if self.card is None else CARDS[self.type_id].name

    @property
    def term(self) -> Term:
        if self.card is not None:
            return CARDS[self.type_id].term
        return Term(self.name, self.icon, self.kind.tone if self.kind else "enemy")


class Fighter(Struct, omit_defaults=True):
    seat: Seat
    weapons: list[int] = []
    thrall: int | None = None
    spells: list[Spell] = []
    """Those that add to this fight."""
    stand_in: Foe | None = None
    no_die: bool = False
    ready: bool = False
    dice: Dice | None = None
    settled: bool = False
    wounded: bool = False
    """The defeat has cost a life."""


class Outcome(StrEnum):
    """From the attacker's side."""

    WON = "won"
    LOST = "lost"
    STAND_OFF = "stand-off"
    EVADED = "evaded"

    @classmethod
    def of(cls, lead: int) -> "Outcome":
        return cls.WON if lead > 0 else cls.LOST if lead else cls.STAND_OFF


class Fight(Struct, omit_defaults=True):
    stat: Asset
    space: str
    attacker: Fighter
    defender: Fighter | None = None
    foes: list[Foe] = []
    foe_dice: list[int] = []
    committed: bool = False
    """TA-35: step 2 has begun, so it is too late to evade."""
    slain: bool = False
    """A foe has died before the dice."""
    rolled: bool = False
    outcome: Outcome | None = None

    @property
    def fighters(self) -> list[Fighter]:
        return [self.attacker, self.defender] if self.defender else [self.attacker]

    def fighter(self, seat: Seat) -> Fighter | None:
        return next((fighter for fighter in self.fighters if fighter.seat == seat), None)


class Line(Struct, frozen=True):
    label: Message
    amount: int


class Tally(Struct, frozen=True):
    """How one side of a fight reaches its total."""

    who: Term
    seat: Seat | None
    lines: tuple[Line, ...]
    die: int | None = None
    """What the dice add."""
    dice: tuple[int, ...] = ()
    beside: tuple[str, ...] = ()
    """The icons of further Enemies that fight as one with the first."""

    @property
    def total(self) -> int:
        return sum(line.amount for line in self.lines) + (self.die or 0)


class FightReport(Struct, frozen=True):
    stat: Asset
    attacker: Tally
    defender: Tally
    outcome: Outcome | None = None

    @property
    def lead(self) -> int:
        """The attacker's."""
        return self.attacker.total - self.defender.total


class Casting(Struct):
    """TA-48."""

    seat: Seat
    spell: Spell
    target: Seat | None = None
    cancelled: bool = False
    reflected: bool = False


class Lasting(Struct):
    spell: Spell
    seat: Seat
    rounds: int
    """TA-14. With 0 it ends with the current turn."""
    space: str = ""


class Public(Struct, kw_only=True):
    """What everyone knows, spectators too."""

    rules: Rules
    characters: list[Character]
    first: Seat
    active: Seat
    stock: dict[str, int]
    quests: list[Quest]
    """The quest cards that are left."""
    reaper: str | None
    turn: Turn = field(default_factory=Turn)
    round: int = 1
    extra_turns: int = 0
    lying: dict[str, list[Card]] = {}
    gold_lying: dict[str, int] = {}
    discards: list[str] = []
    spell_discards: list[Spell] = []
    dead: list[str] = []
    lasting: list[Lasting] = []
    castings: list[Casting] = []
    passed: list[Seat] = []
    """Those who have let the open window go."""
    preserved: bool = False
    roll: Dice | None = None
    tray: list[TrayDie] = []
    fight: Fight | None = None
    last_fight: FightReport | None = None
    """On show until the next move."""
    deaths: int = 0
    crown_reached: bool = False
    serial: int = 0
    """The last number that was given to a card or a window."""

    @property
    def character(self) -> Character:
        return self.characters[self.active]

    @property
    def living(self) -> list[Character]:
        """TA-5: in seat order from the active player."""
        in_order = self.characters[self.active :] + self.characters[: self.active]
        return [character for character in in_order if character.alive]

    def cards_on(self, space: str) -> list[Card]:
        return self.lying.get(space, [])

    def board_cards(self) -> Iterator[tuple[str, Card]]:
        for space in sorted(self.lying):
            for card in self.lying[space]:
                yield space, card

    def standing_on(self, space: str) -> list[Character]:
        return [character for character in self.living if character.space == space]

    def find(self, card_id: int | None) -> Card | None:
        piles = (*self.lying.values(), *(character.cards for character in self.characters))
        return next((card for pile in piles for card in pile if card.id == card_id), None)

    def card(self, card_id: int) -> Card:
        found = self.find(card_id)
        assert found, f"Card {card_id} is not in play"
        return found

    def in_force(self, spell: Spell) -> list[Lasting]:
        return [lasting for lasting in self.lasting if lasting.spell is spell]

    def event_in_force(self, type_id: str) -> bool:
        return any(
            card.type_id == type_id and card.started_by is not None
            for pile in self.lying.values()
            for card in pile
        )

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial


class State(Public, kw_only=True):
    """Adds what is hidden: TA-72. The top of a deck is its end."""

    deck: list[str]
    spell_deck: list[Spell]
    hands: list[list[Spell]]
    genie: list[Spell] = []
    unused: list[str]
    """Characters that have not been dealt."""
    dealt: list[str] = []
    """Those that a player is choosing among."""
    untaught: list[list[Lesson]]
    """By seat."""
    foreseen: int = 0
    foreseen_by: Seat | None = None
    """Divination has shown this seat that many of the deck's top cards."""
