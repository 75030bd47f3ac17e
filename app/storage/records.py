"""What is stored, as the layers above see it."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from app.engine.log import Entry, decode_log
from app.storage.bot_settings import BotSettings
from app.storage.notes import Notes
from app.storage.notify_settings import NotifySettings
from app.text.messages import Text, Verbatim


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"


@dataclass(frozen=True)
class Member:
    """Someone with a name in a room: a player, a bot or a spectator."""

    number: int
    name: str
    namesake: int = 1
    """2 for the second member of this name, and so on."""
    seat: int | None = None
    role: str | None = None
    bot: bool = False
    """A bot makes the moves. If the member has a credential, it only stands in for them."""
    person: str | None = None
    """Whose devices play it. Players who share a device have the same."""
    token_hash: str | None = None
    link_hash: str | None = None
    colour: int | None = None
    """The one that its person likes best."""

    @property
    def label(self) -> str:
        return self.name if self.namesake == 1 else f"{self.name} ({self.namesake})"

    @property
    def label_text(self) -> Verbatim:
        """The label as a value for a message."""
        return Verbatim(self.label)


class Motion(StrEnum):
    REWIND = "rewind"
    GIVE_UP = "give-up"
    RESTART = "restart"


@dataclass(frozen=True)
class Proposal:
    number: int
    motion: Motion
    agreed: tuple[int, ...]
    """Member numbers."""
    after_move: int = 0
    """Where a rewind goes back to."""
    first_line: Text | None = None
    """For a rewind, the first line of the story that it would strike out."""


@dataclass(frozen=True)
class Loan:
    """This member has handed the seat to another person, and may take it back."""

    seat: int
    member: int


class Cause(StrEnum):
    MOVED = "moved"
    RELINKED = "relinked"
    TAKEN_BACK = "taken-back"
    RETURNED = "returned"
    FREED = "freed"
    CROWDED_OUT = "crowded-out"


@dataclass(frozen=True)
class Loss:
    """This person has lost the seat that they held under this name."""

    person: str
    name: str
    cause: Cause
    by: str = ""


@dataclass(frozen=True)
class FormerPlayer:
    """Who held a seat up to `last_move`, and after that seat's previous former player."""

    seat: int
    name: str
    namesake: int
    bot: bool
    last_move: int


class Tempo(StrEnum):
    LIVE = "live"
    DAYS = "days"


@dataclass(frozen=True)
class Holiday:
    member: int
    until: datetime


@dataclass(frozen=True)
class StandingOrder:
    member: int
    name: str
    value: str


@dataclass(frozen=True)
class GroupTie:
    """What a table knows of its group. `ties.refresh` renews it whenever the table is opened."""

    name: str = ""
    members: tuple[tuple[int, str], ...] = ()
    """Each one's number in the group, and their person."""
    revision: int = -1


@dataclass(frozen=True)
class TableSettings:
    """How a table is being run. It is stored as JSON, so a new field needs a default."""

    locked: bool = False
    barred: tuple[str, ...] = ()
    """The people whom the host has removed."""
    hidden_from: tuple[str, ...] = ()
    """The people who have taken it off their list of tables."""
    admitted: tuple[str, ...] = ()
    """The nameless guests and shared screens that were there when the table was locked."""
    losses: tuple[Loss, ...] = ()
    open_seats: tuple[int, ...] = ()
    loans: tuple[Loan, ...] = ()
    """Oldest first."""
    former_players: tuple[FormerPlayer, ...] = ()
    """Oldest first."""
    resigned: tuple[int, ...] = ()
    tempo: Tempo = Tempo.LIVE
    evening: bool = False
    """It is live only for as long as everyone is there, and then goes on over days."""
    turn_seconds: int = 0
    """It counts only at a live table."""
    deadline_hours: int = 0
    """It counts only over days."""
    holidays: tuple[Holiday, ...] = ()
    orders: tuple[StandingOrder, ...] = ()
    """Each is a secret of its member."""
    notify: NotifySettings = field(default_factory=NotifySettings)
    notes: Notes = field(default_factory=Notes)
    progress: tuple[str, ...] = ()
    """The steps of campaigns that these players' earlier games have reached."""
    call_link: str = ""
    """A secret of the players. `call_link.shown_to` says who may see it."""
    paused_by: str = ""
    proposal: Proposal | None = None
    restarted: bool = False
    from_file: bool = False
    """It was not played here, so it counts for no group."""
    group: GroupTie = GroupTie()
    chapter: str = ""
    """The id of the tutorial's chapter that is played here. Empty at a real table."""
    chapter_done: bool = False
    """The learner had finished that chapter before they began it again."""
    waits_in: str = ""
    """The id of the lobby from which the learner came."""
    host_is_new: bool = False
    """Whoever opened this lobby had not played its game."""
    young: tuple[int, ...] = ()
    """The members who play at a young player's table."""
    bots: BotSettings = field(default_factory=BotSettings)

    @property
    def over_days(self) -> bool:
        return self.tempo is Tempo.DAYS


