"""Seats move during play: to a bot, a spectator or whoever comes, and back again."""

from collections.abc import Collection
from dataclasses import replace

from app.engine.phrases import Seat
from app.rooms import lobby, losses
from app.rooms.credentials import hashed
from app.rooms.house import Announced, with_house
from app.rooms.refusals import NotAllowed, NotNow
from app.rooms.seating import add_member, is_host, member_numbered, members_of, with_members
from app.storage.records import Cause, Loan, Member, Roster, Status

Online = Collection[str | None]


def is_absent(member: Member, online: Online) -> bool:
    return member.browser_hash is None or member.browser_hash not in online


def may_hand_over(roster: Roster, browser: str | None, holder: Member, online: Online) -> bool:
    if holder.browser_hash and holder.browser_hash == browser:
        return True
    return is_host(roster, browser) and is_absent(holder, online)


def stands_in(member: Member) -> bool:
    """A bot is playing for this person, rather than being a player of its own."""
    return member.bot and bool(member.browser_hash or member.token_hash or member.link_hash)


def is_person(member: Member) -> bool:
    return not member.bot or stands_in(member)


def _holder(roster: Roster, browser: str, number: int, online: Online) -> tuple[Member, Seat]:
    require_play(roster)
    holder = member_numbered(roster, number)
    if holder.seat is None:
        raise NotNow(f"{holder.label} no longer has a seat.")
    if not may_hand_over(roster, browser, holder, online):
        raise NotAllowed(f"Only {holder.label} can do that, or the host while they are away.")
    return holder, holder.seat


def require_play(roster: Roster) -> None:
    if roster.status is not Status.PLAYING:
        over = roster.status is Status.FINISHED
        raise NotNow("This game is over." if over else "The game has not started yet.")


def _by(roster: Roster, browser: str, holder: Member) -> str:
    """Begins a sentence about the holder's seat."""
    if holder.browser_hash == browser:
        return f"{holder.label} hands their seat"
    return f"{member_numbered(roster, roster.host).label} hands the seat of {holder.label}"


def to_bot(roster: Roster, browser: str, number: int, online: Online) -> Announced:
    holder, _ = _holder(roster, browser, number, online)
    if holder.bot:
        raise NotNow("A bot is playing that seat already.")
    changed = with_members(roster, replace(holder, bot=True))
    return Announced(changed, f"{_by(roster, browser, holder)} to a bot.")


def to_spectator(roster: Roster, browser: str, number: int, to: int, online: Online) -> Announced:
    holder, _ = _holder(roster, browser, number, online)
    taker = member_numbered(roster, to)
    if taker.seat is not None or taker.browser_hash is None:
        raise NotNow(f"{taker.label} is not watching.")
    text = f"{_by(roster, browser, holder)} to {taker.label}."
    return Announced(_lend(roster, holder, taker), text)


def to_anyone(roster: Roster, browser: str, number: int, online: Online) -> Announced:
    holder, seat = _holder(roster, browser, number, online)
    changed = with_house(roster, open_seats=tuple({*roster.house.open_seats, seat}))
    return Announced(changed, f"{_by(roster, browser, holder)} to whoever takes it first.")


def close_invitation(roster: Roster, browser: str, number: int, online: Online) -> Announced:
    holder, seat = _holder(roster, browser, number, online)
    return Announced(_closed(roster, seat), f"The seat of {holder.label} is no longer open.")


def close_on_return(roster: Roster, seat: Seat) -> Announced:
    if seat not in roster.house.open_seats:
        raise NotNow("That seat is no longer open.")
    text = f"{roster.players[seat].label} is back, so their seat is no longer open."
    return Announced(_closed(roster, seat), text)


def take_open_seat(roster: Roster, browser: str, seat: Seat, name: str) -> Announced:
    require_play(roster)
    if seat not in roster.house.open_seats:
        raise NotNow("That seat is no longer open.")
    holder = roster.players[seat]
    if not (taker := next((m for m in members_of(roster, browser) if m.seat is None), None)):
        roster = add_member(roster, name, browser=browser)
        taker = roster.members[-1]
    text = f"{taker.label} takes the seat of {holder.label}."
    return Announced(_lend(roster, holder, taker), text)


