import pytest

from app.games.grail_quest.data.terms import MAGIC, MELEE, RANGED, Skill
from app.games.grail_quest.queries.challenges import Approach
from app.games.grail_quest.rules.bonuses import Assign
from app.games.grail_quest.rules.clues import TryForClue
from app.games.grail_quest.rules.companions import Dismiss, Recruit
from app.games.grail_quest.rules.encounters import SolveRiddle, TakeLesson
from app.games.grail_quest.rules.fights import Attack
from app.games.grail_quest.rules.items import TakeItem
from app.games.grail_quest.rules.market import OpenMarket
from app.games.grail_quest.rules.powers import (
    BookParzifal,
    ChooseSwap,
    GainStone,
    Sabotage,
    SwapClues,
)
from app.games.grail_quest.state import Assigned
from tests.games.grail_quest.tables import (
    FULL_BOOK,
    arrange,
    attack,
    cubes,
    fill_bag,
    give,
    go,
    held,
    hero,
    meet,
    offered,
    search,
    skills,
    table_of,
)

BONUSES = {
    "arthur": [MAGIC, RANGED, MELEE],
    "lancelot": [RANGED, MELEE],
    "bors": [RANGED],
    "gawain": [MELEE],
    "morgause": [MAGIC],
    "guinevere": [MAGIC, RANGED],
    "merlin": [MAGIC],
    "mordred": [MELEE],
    "parzifal": [RANGED, MELEE],
    "tristan": [RANGED],
}
PASSES = {
    "arthur": [MAGIC, RANGED, MELEE],
    "lancelot": [MAGIC, RANGED, MELEE],
    "bors": [RANGED],
    "gawain": [MELEE],
    "morgause": [MAGIC],
}
FOUR = {"bors": "ranged", "gawain": "melee", "morgause": "magic", "arthur": "magic"}


def accompanied_by(companion, heroes="galahad bard"):
    table = table_of(heroes)
    give(table, companions={companion: BONUSES[companion][0]})
    return table


@pytest.mark.parametrize(("companion", "choices"), BONUSES.items())
def test_gq35_gq37_a_companion_joins_for_free_and_adds_1_to_one_skill(companion, choices):
    table = table_of("bard galahad")
    meet(table, companion)
    table.take_step(Recruit(companion))
    if len(choices) > 1:
        assert [step.skill for step in offered(table, Assign)] == choices
        table.take_step(Assign(0, companion, choices[-1]))
    assert skills(table) == tuple(7 if skill is choices[-1] else 6 for skill in Skill)
    assert (hero(table).gold, table.state.face_up) == (3, {})


def test_gq35_a_fifth_companion_joins_only_in_place_of_another():
    table = table_of()
    give(table, companions=FOUR)
    meet(table, "merlin")
    assert [step.dismissing for step in offered(table, Recruit)] == list(FOUR)
    table.take_step(Recruit("merlin", "bors"))
    assert held(hero(table).companions) == ["gawain", "morgause", "arthur", "merlin"]
    assert table.state.covered == {"B6": ["bors"]}


def test_gq4_gq35_a_companion_may_be_dismissed_in_a_rivals_turn():
    table = table_of()
    give(table, 1, companions={"bors": "ranged"})
    table.take_step(Dismiss(1, "bors"), seat=1)
    assert (table.state.covered, skills(table, 1)) == ({"P6": ["bors"]}, (6, 6, 6))
    assert table.waiting_for == (0,)


def test_gq35_in_a_passage_a_companion_is_left_on_the_space_behind():
    table = accompanied_by("bors")
    arrange(table, space="B3")
    go(table, "B5", 6, 6)
    table.take_step(Dismiss(0, "bors"), seat=0)
    assert table.state.covered == {"B3": ["bors"]}


def test_gq36_gq53_during_a_fight_nobody_drops_an_item_or_uses_another_power():
    table = accompanied_by("tristan")
    give(table, items=["compass"])
    meet(table, "wolves")
    assert {type(offer.step) for offer in table.offers()} == {Attack, Dismiss}


def in_a_fight(table):
    meet(table, "wolves")


def in_a_search(table):
    give(table, book=FULL_BOOK)
    search(table)


