import pytest

from app.rooms.people import lobby, seating
from app.rooms.refusals import Invalid, NotAllowed, NotNow, UnknownSeat
from app.rooms.text_input import clean_chat, clean_name
from app.storage.records import Roster


def gathered(*names):
    """Each name joins from a browser called by its position: "0", "1" and so on."""
    roster = Roster("room", "cauldron-quest", {"first_seat": "0"}, ())
    for browser, name in enumerate(names):
        roster = lobby.join(roster, str(browser), name)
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
    roster = gathered("Sam", "Sam (2)", "sam", "Sam (2)")
    assert roster.names == ("Sam", "Sam (2)", "sam (3)", "Sam (2) (2)")
    assert lobby.move_up(roster, "0", 2).names[1] == "sam (3)"


@pytest.mark.parametrize("twin", ["Ann\ufe0f", "Ann\u3164", "A\u200bnn", "\uff21nn"])
def test_a_name_that_only_looks_the_same_is_told_apart_too(twin):
    assert gathered("Ann", twin).names[1] == f"{twin} (2)"


def test_whoever_was_chosen_to_start_still_starts_after_the_seats_move():
    roster = lobby.set_option(gathered("Ann", "Ben", "Cy"), "0", "first_seat", "1")
    assert lobby.move_up(roster, "0", 2).options == {"first_seat": "2"}
    assert lobby.free_seat(roster, "0", 0).options == {"first_seat": "0"}


def test_a_full_table_takes_nobody_more():
    with pytest.raises(NotNow, match="All 4 seats are taken"):
        gathered(*"ABCDE")


def test_one_browser_may_hold_several_seats():
    roster = lobby.join(gathered("Ann", "Ben"), "0", "Ann's child")
    assert seating.seats_of(roster, "0") == {0, 2}
    assert seating.seats_of(roster, None) == set()


def test_a_freed_seat_closes_up_and_an_option_that_named_it_is_reset():
    roster = lobby.set_option(gathered("Ann", "Ben", "Cy"), "0", "first_seat", "1")
    roster = lobby.free_seat(roster, "1", 1)
    assert (roster.names, roster.options) == (("Ann", "Cy"), {"first_seat": "0"})
    assert lobby.join(roster, "1", "Ben").names == ("Ann", "Cy", "Ben")


def test_the_host_may_leave_the_seats_to_bots_and_stays_host():
    roster = lobby.free_seat(lobby.add_bot(gathered("Ann"), "0"), "0", 0)
    assert (roster.names, seating.is_host(roster, "0")) == (("Bramble",), True)


@pytest.mark.parametrize(
    "change",
    [
        lambda roster: lobby.add_bot(roster, "1"),
        lambda roster: lobby.free_seat(roster, "1", 0),
        lambda roster: lobby.move_up(roster, "1", 1),
        lambda roster: lobby.set_option(roster, "1", "first_seat", "1"),
    ],
)
def test_only_the_host_arranges_the_table(change):
    with pytest.raises(NotAllowed, match="Only the host, Ann"):
        change(gathered("Ann", "Ben"))


def test_a_personal_link_moves_the_seat_and_the_hosting_with_it():
    roster = seating.set_link(gathered("Ann", "Ben"), "0", 0, "secret")
    roster = seating.claim(roster, "phone", "secret")
    assert (seating.seats_of(roster, "phone"), seating.seats_of(roster, "0")) == ({0}, set())
    assert seating.is_host(roster, "phone")


def test_a_link_is_for_ones_own_seat_and_a_new_one_cancels_the_last():
    with pytest.raises(NotAllowed):
        seating.set_link(gathered("Ann", "Ben"), "0", 1, "secret")
    roster = seating.set_link(seating.set_link(gathered("Ann"), "0", 0, "old"), "0", 0, "new")
    with pytest.raises(UnknownSeat):
        seating.claim(roster, "phone", "old")


def heroes(*names):
    roster = Roster("room", "andor-family", {"challenge": "1", "tasks": "1,2"}, ())
    for browser, name in enumerate(names):
        roster = lobby.join(roster, str(browser), name)
    return roster


def roles(roster):
    return [player.role for player in roster.players]


def test_each_newcomer_gets_a_role_of_a_free_kind():
    assert roles(heroes(*"ABCD")) == [
        "warrior-heroine",
        "archer-hero",
        "dwarf-heroine",
        "magician-hero",
    ]


def test_a_kind_that_a_person_holds_is_taken_but_a_bot_makes_way():
    roster = lobby.add_bot(heroes("Ann", "Ben"), "0")
    with pytest.raises(NotNow, match="Ann is already the Warrior"):
        lobby.pick_role(roster, "1", 1, "warrior-hero")
    with pytest.raises(NotAllowed):
        lobby.pick_role(roster, "0", 1, "magician-hero")
    swapped = lobby.pick_role(roster, "1", 1, "dwarf-hero")
    assert roles(swapped) == ["warrior-heroine", "dwarf-hero", "archer-hero"]


def test_chosen_tasks_are_forgotten_with_the_choice_that_asked_for_them():
    roster = lobby.set_option(heroes("Ann"), "0", "challenge", "chosen")
    roster = lobby.set_option(roster, "0", "tasks", "7")
    assert roster.options["tasks"] == "7"
    assert lobby.set_option(roster, "0", "challenge", "2").options["tasks"] == "1,2"
