import random
from dataclasses import replace

import pytest

from app.games import GAMES
from app.rooms.people import access, handover, lobby, lost_seats, next_game, seating
from app.rooms.people.table_settings import with_settings
from app.rooms.refusals import NotAllowed, NotNow, Refusal, UnknownSeat
from app.storage.records import Cause, Loss, Roster, Status

ANN, BEN, BOT, CY, DI = range(5)
EVERYONE = {"ann", "ben", "cy", "di"}


@pytest.fixture
def roster():
    """Ann hosts. She, Ben and a bot play, and Cy and Di watch."""
    roster = Roster("room", "andor-family", {}, ())
    roster = lobby.add_bot(lobby.join(lobby.join(roster, "ann", "Ann"), "ben", "Ben"), "ann")
    for name in ("Cy", "Di"):
        roster = seating.add_member(roster, name, browser=name.lower())
    return replace(roster, status=Status.PLAYING)


def told(roster, borrower, lender):
    return with_settings(
        roster, losses=(Loss(borrower.lower(), borrower, Cause.TAKEN_BACK, lender),)
    )


def test_a_bot_stands_in_until_the_seat_is_taken_back(roster):
    handed, text = handover.to_bot(roster, "ben", BEN, EVERYONE)
    assert (handed.players[1].bot, text) == (True, "Ben hands their seat to a bot.")
    with pytest.raises(NotAllowed, match="Only Ben"):
        handover.take_back(handed, "ann", BEN)
    assert handover.take_back(handed, "ben", BEN).roster == roster


def test_the_host_may_hand_over_a_seat_only_while_its_player_is_away(roster):
    for browser, online in [("ann", EVERYONE), ("cy", {"cy"})]:
        with pytest.raises(NotAllowed, match="Only Ben can do that, or the host while"):
            handover.to_spectator(roster, browser, BEN, CY, online)
    handed, text = handover.to_spectator(roster, "ann", BEN, CY, {"ann", "cy"})
    assert (handed.names, text) == (("Ann", "Cy", "Bramble"), "Ann hands the seat of Ben to Cy.")
    assert handed.players[1].role == roster.players[1].role
    assert handover.take_back(handed, "ben", BEN).roster == told(roster, "Cy", "Ben")


def test_taking_a_seat_back_ends_the_claims_of_those_who_borrowed_it(roster):
    lent = handover.to_spectator(roster, "ben", BEN, CY, EVERYONE).roster
    lent_on = handover.to_spectator(lent, "cy", CY, DI, EVERYONE).roster
    assert handover.take_back(lent_on, "cy", CY).roster == told(lent, "Di", "Cy")
    returned = handover.take_back(lent_on, "ben", BEN).roster
    with pytest.raises(NotNow, match="no seat to take back"):
        handover.take_back(returned, "cy", CY)


def test_a_seat_handed_back_to_its_lender_is_theirs_again(roster):
    lent = handover.to_spectator(roster, "ben", BEN, CY, EVERYONE).roster
    assert handover.to_spectator(lent, "cy", CY, BEN, EVERYONE).roster == roster


@pytest.fixture
def swapped(roster):
    """Ann has lent her seat to Cy, and has been handed Ben's."""
    lent = handover.to_spectator(roster, "ann", ANN, CY, EVERYONE).roster
    return handover.to_spectator(lent, "ben", BEN, ANN, EVERYONE).roster


def test_a_lender_who_borrows_another_seat_can_still_take_her_own_back(swapped):
    returned = handover.take_back(swapped, "ben", BEN).roster
    assert (
        lost_seats.explain(returned, "ann") == "Ben has taken back the seat that Ann was playing."
    )
    returned = handover.take_back(returned, "ann", ANN).roster
    assert (returned.names, lost_seats.explain(returned, "ann")) == (("Ann", "Ben", "Bramble"), "")


def test_the_seat_that_she_leaves_for_her_own_goes_back_to_its_lender(swapped):
    returned = handover.take_back(swapped, "ann", ANN).roster
    assert (returned.names, returned.settings.loans) == (("Ann", "Ben", "Bramble"), ())
    assert handover.stands_in(returned.players[1])


def test_a_bot_keeps_the_seat_of_a_lender_who_plays_another(swapped):
    left = access.remove(swapped, "ann", CY).roster
    assert left.names == ("Thistle", "Ann", "Bramble")
    assert handover.take_back(left, "ann", ANN).roster.names == ("Ann", "Ben", "Bramble")


def test_lent_seats_go_back_for_the_next_game(swapped):
    following = next_game.lobby_after(swapped, GAMES[swapped.game], ANN)
    assert [(p.name, p.bot) for p in following.players] == [
        ("Ann", False),
        ("Ben", False),
        ("Bramble", True),
    ]
    assert lost_seats.explain(following, "cy").endswith("It has gone back to Ann.")


def test_an_open_seat_goes_to_the_first_who_takes_it(roster):
    with pytest.raises(NotNow, match="no longer open"):
        handover.take_open_seat(roster, "ed", 2, "Ed")
    opened = handover.to_anyone(roster, "ann", BOT, EVERYONE).roster
    taken, text = handover.take_open_seat(opened, "ed", 2, "Ed")
    assert (taken.names, text) == (("Ann", "Ben", "Ed"), "Ed takes the seat of Bramble.")
    assert not any(member.bot for member in taken.members)
    with pytest.raises(NotNow, match="no longer open"):
        handover.take_open_seat(taken, "cy", 2, "")