@dataclass(frozen=True)
class Roster:
    """A room apart from its moves and its chat."""

    id: str
    game: str
    options: dict[str, str]
    members: tuple[Member, ...]
    host: int = 0
    """The host's member number."""
    status: Status = Status.LOBBY
    next_room: str | None = None
    revision: int = 0
    settings: TableSettings = TableSettings()
    group_id: str | None = None

    @cached_property
    def players(self) -> tuple[Member, ...]:
        """In seat order."""
        seated = {member.seat: member for member in self.members if member.seat is not None}
        return tuple(seated[seat] for seat in sorted(seated))

    @cached_property
    def bots_seats(self) -> frozenset[int]:
        return frozenset(seat for seat, player in enumerate(self.players) if player.bot)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.label for player in self.players)

    @property
    def undecided(self) -> list[Member]:
        """Those whose vote the open proposal still needs."""
        if self.settings.proposal is None:
            return []
        agreed = self.settings.proposal.agreed
        return [player for player in self.players if not (player.bot or player.number in agreed)]

    def has_in_group(self, person: str | None) -> bool:
        return any(person == each for _, each in self.settings.group.members)

    def players_at(self, move: int) -> tuple[Member, ...]:
        """The players, with the names of those who held the seats when that move was made."""
        formers = self.settings.former_players
        if not formers or formers[-1].last_move < move:
            return self.players
        then = {former.seat: former for former in reversed(formers) if former.last_move >= move}
        players = list(self.players)
        for seat, was in then.items():
            players[seat] = replace(
                players[seat], name=was.name, namesake=was.namesake, bot=was.bot
            )
        return tuple(players)


@dataclass(frozen=True)
class StoredMove:
    number: int
    seat: int | None
    action: str
    log: str
    rolls: str
    format: int
    position: bytes
    restores: int | None = None


@dataclass(frozen=True, slots=True)
class StoredLog:
    number: int
    log: str
    """Rooms keep it as text, which takes less than half the memory."""
    seat: int | None = None
    restores: int | None = None

    @property
    def is_rewind(self) -> bool:
        """An undo has a seat, but going back is the whole table's move."""
        return self.restores is not None and self.seat is None

    @property
    def entries(self) -> tuple[Entry, ...]:
        return decode_log(self.log)


@dataclass(frozen=True)
class ChatLine:
    """What someone typed, or an announcement, which has no author, seat or text."""

    number: int
    author: str = ""
    seat: int | None = None
    text: str = ""
    announcement: Text | None = None
    created_at: datetime = field(default_factory=lambda: datetime.now(UTC))


class Head(NamedTuple):
    """How far a room has come. Each number only grows."""

    revision: int = -1
    move: int = -1
    chat_line: int = -1

    def is_past(self, other: "Head") -> bool:
        return any(own > others for own, others in zip(self, other, strict=True))


@dataclass(frozen=True)
class Listing:
    """A room in someone's list of tables."""

    roster: Roster
    created_at: datetime
