"""Who sits where. Each change takes a roster and returns a new one, or refuses."""

from dataclasses import replace
from itertools import count

from app.engine.options import settle
from app.engine.phrases import Seat
from app.games import GAMES
from app.rooms.credentials import hashed
from app.rooms.refusals import NotAllowed, NotNow, UnknownSeat
from app.rooms.typed import clean_name, looks
from app.storage.records import Member, Roster, Status

BOT_NAMES = ("Bramble", "Thistle", "Juniper", "Fennel", "Sorrel", "Tansy")
MOST_MEMBERS = 100


def members_of(roster: Roster, browser: str | None) -> list[Member]:
    return [member for member in roster.members if browser and member.browser_hash == browser]


def seats_of(roster: Roster, browser: str | None) -> frozenset[Seat]:
    return frozenset(m.seat for m in members_of(roster, browser) if m.seat is not None)


def is_host(roster: Roster, browser: str | None) -> bool:
    return any(member.number == roster.host for member in members_of(roster, browser))


def took_part(roster: Roster, browser: str | None) -> bool:
    return bool(seats_of(roster, browser)) or is_host(roster, browser)


def member_numbered(roster: Roster, number: int) -> Member:
    for member in roster.members:
        if member.number == number:
            return member
    raise NotNow("That person is no longer at this table.")


def player_with(roster: Roster, secret: str) -> Member:
    """The player whose API token or personal link this is."""
    digest = hashed(secret)
    for player in roster.players:
        if digest in (player.token_hash, player.link_hash):
            return player
    raise UnknownSeat(
        "This token or personal link belongs to no seat at this table. "
        "It may be cut short, or a newer link may have replaced it."
    )


def require_host(roster: Roster, browser: str, to: str) -> None:
    if not is_host(roster, browser):
        raise NotAllowed(f"Only the host, {member_numbered(roster, roster.host).label}, can {to}.")


def require_lobby(roster: Roster) -> None:
    if roster.status is not Status.LOBBY:
        raise NotNow("This game has already started, so its seats and options are fixed.")


def add_member(
    roster: Roster,
    name: str,
    *,
    seat: Seat | None = None,
    bot: bool = False,
    browser: str | None = None,
    token: str | None = None,
) -> Roster:
    """The newcomer gets a label that nobody else here has."""
    if len(roster.members) >= MOST_MEMBERS:
        raise NotNow(f"This room already has {MOST_MEMBERS} named people, which is the limit.")
    number = max((member.number for member in roster.members), default=-1) + 1
    taken = {looks(member.label) for member in roster.members}
    newcomer = Member(number, clean_name(name), 1, seat, bot, browser, token and hashed(token))
    namesakes = (replace(newcomer, namesake=namesake) for namesake in count(1))
    member = next(namesake for namesake in namesakes if looks(namesake.label) not in taken)
    return replace(roster, members=(*roster.members, member))


def join(roster: Roster, browser: str, name: str) -> Roster:
    seat = _free_seat(roster)
    for member in members_of(roster, browser):
        if member.seat is None and member.name == clean_name(name):
            return _with(roster, replace(member, seat=seat))
    return add_member(roster, name, seat=seat, browser=browser)


def add_bot(roster: Roster, browser: str) -> Roster:
    require_host(roster, browser, "add a bot")
    seat = _free_seat(roster)
    bots = {member.name for member in roster.members if member.bot}
    name = next(name for name in BOT_NAMES if name not in bots)
    return add_member(roster, name, seat=seat, bot=True)


def free_seat(roster: Roster, browser: str, number: int) -> Roster:
    require_lobby(roster)
    leaver = member_numbered(roster, number)
    if leaver.browser_hash != browser:
        require_host(roster, browser, "free someone else's seat")
    # A person's last seat leaves them watching. Bots and further seats just go.
    if len(members_of(roster, leaver.browser_hash)) == 1 or leaver.number == roster.host:
        roster = _with(roster, replace(leaver, seat=None, token_hash=None, link_hash=None))
    else:
        roster = replace(roster, members=tuple(m for m in roster.members if m is not leaver))
    return _closed_up(roster)


def move_up(roster: Roster, browser: str, number: int) -> Roster:
    require_lobby(roster)
    require_host(roster, browser, "change the order of the seats")
    seat = member_numbered(roster, number).seat
    if not seat:
        raise NotNow("That seat cannot move up any further.")
    above, mover = roster.players[seat - 1 : seat + 1]
    return _with(roster, replace(mover, seat=seat - 1), replace(above, seat=seat))


def set_option(roster: Roster, browser: str, name: str, value: str) -> Roster:
    require_lobby(roster)
    require_host(roster, browser, "change the options")
    options = roster.options | {name: value}
    return replace(roster, options=settle(GAMES[roster.game].options, options, _seats(roster)))


def set_link(roster: Roster, browser: str, number: int, secret: str) -> Roster:
    member = member_numbered(roster, number)
    if member.browser_hash != browser or member.seat is None:
        raise NotAllowed("You can only get a personal link for a seat of your own.")
    return _with(roster, replace(member, link_hash=hashed(secret)))


def claim(roster: Roster, browser: str, secret: str) -> Roster:
    """A personal link moves its seat to the browser that opens it."""
    return _with(roster, replace(player_with(roster, secret), browser_hash=browser))


def _seats(roster: Roster) -> int:
    # An empty lobby still shows "the first seat starts".
    return max(len(roster.players), 1)


def _free_seat(roster: Roster) -> Seat:
    require_lobby(roster)
    box = GAMES[roster.game].box
    if len(roster.players) == box.max_players:
        raise NotNow(f"All {box.max_players} seats are taken. You can still watch and chat.")
    return len(roster.players)


def _with(roster: Roster, *changed: Member) -> Roster:
    by_number = {member.number: member for member in changed}
    members = tuple(by_number.get(member.number, member) for member in roster.members)
    return replace(roster, members=members)


def _closed_up(roster: Roster) -> Roster:
    """Closes the gap that someone left, and resets any option that named the seat now gone."""
    players = enumerate(roster.players)
    roster = _with(roster, *(replace(player, seat=seat) for seat, player in players))
    resets = {
        option.name: option.default
        for option in GAMES[roster.game].options
        if roster.options.get(option.name) not in option.values(_seats(roster))
    }
    return replace(roster, options=roster.options | resets)
