"""The figures on these cards are tuned, so they are read from the data."""

from collections import Counter
from itertools import product

import pytest

from app.games.star_shield.data import star_cards as cards
from app.games.star_shield.data.tasks import Task
from app.games.star_shield.data.things import GIFTS, Thing
from app.games.star_shield.data.threats import THREATS, ThreatKind
from app.games.star_shield.queries import foes, legend_track
from app.games.star_shield.rules.muster import Attack, Invite
from app.games.star_shield.rules.sharing import ShareEvenly, ShareStrength
from app.games.star_shield.rules.turn import ChooseAction
from tests.games.star_shield.kit import check_pieces
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    KINDS,
    add_creature,
    add_threat,
    arrange,
    as_placed,
    bare_board,
    beat_a_gor,
    creatures,
    fight,
    lay,
    new_game,
    overwhelm,
    spaces_of,
    sunrise,
)
from tests.support.text import english


def stars(table):
    return "".join(
        letter for letter, marker in legend_track.markers(table.state) if marker == "star"
    )


def warns(table):
    (attack,) = table.offered(Attack)
    return "ends the legend too soon" in english(table.offer(attack).about)


@pytest.mark.parametrize(("card_e", "letters"), [("off", "CGN"), ("on", "CEGN")])
def test_ss55_case1_the_deck_is_four_a_cards_and_one_for_each_star(card_e, letters):
    table = new_game(card_e=card_e, opening="3", task="fever")
    assert table.state.cards_read == ["falling-star", "opening-3", "fever", "gifts"]
    assert stars(table) == letters


def test_ss55_one_of_five_openings_and_one_of_five_tasks_is_drawn():
    legends = [new_game(seed=str(seed)).state.legend for seed in range(40)]
    assert {legend.opening for legend in legends} == {1, 2, 3, 4, 5}
    assert len({legend.task for legend in legends}) == 5


def test_ss55_ss56_the_pieces_and_cards_in_the_box():
    assert (len(THREATS), len(cards.AT_G), len(cards.CLUES), len(GIFTS)) == (6, 4, 5, 4)
    counts = {thing: len(thing.token.faces) for thing in Thing if thing.token.faces}
    assert counts == {"mushroom": 3, "parchment": 6, "light": 7, "herb": 3, "rune-stone": 6}
    table = bare_board()
    add_threat(table, "catapult")
    threat = table.state.threat
    assert (threat.fire_supply, threat.rubble) == (8, [2, 5, 5, 6, 7, 7, 8, 8])


@pytest.mark.parametrize(("task_done", "winners"), [(True, (ANN, BEN)), (False, ())])
@pytest.mark.parametrize("kind", ThreatKind)
def test_ss57_fending_off_the_threat_ends_the_legend_so_the_task_must_come_first(
    kind, task_done, winners
):
    table = bare_board()
    add_threat(table, kind, parts_beaten=len(THREATS[kind].parts) - 1)
    table.state.legend.task_done = task_done
    overwhelm(table)
    assert (table.state.narrator, table.result.winners) == ("N", winners)


def test_ss57_the_task_alone_does_not_win():
    table = bare_board()
    add_threat(table, "dark-temple")
    table.state.narrator, table.state.legend.task_done = "M", True
    sunrise(table)
    assert table.lost


@pytest.mark.parametrize(
    ("kind", "parts_beaten", "letter", "task_done", "warned"),
    [
        ("krahder", 0, "H", False, True),
        ("krahder", 0, "M", True, False),
        ("dark-temple", 1, "M", False, False),
        ("dark-temple", 2, "H", False, True),
        ("catapult", 0, "L", False, False),
        ("catapult", 0, "M", True, True),
        ("catapult", 1, "H", False, True),
    ],
)
def test_ss57_a_warning_comes_exactly_when_victory_would_lose(
    kind, parts_beaten, letter, task_done, warned
):
    table = bare_board()
    add_threat(table, kind, parts_beaten=parts_beaten)
    table.state.narrator, table.state.legend.task_done = letter, task_done
    table.ann.space = table.state.threat.space
    assert warns(table) == warned
    overwhelm(table)
    assert table.lost == warned


@pytest.mark.parametrize(("letter", "warned"), [("L", False), ("M", True)])
def test_ss57_a_warning_comes_before_a_creature_whose_defeat_ends_the_time(letter, warned):
    table = bare_board()
    table.state.narrator, table.state.legend.task_done = letter, True
    add_creature(table, "gor", 14)
    arrange(table.ann, strength=9)
    assert warns(table) == warned
    fight(table, 6, 1, 1, 1, 2)
    assert table.lost == warned


