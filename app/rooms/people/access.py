"""Who may be in a room, and who hosts it."""

from dataclasses import replace

from app.rooms.people import handover, lobby, lost_seats
from app.rooms.people.handover import Online
from app.rooms.people.seating import (
    LOCKED,
    REMOVED,
    host_name,
    is_host,
    member_numbered,
    members_of,
    with_members,
)
from app.rooms.people.table_settings import Announced, name_of, with_settings
from app.rooms.refusals import NotAllowed, NotNow
from app.storage.records import Member, Roster, Status
from app.text.messages import say, sentences


def screen_in(browser: str | None) -> str | None:
    """A shared screen is nobody's, so it is present under a name that no member has."""
    return browser and f"screen:{browser}"


def require_not_removed(roster: Roster, browser: str | None) -> None:
    if browser in roster.settings.barred:
        raise NotAllowed(REMOVED)


def require_welcome(roster: Roster, browser: str | None, as_screen: bool = False) -> None:
    require_not_removed(roster, browser)
    settings = roster.settings
    if not settings.locked or members_of(roster, browser) or browser in settings.admitted:
        return
    if not (as_screen and screen_in(browser) in settings.admitted):
        raise NotAllowed(sentences(lost_seats.explain(roster, browser), LOCKED))


def lock(roster: Roster, browser: str, locked: bool, online: Online) -> Announced:
    """Whoever is there stays, through a restart and into the next game."""
    if not is_host(roster, browser):
        raise NotAllowed(
            say("Only the host, {host}, can lock the table, or unlock it.", host=host_name(roster))
        )
    guests = (each for each in online if locked and each and not members_of(roster, each))
    changed = with_settings(roster, locked=locked, admitted=tuple(sorted(guests)))
    name = name_of(roster, browser)
    if locked:
        return Announced(changed, say("{name} locks the table: nobody new can come in.", name=name))
    return Announced(changed, say("{name} unlocks the table.", name=name))


def admit_screen(roster: Roster, browser: str | None) -> Roster:
    """One that is opened at a locked table stays when its browser's seat moves to a phone."""
    settings, screen = roster.settings, screen_in(browser)
    if not settings.locked or screen is None or screen in settings.admitted:
        return roster
    return with_settings(roster, admitted=(*settings.admitted, screen))


def remove(roster: Roster, browser: str, number: int) -> Announced:
    """With every other name that their browser has here."""
    if not is_host(roster, browser):
        raise NotAllowed(say("Only the host, {host}, can remove someone.", host=host_name(roster)))
    nuisance = member_numbered(roster, number)
    if nuisance.browser_hash == browser or not handover.is_person(nuisance):
        raise NotNow(say("You cannot remove yourself, or a bot."))
    leaving = {member.number for member in members_of(roster, nuisance.browser_hash)} | {number}
    loans = tuple(loan for loan in roster.settings.loans if loan.member not in leaving)
    barred = (*roster.settings.barred, *filter(None, [nuisance.browser_hash]))
    changed = with_settings(roster, loans=loans, barred=barred)
    text = say(
        "{host} removes {name} from the table.",
        host=name_of(roster, browser),
        name=nuisance.label_text,
    )
    return Announced(_without(changed, leaving), text)


def _without(roster: Roster, leaving: set[int]) -> Roster:
    seated = [player for player in roster.players if player.number in leaving]
    if roster.status is Status.LOBBY:
        roster = lobby.reseated(roster, [p for p in roster.players if p not in seated])
    elif roster.status is Status.PLAYING:
        for player in seated:
            roster = handover.leave_to_a_bot(roster, player)
    else:
        # The record of a finished game keeps the names of those who played it.
        for player in seated:
            nobodys = replace(player, bot=True, browser_hash=None, token_hash=None, link_hash=None)
            roster = with_members(roster, nobodys)
            leaving = leaving - {player.number}
    return replace(roster, members=tuple(m for m in roster.members if m.number not in leaving))


def make_host(roster: Roster, browser: str, number: int) -> Announced:
    if not is_host(roster, browser):
        raise NotAllowed(
            say("Only the host, {host}, can pass the role on.", host=host_name(roster))
        )
    heir = member_numbered(roster, number)
    if heir.browser_hash is None:
        raise NotNow(say("{name} is not here in a browser.", name=heir.label_text))
    text = say("{name} is now the host.", name=heir.label_text)
    return Announced(replace(roster, host=number), text)


def heir_to_absent_host(roster: Roster, online: Online) -> Member | None:
    """The first player who is here, if the host is not."""
    if not handover.is_absent(member_numbered(roster, roster.host), online):
        return None
    return next((p for p in roster.players if not handover.is_absent(p, online)), None)


def pass_role_on(roster: Roster, online: Online) -> Announced:
    heir = heir_to_absent_host(roster, online)
    if heir is None:
        raise NotNow(say("The host is back."))
    text = say("{host} is away, so {name} is host.", host=host_name(roster), name=heir.label_text)
    return Announced(replace(roster, host=heir.number), text)
