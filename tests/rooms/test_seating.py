import pytest

from app.rooms import seating
from app.rooms.refusals import Invalid, NotAllowed, NotNow, UnknownSeat
from app.rooms.typed import clean_chat, clean_name
from app.storage.records import Roster


def lobby(*names):
    """Each name joins from a browser called by its position: "0", "1" and so on."""
    roster = Roster("room", "cauldron-quest", {"first_seat": "0"}, ())
    for browser, name in enumerate(names):
        roster = seating.join(roster, str(browser), name)
    return roster


@pytest.mark.parametrize(
    "name", ["Zoë", "李雷", "مريم", "<b>&", "{player}", "a  b", "👩‍👩‍👧", "x" * 40]
)
def test_a_name_is_kept_as_typed_but_trimmed(name):
    assert clean_name(f" \t{name}\n") == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "blank. Type 1 to 40"),
        (" \u3000\u200b", "blank"),
        ("x" * 41, "at most 40 characters. This one has 41"),
        ("a\nb", "one line"),
        ("a\0b", "NUL"),
        ("a\ud83d", "broken"),
    ],
)
def test_a_bad_name_is_refused_with_the_cause(name, cause):
    with pytest.raises(Invalid, match=cause):
        clean_name(name)


def test_chat_may_have_1000_characters():
    assert clean_chat("é" * 1000) == "é" * 1000
    with pytest.raises(Invalid, match="at most 1,000"):
        clean_chat("é" * 1001)


def test_namesakes_can_be_told_apart_wherever_they_sit():
    roster = lobby("Sam", "Sam (2)", "sam", "Sam (2)")
    assert roster.names == ("Sam", "Sam (2)", "sam (3)", "Sam (2) (2)")
    assert seating.move_up(roster, "0", 2).names[1] == "sam (3)"


def test_a_full_table_takes_nobody_more():
    with pytest.raises(NotNow, match="All 4 seats are taken"):
        lobby(*"ABCDE")


def test_one_browser_may_hold_several_seats():
    roster = seating.join(lobby("Ann", "Ben"), "0", "Ann's child")
    assert seating.seats_of(roster, "0") == {0, 2}
    assert seating.seats_of(roster, None) == set()


def test_a_freed_seat_closes_up_and_resets_an_option_that_named_it():
    roster = seating.set_option(lobby("Ann", "Ben", "Cy"), "0", "first_seat", "2")
    roster = seating.free_seat(roster, "1", 1)
    assert (roster.names, roster.options) == (("Ann", "Cy"), {"first_seat": "0"})
    assert seating.join(roster, "1", "Ben").names == ("Ann", "Cy", "Ben")


def test_the_host_may_leave_the_seats_to_bots_and_stays_host():
    roster = seating.free_seat(seating.add_bot(lobby("Ann"), "0"), "0", 0)
    assert (roster.names, seating.is_host(roster, "0")) == (("Bramble",), True)


@pytest.mark.parametrize(
    "change",
    [
        lambda roster: seating.add_bot(roster, "1"),
        lambda roster: seating.free_seat(roster, "1", 0),
        lambda roster: seating.move_up(roster, "1", 1),
        lambda roster: seating.set_option(roster, "1", "first_seat", "1"),
    ],
)
def test_only_the_host_arranges_the_table(change):
    with pytest.raises(NotAllowed, match="Only the host, Ann"):
        change(lobby("Ann", "Ben"))


def test_a_personal_link_moves_the_seat_and_the_hosting_with_it():
    roster = seating.set_link(lobby("Ann", "Ben"), "0", 0, "secret")
    roster = seating.claim(roster, "phone", "secret")
    assert (seating.seats_of(roster, "phone"), seating.seats_of(roster, "0")) == ({0}, set())
    assert seating.is_host(roster, "phone")


def test_a_link_is_for_ones_own_seat_and_a_new_one_cancels_the_last():
    with pytest.raises(NotAllowed):
        seating.set_link(lobby("Ann", "Ben"), "0", 1, "secret")
    roster = seating.set_link(seating.set_link(lobby("Ann"), "0", 0, "old"), "0", 0, "new")
    with pytest.raises(UnknownSeat):
        seating.claim(roster, "phone", "old")