@pytest.mark.parametrize(("herb", "warned"), [(0, False), (1, True)])
def test_ss54_ss57_a_warning_comes_before_the_tower_while_the_king_has_no_herb(herb, warned):
    table = bare_board(scenario="legend-2")
    add_creature(table, "skral", 14, on_tower=True)
    lay(table, herb, "kings-herb")
    assert warns(table) == warned


def test_ss57_the_invited_are_warned_too_and_so_is_a_fighter_between_rounds():
    invited, fighting = bare_board(), bare_board()
    for table in (invited, fighting):
        add_threat(table, "krahder", space=14)
        arrange(table.ben, space=14)
    invited.do(Attack("threat"))
    invited.do(Invite((BEN,)))
    arrange(fighting.ann, strength=foes.find(fighting.state, "threat").strength)
    fight(fighting, 3, 1, 1, 1, 2, 3)
    assert all("too soon" in english(table.prompt.advice) for table in (invited, fighting))


def test_ss58_the_wolf_symbol_goes_on_a_rolled_letter_or_on_b_for_a_first_game():
    tables = [new_game(seed=str(seed), opening="1", task="fever") for seed in range(30)]
    letters = {table.last.rolls[0].index + 1: table.state.pack.letter for table in tables}
    assert letters == {1: "B", 2: "D", 3: "E", 4: "F", 5: "F", 6: "H"}
    assert {new_game(seed=str(seed), wolves="early").state.pack.letter for seed in range(5)} == {
        "B"
    }


@pytest.mark.parametrize(("number", "opening"), cards.OPENINGS.items())
def test_ss59_the_opening_places_heroes_creatures_and_farmers(number, opening):
    table = new_game(opening=str(number))
    assert table.each("space") == ([14, 7] if opening.start is None else [opening.start] * 2)
    assert creatures(table) == as_placed(*opening.creatures)
    assert table.state.farmers == list(opening.farmers)


def test_ss6_ss60_three_mushrooms_go_face_down_on_rolled_spaces():
    table = new_game(opening="1", task="fever", wolves="early")
    faces = [roll.index + 1 for roll in table.last.rolls]
    rolled = [10 * tens + units for tens, units in zip(faces[::2], faces[1::2], strict=True)]
    assert spaces_of(table, "mushroom") == sorted(rolled)
    assert [lying.item.face_down for lying in table.state.ground] == [True] * 3


@pytest.mark.parametrize("heroes", [2, 3, 4])
def test_ss60_ss62_the_group_shares_out_its_supplies_and_the_lowest_rank_begins(heroes):
    table = new_game(*KINDS[:heroes])
    table.do(ShareStrength(ANN))
    assert table.ann.strength == 2
    table.do(ShareEvenly())
    things = Counter(each.thing for hero in table.state.heroes for each in hero.items)
    assert sum(table.each("strength")) == heroes + cards.EXTRA_STRENGTH.of(heroes)
    assert sum(table.each("gold")) == cards.GOLD.of(heroes)
    assert things.pop("wineskin") == cards.WINESKINS
    assert set(things) <= set(GIFTS)
    assert list(things.values()) == [1] * cards.GIFTS_TAKEN.of(heroes)
    assert table.asks(ChooseAction)
    assert table.waiting_for == (BEN,)


def test_ss55_every_opening_with_every_task_sets_up_soundly():
    for opening, task in product(cards.OPENINGS, Task):
        check_pieces(new_game(*KINDS, opening=str(opening), task=task).state)


@pytest.mark.parametrize(
    ("face", "kind"),
    list(
        enumerate(["siege-tower", "krahder", "catapult", "dark-temple", "fire-spirit", "irlok"], 1)
    ),
)
def test_ss61_ss75_at_c_a_die_picks_the_threat_which_does_nothing_in_that_sunrise(face, kind):
    table = bare_board()
    table.state.narrator = "B"
    sunrise(table, face)
    threat = table.state.threat
    assert (threat.kind, threat.space) == (kind, THREATS[kind].space)
    assert (threat.damage, threat.fires, table.state.broken_bridges) == (0, [], 0)
    assert creatures(table) == as_placed(*cards.AT_C)


def test_ss61_a_threat_that_comes_during_the_day_acts_at_the_next_sunrise():
    table = bare_board(threat="irlok")
    table.state.narrator = "B"
    beat_a_gor(table)
    sunrise(table)
    assert table.state.broken_bridges == 1


@pytest.mark.parametrize(("card_e", "placed"), [("off", ()), ("on", cards.AT_E)])
def test_ss55_ss61_card_e_brings_creatures_only_in_the_harder_game(card_e, placed):
    table = bare_board(card_e=card_e)
    table.state.narrator = "D"
    sunrise(table)
    assert creatures(table) == as_placed(*placed)
