from tests.games.cauldron_quest.tables import destinations, move, roll_move, spaces, table_with
from tests.support.text import english

SHUT_IN = ("cauldron", "cauldron", "A8", "B8", "C9", "D8")


def test_cq8_cq9_case2_the_count_is_exact():
    table = table_with()
    roll_move(table, 4)
    assert destinations(table, 1) == {"A4"}


def test_cq10_case2_a_bottle_cannot_land_on_the_wizard():
    table = table_with(wizard="A4")
    roll_move(table, 4)
    assert destinations(table, 1) == set()


def test_cq8_to_cq11_case3_a_move_branches_and_passes_bottles_but_not_the_wizard():
    table = table_with("A3", "AB")
    roll_move(table, 3)
    assert destinations(table, 1) == {"A0", "A6", "B4"}


def test_cq10_the_wizard_on_a_crossing_bars_the_path():
    table = table_with("A3", wizard="A4")
    roll_move(table, 3)
    assert destinations(table, 1) == {"A0"}


def test_cq10_cq20_a_bottle_short_of_a_blocker_can_only_turn_back():
    table = table_with("B5", blocked="B")
    roll_move(table, 3)
    assert destinations(table, 1) == {"B2", "A4", "C4"}


def test_cq11_bottles_share_a_space():
    table = table_with("A0", "A3")
    roll_move(table, 3)
    move(table, 1, "A3")
    assert spaces(table)[:2] == ["A3", "A3"]


def test_cq12_cq20_case6_beyond_the_blocker_spare_steps_are_dropped():
    table = table_with("D8", revealed=[1], blocked="D")
    roll_move(table, 4)
    assert destinations(table, 1) == {"cauldron"}


def test_cq12_case7_a_hidden_bottle_stays_out():
    table = table_with("D8")
    roll_move(table, 3)
    assert destinations(table, 1) == {"D5"}


def test_cq13_case8_a_decoy_stays_out_and_the_table_says_why():
    table = table_with("A0", "B0", "C0", "E9", revealed=[4])
    roll_move(table, 3)
    assert destinations(table, 4) == {"E6"}
    reasons = {
        (barred.piece, barred.spot): english(barred.reason) for barred in table.prompt.barred
    }
    assert "not in the recipe" in reasons["bottle-4", "cauldron"]


def test_cq13_the_cauldron_is_no_way_through_and_no_way_out():
    table = table_with("A9", "cauldron", revealed=[1])
    roll_move(table, 3)
    assert destinations(table, 1) == {"cauldron", "A6"}
    assert destinations(table, 2) == set()


def test_cq14_a_move_must_be_made():
    table = table_with()
    roll_move(table, 3)
    assert all(label.startswith("Move") for label in table.actions())


def test_cq14_case9_with_no_move_the_turn_passes():
    table = table_with(*SHUT_IN, blocked="ABCD", breaker=False)
    roll_move(table, 3)
    assert (spaces(table), table.waiting_for) == (list(SHUT_IN), (1,))


def test_cq22_a_forced_pass_waits_while_the_spell_breaker_could_help():
    table = table_with(*SHUT_IN, blocked="ABCD")
    roll_move(table, 3)
    assert table.waiting_for == (0,)
    table.take("Pass the turn")
    assert table.waiting_for == (1,)


def test_the_only_move_makes_itself():
    table = table_with(*SHUT_IN, blocked="BCD", breaker=False)
    roll_move(table, 3)
    assert (spaces(table)[2], table.waiting_for) == ("A5", (1,))


def test_the_story_says_how_far_a_bottle_still_has_to_go():
    table = table_with()
    roll_move(table, 3)
    move(table, 1, "A3")
    assert table.told() == ["Ann moves bottle 1 to Moon 3. Steps to the cauldron: 7."]
