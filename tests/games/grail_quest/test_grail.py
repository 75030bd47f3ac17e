from fractions import Fraction

import pytest

from app.games.grail_quest import GAME
from app.games.grail_quest.data.terms import RANGED, SOLO_ROUNDS
from app.games.grail_quest.rules.death import Bequeath
from app.games.grail_quest.rules.grail import ProveClue, Search
from app.games.grail_quest.rules.health import DrinkPotion, TakeHarm
from app.games.grail_quest.rules.powers import BookParzifal
from tests.games.grail_quest.tables import (
    FULL_BOOK,
    MELEE_CLUES,
    advice,
    arrange,
    cubes,
    fill_bag,
    give,
    held,
    hero,
    offer_of,
    offered,
    pass_turn,
    prove,
    search,
    stay,
    table_of,
)
from tests.support.table import Table


def searching(heroes="galahad bard", items=(), **fields):
    """Three melee clues and a ranged one, at the Dark Tower."""
    table = table_of(heroes)
    arrange(table, **fields)
    give(table, items=items, book=FULL_BOOK)
    search(table)
    return table


@pytest.mark.parametrize(("book", "space"), [(MELEE_CLUES, "H6"), (FULL_BOOK, "N5")])
def test_gq64_a_search_takes_four_clues_and_the_current_site(book, space):
    table = table_of(site="H6")
    arrange(table, space=space)
    give(table, book=book)
    stay(table)
    assert (table.state.active, hero(table).tally.searches) == (1, 0)


def test_gq64_gq65_case10_four_passed_trials_win_at_once():
    table, targets = searching(), []
    for clue, roll in zip(FULL_BOOK, [(3, 4), (1, 5), (2, 2), (2, 3)], strict=True):
        assert table.result is None
        prove(table, clue, *roll)
        targets.append(table.state.trial.target)
    assert (targets, table.result.winners) == ([7, 7, 7, 5], (0,))


def test_gq64_each_clue_is_tried_once_in_its_own_skill_and_in_any_order():
    table = searching()
    prove(table, "clue-07", 1, 1)
    trials = {step.clue: step.approach.skill for step in offered(table, ProveClue)}
    assert trials == {"clue-06": "melee", "clue-08": "melee", "clue-04": "ranged"}
    assert len(table.offers()) == 3


def test_gq64_the_odds_of_a_search_are_those_of_all_four_trials():
    table = table_of()
    arrange(table, space="H6")
    give(table, book=FULL_BOOK)
    stay(table)
    assert offer_of(table, Search()).odds == Fraction(21, 36) ** 3 * Fraction(10, 36)


def with_arthur():
    """Three trials at 89% and one at 28%."""
    table = table_of()
    arrange(table, space="H6", cubes=cubes(melee=3))
    give(table, book=FULL_BOOK, companions={"arthur": "melee"})
    return table


def test_gq36_gq64_the_odds_of_a_search_count_on_a_companion_for_the_hardest_trial():
    table = with_arthur()
    assert "(71% with Arthur)" in advice(table)
    stay(table)
    assert offer_of(table, Search()).odds == Fraction(193, 216) ** 3


def test_gq36_gq64_a_search_leads_the_way_that_its_odds_count_on():
    table = table_of()
    give(table, book=FULL_BOOK, companions={"gawain": "melee", "lancelot": "melee"})
    hero(table).improvements[RANGED] = 5
    search(table)
    led = []
    while not table.result:
        (action,) = (each for each in table.actions().values() if each.offer.likeliest)
        approach = action.offer.step.approach
        led.append((approach.skill, approach.companion, action.offer.menu))
        table.act(action, *(() if approach.companion else (1, 1)))
    assert led[:2] == [("ranged", "", None), ("melee", "", None)]
    assert sorted(led[2:]) == [("melee", "gawain", None), ("melee", "lancelot", None)]


def test_gq54_a_potion_may_be_drunk_between_the_trials_of_a_search():
    table = searching(items=["healing-potion"], health=1)
    prove(table, "clue-07", 1, 1)
    table.take_step(DrinkPotion("healing-potion"))
    assert (hero(table).health, len(offered(table, ProveClue))) == (4, 3)