def at_a_market(table):
    meet(table, "small-market")
    table.take_step(OpenMarket("small-market"), "wand", "bow", "shield")


@pytest.mark.parametrize("begin", [in_a_fight, in_a_search, at_a_market])
def test_gq35_anyone_may_dismiss_a_companion_in_the_middle_of_an_action(begin):
    table = accompanied_by("tristan")
    give(table, 1, companions={"bors": "ranged"})
    begin(table)
    title = table.prompt.title
    table.take_step(Dismiss(0, "tristan"))
    table.take_step(Dismiss(1, "bors"), seat=1)
    assert table.state.covered == {hero(table).space: ["tristan"], "P6": ["bors"]}
    assert table.prompt.title == title


@pytest.mark.parametrize("companion", BONUSES)
def test_gq37_five_companions_pass_a_trial_each_in_their_own_skills(companion):
    table = accompanied_by(companion)
    meet(table, "goblin")
    passes = [step.approach.skill for step in offered(table, Attack) if step.approach.companion]
    assert passes == PASSES.get(companion, [])


@pytest.mark.parametrize(("companion", "passes"), PASSES.items())
def test_gq36_gq70_a_pass_takes_no_roll_and_the_companion_leaves_with_the_bonus(companion, passes):
    table = accompanied_by(companion)
    meet(table, "giant")
    attack(table, passes[0], companion=companion)
    assert hero(table).cubes == cubes(**{passes[0]: 3})
    assert (hero(table).companions, skills(table)) == ([], (4, 5, 7))
    assert companion in table.state.removed


def test_gq36_a_pass_needs_a_skill_that_the_trial_allows():
    table = accompanied_by("gawain")
    meet(table, "wisp")
    assert offered(table, Attack) == [Attack(Approach(MAGIC))]


def test_gq36_a_pass_covers_one_trial_of_a_longer_fight():
    table = accompanied_by("gawain")
    meet(table, "red-knight")
    attack(table, MELEE, companion="gawain")
    attack(table, MELEE, 6, 6)
    assert (hero(table).health, table.state.face_up) == (3, {"B6": ["red-knight"]})


def test_gq36_a_pass_wins_a_clue():
    table = accompanied_by("bors")
    meet(table, "clue-01")
    table.take_step(TryForClue("clue-01", Approach(RANGED, companion="bors")))
    assert held(hero(table).book) == ["clue-01"]


def test_gq36_no_pass_is_offered_at_a_teacher():
    table = accompanied_by("arthur")
    meet(table, "mirabar")
    assert offered(table, TakeLesson) == [TakeLesson("mirabar", Approach(MAGIC))]


def test_gq36_gq37_tristan_gives_a_solution_stone_for_no_action():
    table = accompanied_by("tristan")
    meet(table, "compass", "bors")
    table.take_step(GainStone("tristan"))
    assert (hero(table).stones, hero(table).companions) == (1, [])
    assert offered(table, Recruit) + offered(table, TakeItem) == [
        Recruit("bors"),
        TakeItem("compass"),
    ]


def test_gq32_gq37_the_turn_waits_at_a_riddle_for_tristans_stone():
    table = accompanied_by("tristan")
    meet(table, "riddle-1", space="C7")
    table.take_step(GainStone("tristan"))
    assert offered(table, SolveRiddle) == [SolveRiddle("riddle-1")]


def test_gq32_gq36_the_turn_waits_for_the_power_of_a_new_companion():
    table = table_of()
    meet(table, "tristan")
    table.take_step(Recruit("tristan"))
    table.take_step(GainStone("tristan"))
    assert (hero(table).stones, table.state.active) == (1, 1)


def test_gq36_a_power_is_used_only_in_its_owners_turn():
    table = table_of()
    give(table, 1, companions={"tristan": "ranged"})
    assert [offer.step for offer in table.offers(1)] == [Dismiss(1, "tristan")]