def take_back(roster: Roster, browser: str, number: int, seat: Seat | None = None) -> Announced:
    """Without `seat`, the one in which a bot stands in, or else the first that was lent."""
    require_play(roster)
    owner = member_numbered(roster, number)
    if owner.browser_hash != browser:
        raise NotAllowed(f"Only {owner.label} can take that seat back.")
    text = f"{owner.label} takes their seat back."
    if owner.seat is not None and owner.bot and seat in (None, owner.seat):
        return Announced(_closed(with_members(roster, replace(owner, bot=False)), owner.seat), text)
    own = (loan for loan in roster.house.loans if loan.member == number)
    loan = next((loan for loan in own if seat in (None, loan.seat)), None)
    if loan is None:
        raise NotNow("You have no seat to take back.")
    if owner.seat is not None:
        text += " A bot plays the one that they leave."
    return Announced(give_back(roster, loan, Cause.TAKEN_BACK), text)


def stand_in_for(roster: Roster, owner: Member) -> Member | None:
    """Who plays the owner's seat while they play none. For a bot in their name, the owner."""
    if roster.status is not Status.PLAYING:
        return None
    if owner.seat is not None:
        return owner if owner.bot else None
    lent = (loan.seat for loan in roster.house.loans if loan.member == owner.number)
    return next((roster.players[seat] for seat in lent), None)


def give_back(roster: Roster, loan: Loan, cause: Cause) -> Roster:
    lender, borrower = member_numbered(roster, loan.member), roster.players[loan.seat]
    returned = _end_loan(roster, loan)
    if lender.seat is not None:
        returned = _seat_a_bot(returned, lender)
    return losses.note(returned, borrower, cause, lender.label)


def fresh_link(roster: Roster, browser: str, number: int, secret: str, online: Online) -> Announced:
    """For someone who has lost their device or its cookie."""
    loser = member_numbered(roster, number)
    has_claim = loser.seat is not None or any(loan.member == number for loan in roster.house.loans)
    if not is_host(roster, browser) or not is_absent(loser, online):
        raise NotAllowed("Only the host can make a link for someone else, while they are away.")
    if not has_claim or not is_person(loser):
        raise NotNow(f"{loser.label} is not a person with a seat.")
    renewed = replace(loser, link_hash=hashed(secret), token_hash=None, browser_hash=None)
    host = member_numbered(roster, roster.host).label
    text = f"{host} makes a new personal link for {loser.label}. The old one no longer works."
    return Announced(losses.note(with_members(roster, renewed), loser, Cause.RELINKED, host), text)


def leave_to_a_bot(roster: Roster, leaver: Member) -> Roster:
    """For good."""
    return _seat_a_bot(_unseat(roster, leaver), leaver)


def _seat_a_bot(roster: Roster, left: Member) -> Roster:
    """In the seat that was left. It stands in for whoever lent that, unless they play another."""
    assert left.seat is not None
    loan = next((loan for loan in reversed(roster.house.loans) if loan.seat == left.seat), None)
    if loan and (heir := member_numbered(roster, loan.member)).seat is None:
        roster = _without_loan(roster, loan)
    else:
        roster = add_member(roster, lobby.free_bot_name(roster), bot=True)
        heir = roster.members[-1]
    return _seat(roster, heir, left, bot=True)


def _lend(roster: Roster, holder: Member, taker: Member) -> Roster:
    assert holder.seat is not None
    if (own := Loan(holder.seat, taker.number)) in roster.house.loans:
        return _end_loan(roster, own)
    lent = (Loan(holder.seat, holder.number),) if is_person(holder) else ()
    resigned = tuple(seat for seat in roster.house.resigned if seat != holder.seat)
    moved = _seat(_unseat(roster, holder), taker, holder)
    return with_house(moved, loans=roster.house.loans + lent, resigned=resigned)


def _end_loan(roster: Roster, loan: Loan) -> Roster:
    holder, lender = roster.players[loan.seat], member_numbered(roster, loan.member)
    return _without_loan(_seat(_unseat(roster, holder), lender, holder), loan)


def _without_loan(roster: Roster, loan: Loan) -> Roster:
    """Later claims end too: those to this seat, and the lender's to seats that they borrowed."""
    loans, at = roster.house.loans, roster.house.loans.index(loan)
    later = (x for x in loans[at:] if x.seat != loan.seat and x.member != loan.member)
    return with_house(roster, loans=(*loans[:at], *later))


def _unseat(roster: Roster, holder: Member) -> Roster:
    if is_person(holder):
        return with_members(roster, replace(holder, seat=None, role=None, bot=False))
    return replace(roster, members=tuple(m for m in roster.members if m.number != holder.number))


def _seat(roster: Roster, taker: Member, after: Member, bot: bool = False) -> Roster:
    assert after.seat is not None
    seated = with_members(roster, replace(taker, seat=after.seat, role=after.role, bot=bot))
    return _closed(losses.forget(seated, taker.browser_hash), after.seat)


def _closed(roster: Roster, seat: Seat) -> Roster:
    return with_house(roster, open_seats=tuple(s for s in roster.house.open_seats if s != seat))