def test_gq23_gq36_gq37_gq65_case12_parzifal_completes_the_book_and_gawain_the_search():
    table = table_of()
    arrange(table, space="H6")
    give(table, book=MELEE_CLUES, companions={"gawain": "melee", "parzifal": "melee"})
    stay(table)
    table.take_step(BookParzifal())
    table.take_step(Search())
    for clue in MELEE_CLUES:
        prove(table, clue, 3, 4)
        assert table.state.trial.target == 11 - 4
    prove(table, "parzifal", companion="gawain")
    assert (table.result.winners, hero(table).companions) == ((0,), [])


def test_gq66_gq70_case11_a_failure_costs_the_clue_and_1_health_and_moves_the_grail_once():
    table = searching()
    fill_bag(table, "bors")
    prove(table, "clue-04", 3, 3, "N5")
    assert (table.state.bag, held(hero(table).book)) == (["bors", "clue-04"], list(MELEE_CLUES))
    assert (hero(table).health, hero(table).value(RANGED)) == (3, 5)
    assert (table.state.site, table.state.past_sites, table.state.active) == ("N5", ["H6"], 1)


def test_gq66_with_an_empty_bag_the_clue_lies_covered_at_the_heros_house():
    table = searching()
    prove(table, "clue-04", 3, 3, "N5")
    assert (table.state.bag, table.state.covered) == ([], {"A7": ["clue-04"]})


def test_gq66_no_pass_is_kept_for_the_next_search():
    table = searching()
    for clue in MELEE_CLUES:
        prove(table, clue, 1, 1)
    prove(table, "clue-04", 6, 6, "N5")
    pass_turn(table)
    give(table, book={"clue-05": "ranged"})
    search(table)
    assert len(offered(table, ProveClue)) == 4


def test_gq66_the_sites_come_round_again_in_the_same_order():
    table = searching()
    table.state.unseen_sites = []
    table.state.past_sites = ["K5", "A6", "P5", "D6", "N5", "L2", "I5"]
    prove(table, "clue-04", 6, 6)
    assert table.state.site == "K5"
    assert table.state.past_sites == ["A6", "P5", "D6", "N5", "L2", "I5", "H6"]


def test_gq59_gq66_armor_may_take_the_blow_of_a_failed_search():
    table = searching(items=["helmet"])
    prove(table, "clue-04", 6, 6, "N5")
    assert [step.payment.item for step in offered(table, TakeHarm)] == ["", "helmet"]


def test_gq20_gq66_a_search_is_no_fight_for_the_amazon_to_repeat():
    table = searching("amazon bard")
    prove(table, "clue-04", 6, 6, "N5")
    assert (hero(table).health, table.state.active) == (3, 1)


def test_gq61_gq66_the_clue_is_lost_and_the_grail_moves_before_the_hero_dies():
    table = searching(health=1)
    prove(table, "clue-04", 6, 6, "N5")
    assert table.state.site == "N5"
    assert {step.keepsake for step in offered(table, Bequeath)} == {*MELEE_CLUES, ""}


@pytest.mark.parametrize("version", ["standard", "unknown"])
def test_gq69_a_solo_game_is_lost_at_the_end_of_the_last_round(version):
    table = table_of("galahad", map=version)
    table.state.round = SOLO_ROUNDS[version] - 1
    pass_turn(table)
    assert table.result is None
    stay(table)
    assert (table.result.winners, table.state.round) == ((), SOLO_ROUNDS[version])


def test_gq69_a_solo_game_can_be_won_in_the_last_round():
    table = searching("galahad")
    table.state.round = SOLO_ROUNDS["standard"]
    for clue in FULL_BOOK:
        prove(table, clue, 1, 1)
    assert table.result.winners == (0,)


@pytest.mark.parametrize(("seats", "limit"), [(1, "off"), (2, "on"), (4, "on")])
def test_gq69_gq70_otherwise_only_the_grail_ends_the_game(seats, limit):
    assert Table(GAME, seats, solo_limit=limit).state.last_round is None