def test_gq37_merlin_takes_a_rivals_companion_out_of_the_game_at_any_distance():
    table = accompanied_by("merlin")
    give(table, companions={"gawain": "melee"})
    give(table, 1, companions={"bors": "ranged"}, book={"parzifal": "melee"})
    assert offered(table, Sabotage) == [Sabotage("merlin", "bors")]
    table.take_step(Sabotage("merlin", "bors"))
    assert (held(hero(table).companions), hero(table, 1).companions) == (["gawain"], [])
    assert table.state.removed[-2:] == ["merlin", "bors"]


def against_a_book(companion, book):
    table = accompanied_by(companion, "galahad bard shaman")
    give(table, book={"clue-03": "magic"})
    give(table, 1, book=book)
    return table


def test_gq37_mordred_sends_a_rivals_clue_into_the_bag():
    table = against_a_book("mordred", {"clue-01": "magic"})
    fill_bag(table, "bors")
    assert offered(table, Sabotage) == [Sabotage("mordred", "clue-01")]
    table.take_step(Sabotage("mordred", "clue-01"))
    assert (table.state.bag, hero(table).companions) == (["bors", "clue-01"], [])
    assert (hero(table, 1).book, hero(table, 1).health) == ([], 3)


def test_gq37_with_an_empty_bag_mordred_leaves_the_clue_at_its_owners_house():
    table = against_a_book("mordred", {"clue-01": "magic"})
    table.take_step(Sabotage("mordred", "clue-01"))
    assert table.state.covered == {"P6": ["clue-01"]}


def test_gq37_parzifal_leaves_the_game_when_he_leaves_a_book():
    table = against_a_book("mordred", {"parzifal": "melee"})
    table.take_step(Sabotage("mordred", "parzifal"))
    assert (table.state.removed[-1], table.state.covered, table.state.bag) == ("parzifal", {}, [])


def swap(table, one, other):
    table.take_step(ChooseSwap("guinevere"))
    table.take_step(ChooseSwap("guinevere", one))
    table.take_step(SwapClues("guinevere", one, other))


def test_gq4_gq37_guinevere_swaps_two_clues_and_the_new_holders_pick_skills_in_seat_order():
    table = against_a_book("guinevere", {"clue-09": "magic"})
    swap(table, "clue-09", "clue-03")
    table.take_step(Assign(0, "clue-09", MELEE), seat=0)
    table.take_step(Assign(1, "clue-03", RANGED), seat=1)
    assert (skills(table), skills(table, 1)) == ((4, 5, 8), (6, 7, 6))
    assert (hero(table).companions, table.state.steps_left, table.waiting_for) == ([], 4, (0,))


def test_gq37_guinevere_may_swap_between_two_rivals_and_parzifal_keeps_his_skill():
    table = against_a_book("guinevere", {"clue-01": "magic"})
    give(table, 2, book={"parzifal": "melee"})
    swap(table, "clue-01", "parzifal")
    assert hero(table, 1).book == [Assigned("parzifal", MELEE)]
    assert (held(hero(table, 2).book), offered(table, Assign)) == (["clue-01"], [])


def test_gq37_guinevere_needs_two_different_books():
    table = against_a_book("guinevere", {"clue-01": "magic", "clue-02": "magic"})
    table.take_step(ChooseSwap("guinevere"))
    table.take_step(ChooseSwap("guinevere", "clue-01"))
    assert [step.other for step in offered(table, SwapClues)] == ["clue-03"]


def test_gq37_gq70_parzifal_leaves_his_slot_and_stays_in_the_book_as_a_clue():
    table = accompanied_by("parzifal")
    table.take_step(BookParzifal())
    assert (hero(table).companions, hero(table).book) == ([], [Assigned("parzifal", RANGED)])
    assert skills(table) == (4, 6, 7)


def test_gq37_parzifal_needs_room_in_the_book():
    table = accompanied_by("parzifal")
    give(table, book=FULL_BOOK)
    assert not offered(table, BookParzifal)


@pytest.mark.parametrize("companion", ["guinevere", "merlin", "mordred"])
def test_gq69_powers_against_rivals_are_of_no_use_alone(companion):
    table = accompanied_by(companion, "galahad")
    give(table, companions={"bors": "ranged"}, book=FULL_BOOK)
    assert offered(table, Sabotage) + offered(table, ChooseSwap) == []
