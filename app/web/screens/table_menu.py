"""The table's menu, and the notices about how it is being run."""

from typing import NamedTuple

from app.games import GAMES
from app.rooms.people import handover, lost_seats, seating, table_settings, votes
from app.rooms.room import Room
from app.storage.records import Member, Motion, Roster, Status
from app.text.messages import Text
from app.web.render.fragments import Fragment
from app.web.render.names import all_names, mark_names
from app.web.visitors import Visitor

TEMPLATE = "regions/table-menu.html"
TIMER_CHOICES = (0, 30, 60, 120, 300)


class Named(NamedTuple):
    number: int
    label: str


class PlayMenu(NamedTuple):
    status: Status
    takes_part: bool
    own_seats: tuple[Named, ...]
    paused: bool
    hosting: bool
    turn_seconds: int
    timers: tuple[Named, ...]
    other_games: tuple[tuple[str, Text], ...]


class Handling(NamedTuple):
    """What the viewer may do about one person or seat."""

    who: Named
    own: bool
    may_hand_over: bool
    bot: bool
    open: bool
    may_link: bool
    may_remove: bool
    may_host: bool


class Claim(NamedTuple):
    """A seat of the viewer's that someone else is playing."""

    owner: Named
    seat: int
    played_by: str | None
    """None for a bot."""


class Seats(NamedTuple):
    claims: tuple[Claim, ...]
    people: tuple[Handling, ...]
    spectators: tuple[Named, ...]
    locked: bool
    hosting: bool


class Ballot(NamedTuple):
    number: int
    wording: str
    rewinds: bool
    awaited: tuple[str, ...]
    asked: bool
    may_refuse: bool


class Notices(NamedTuple):
    ballot: Ballot | None = None
    paused_by: str = ""
    may_resume: bool = False
    claims: tuple[Claim, ...] = ()
    offered: tuple[Named, ...] = ()
    """The viewer's own people whose seats are open to anyone."""
    open_seats: tuple[Named, ...] = ()
    needs_name: bool = False


def _named(member: Member) -> Named:
    return Named(member.number, member.label)


def regions(room: Room, visitor: Visitor) -> dict[str, Fragment]:
    roster, browser = room.roster, visitor.browser
    shown = {
        "play-menu": Fragment(TEMPLATE, "play_menu", _play_menu(roster, browser)),
        "handling": Fragment(TEMPLATE, "seats", _seats(room, browser)),
        "loss": Fragment(TEMPLATE, "loss", _loss(roster, browser)),
    }
    if room.match:
        notices = _notices(roster, browser) if roster.status is Status.PLAYING else Notices()
        shown["notices"] = Fragment(TEMPLATE, "notices", notices)
    return shown


def _play_menu(roster: Roster, browser: str | None) -> PlayMenu:
    may_go_on = roster.status is Status.FINISHED and not roster.next_room
    others = (game for game in GAMES.values() if may_go_on and game.id != roster.game)
    seconds = sorted({*TIMER_CHOICES, roster.settings.turn_seconds})
    return PlayMenu(
        roster.status,
        seating.took_part(roster, browser),
        tuple(_named(m) for m in seating.members_of(roster, browser) if m.seat is not None),
        bool(roster.settings.paused_by),
        seating.is_host(roster, browser),
        roster.settings.turn_seconds,
        tuple(Named(each, table_settings.duration(each) if each else "Off") for each in seconds),
        tuple((game.id, game.box.name) for game in others),
    )


def _seats(room: Room, browser: str | None) -> Seats:
    roster, online = room.roster, room.online
    hosting = seating.is_host(roster, browser)
    lenders = {loan.member for loan in roster.settings.loans}
    people = []
    for member in roster.members:
        own = browser is not None and member.browser_hash == browser
        person = handover.is_person(member)
        absent = handover.is_absent(member, online)
        in_play = roster.status is Status.PLAYING and member.seat is not None
        at_stake = member.seat is not None or member.number in lenders
        someone_else = hosting and person and not own
        handling = Handling(
            _named(member),
            own,
            may_hand_over=in_play and handover.may_hand_over(roster, browser, member, online),
            bot=member.bot,
            open=member.seat in roster.settings.open_seats,
            may_link=someone_else and absent and at_stake,
            may_remove=someone_else,
            may_host=someone_else and not absent,
        )
        if handling.may_hand_over or someone_else:
            people.append(handling)
    watching = (m for m in roster.members if m.seat is None and not handover.is_absent(m, online))
    claims = _claims(roster, browser) if roster.status is Status.PLAYING else ()
    return Seats(
        claims, tuple(people), tuple(map(_named, watching)), roster.settings.locked, hosting
    )


def _claims(roster: Roster, browser: str | None) -> tuple[Claim, ...]:
    own = {member.number: member for member in seating.members_of(roster, browser)}
    claims = [Claim(_named(m), m.seat, None) for m in own.values() if m.bot and m.seat is not None]
    for loan in roster.settings.loans:
        if loan.member in own:
            holder = roster.players[loan.seat]
            played_by = None if holder.bot else holder.label
            claims.append(Claim(_named(own[loan.member]), loan.seat, played_by))
    return tuple(claims)


def _notices(roster: Roster, browser: str | None) -> Notices:
    own = seating.members_of(roster, browser)
    claims = _claims(roster, browser)
    may_take = () if claims or seating.seats_of(roster, browser) else roster.settings.open_seats
    return Notices(
        _ballot(roster, browser),
        roster.settings.paused_by,
        seating.took_part(roster, browser),
        claims,
        tuple(_named(member) for member in own if member.seat in roster.settings.open_seats),
        tuple(Named(seat, roster.players[seat].label) for seat in sorted(may_take)),
        needs_name=not own,
    )


def _loss(roster: Roster, browser: str | None) -> str:
    why = lost_seats.explain(roster, browser)
    return why and mark_names(why, all_names(roster))


def _ballot(roster: Roster, browser: str | None) -> Ballot | None:
    proposal = roster.settings.proposal
    if proposal is None:
        return None
    awaited = votes.undecided(roster)
    return Ballot(
        proposal.number,
        mark_names(votes.wording(proposal), all_names(roster)),
        proposal.motion is Motion.REWIND,
        tuple(player.label for player in awaited),
        asked=browser is not None and any(player.browser_hash == browser for player in awaited),
        may_refuse=bool(seating.seats_of(roster, browser)),
    )