def test_a_fresh_link_kills_the_old_link_and_the_old_device(roster):
    roster = seating.set_link(roster, "ben", BEN, "old")
    with pytest.raises(NotAllowed, match="while they are away"):
        handover.fresh_link(roster, "ann", BEN, "new", EVERYONE)
    renewed = handover.fresh_link(roster, "ann", BEN, "new", {"ann"}).roster
    assert seating.seats_of(renewed, "ben") == set()
    assert "Ann has made a new personal link for Ben" in lost_seats.explain(renewed, "ben")
    with pytest.raises(UnknownSeat):
        seating.claim(renewed, "thief", "old")
    assert seating.seats_of(seating.claim(renewed, "phone", "new"), "phone") == {1}


def test_someone_removed_is_kept_out_and_their_seat_goes_back_to_its_lender(roster):
    lent = handover.to_spectator(roster, "ben", BEN, CY, EVERYONE).roster
    with pytest.raises(NotAllowed, match="Only the host"):
        access.remove(lent, "ben", CY)
    cleared = access.remove(lent, "ann", CY).roster
    assert (cleared.names[1], cleared.players[1].bot) == ("Ben", True)
    with pytest.raises(NotAllowed, match="removed you"):
        access.require_access(cleared, "cy")
    assert access.remove(roster, "ann", BEN).roster.names == ("Ann", "Thistle", "Bramble")
    in_lobby = replace(roster, status=Status.LOBBY)
    assert access.remove(in_lobby, "ann", BEN).roster.names == ("Ann", "Bramble")


def test_removal_keeps_a_finished_games_names_and_no_link_gets_round_it(roster):
    roster = seating.set_link(replace(roster, status=Status.FINISHED), "ann", ANN, "link")
    cleared = access.remove(roster, "ann", BEN).roster
    assert (cleared.names, seating.seats_of(cleared, "ben")) == (roster.names, set())
    with pytest.raises(NotAllowed, match="removed you"):
        seating.claim(cleared, "ben", "link")


def test_a_lock_keeps_out_only_those_without_a_name(roster):
    locked = access.lock(roster, "ann", True, EVERYONE).roster
    access.require_access(locked, "cy")
    for newcomer in ("ed", None):
        with pytest.raises(NotAllowed, match="locked"):
            access.require_access(locked, newcomer)
    with pytest.raises(NotAllowed, match="locked"):
        seating.add_member(locked, "Ed", browser="ed")


def test_the_role_of_host_passes_to_the_first_player_who_is_there(roster):
    assert access.substitute_host(roster, EVERYONE) is None
    assert access.substitute_host(roster, {"cy"}) is None
    assert access.replace_absent_host(roster, {"cy", "ben"}).roster.host == BEN


def test_the_next_game_seats_people_before_bots_and_forgets_the_last_ones_business():
    roster = lobby.add_bot(lobby.join(Roster("room", "talisman", {}, ()), "ann", "Ann"), "ann")
    for name in ("Ben", "Cy", "Di", "Ed"):
        roster = lobby.join(roster, name.lower(), name)
    roster = handover.to_bot(replace(roster, status=Status.PLAYING), "ann", 0, {"ann"}).roster
    roster = with_settings(roster, locked=True, resigned=(1,), paused_by="Ann")
    following = next_game.lobby_after(roster, GAMES["andor-family"], 0)
    assert following.names == ("Ann", "Ben", "Cy", "Di")
    assert [(m.name, m.bot) for m in following.members if m.seat is None] == [("Ed", False)]
    assert "none for Ed" in lost_seats.explain(following, "ed")
    assert len({player.role.partition("-")[0] for player in following.players}) == 4
    assert not following.players[0].bot
    assert (
        following.settings.locked,
        following.settings.resigned,
        following.settings.paused_by,
    ) == (
        True,
        (),
        "",
    )


def claims_of(roster, number):
    lent = {loan.seat for loan in roster.settings.loans if loan.member == number}
    return lent | {seating.member_numbered(roster, number).seat}


def test_whatever_is_done_every_seat_keeps_one_holder_and_every_owner_their_claim(roster):
    rng = random.Random(0)
    changes = [
        lambda r, b, n: handover.to_bot(r, b, n, {b}),
        lambda r, b, n: handover.to_spectator(r, b, n, rng.choice(r.members).number, {b}),
        lambda r, b, n: handover.to_anyone(r, b, n, {b}),
        lambda r, b, n: handover.take_open_seat(r, b, n % 3, "Ed"),
        lambda r, b, n: handover.fresh_link(r, b, n, "secret", {b}),
        handover.take_back,
        lambda r, b, n: handover.take_back(r, b, n, rng.randrange(3)),
        access.remove,
        access.make_host,
    ]
    made = 0
    for _ in range(150):
        now = roster
        for _ in range(60):
            browser = rng.choice(sorted(EVERYONE - set(now.settings.barred)))
            try:
                now = rng.choice(changes)(now, browser, rng.choice(now.members).number).roster
            except Refusal:
                continue
            made += 1
            assert sorted(m.seat for m in now.members if m.seat is not None) == [0, 1, 2]
            assert [player.role for player in now.players] == [p.role for p in roster.players]
            assert all(
                seating.member_numbered(now, x.member).seat != x.seat for x in now.settings.loans
            )
            for owner in {ANN, BEN} & {member.number for member in now.members}:
                assert roster.members[owner].seat in claims_of(now, owner)
                following = next_game.lobby_after(now, GAMES[now.game], now.host)
                assert following.players[roster.members[owner].seat].number == owner
            assert seating.member_numbered(now, now.host).browser_hash
    assert made > 1000
