from copy import deepcopy
from itertools import product

import pytest

from app.engine.autoplay import as_the_bot, at_random, play_game
from app.engine.match import Match
from app.games.grail_quest import GAME
from app.games.grail_quest.bot.builds import build_of
from app.games.grail_quest.data.counters import CLUES, ENEMIES
from app.games.grail_quest.data.heroes import HeroKind
from app.games.grail_quest.data.terms import MAGIC, MELEE, RANGED
from app.games.grail_quest.queries import challenges, land
from tests.games.grail_quest.tables import arrange, give, hero, lay, meet, stay, table_of
from tests.support.table import NAMES

BOOK = {"clue-06": "melee", "clue-07": "melee", "clue-08": "melee", "clue-04": "ranged"}


def advice(table, seat=0):
    return Match(GAME, table.match.position).hint(seat)


def hint(table, seat=0):
    return advice(table, seat).offer.label.plain(NAMES)


def follow(table, *falls, seat=0):
    label = hint(table, seat)
    table.act(advice(table, seat), *falls)
    return label


def test_it_answers_whenever_it_is_waited_for_and_only_then():
    for move in play_game(GAME, 3, {"map": "unknown"}, at_random, 7, 150):
        match = move.after
        before = deepcopy(match.position.state)
        assert tuple(seat for seat in range(3) if match.hint(seat)) == match.waiting_for
        assert match.position.state == before


def test_it_finds_the_grail():
    *_, last = play_game(GAME, 2, {"map": "unknown"}, as_the_bot, 1, 1000)
    assert last.after.result.title == "The Grail is found!"


@pytest.mark.parametrize("kind", HeroKind)
def test_its_quick_odds_are_those_of_the_rules(kind):
    table = table_of(kind.value)
    give(table, items=["excalibur"], companions={"bors": "ranged"}, book=BOOK)
    piles_of_cubes = [(0, 0, 0), (3, 0, 7), (2, 2, 4)]
    for cubes, counter in product(piles_of_cubes, [*ENEMIES.values(), *CLUES.values()]):
        arrange(table, cubes=dict(zip((MAGIC, RANGED, MELEE), cubes, strict=True)))
        challenge = challenges.against(hero(table), counter)
        exact = {way.skill: float(challenge.odds(way)) for way in challenge.rolls()}
        assert build_of(hero(table)).chances(counter) == exact


def test_it_prefers_a_clue_to_a_trinket():
    table = table_of()
    lay(table, "A5", "old-helm")
    lay(table, "A2", "clue-07")
    assert hint(table) == "Walk to Camelot Meadows 2"


def test_it_takes_its_actions_in_their_order():
    table = table_of()
    meet(table, "clue-07", "temple-offering", "gawain")
    assert [follow(table), follow(table)] == ["Recruit Gawain", "Accept the task Temple Offering"]
    assert hint(table) == "Win the Broken Blade with melee"


def test_it_rests_before_a_search_that_could_kill():
    table = table_of(site="A6")
    give(table, book=BOOK)
    assert hint(table) != "Stay here"
    arrange(table, health=1)
    assert hint(table) == "Rest and regain 3 health"


def test_at_the_grail_it_rolls_first_and_leaves_the_hardest_trial_to_a_companion():
    table = table_of()
    give(table, book=BOOK, companions={"arthur": "melee"})
    arrange(table, space="H6")
    stay(table)
    assert follow(table) == "Search for the Grail"
    assert all(follow(table, 1, 1).endswith("in melee") for _ in range(3))
    assert follow(table) == "Let Arthur pass the ranged trial for the Carved Arrow"
    assert table.result.winners == (0,)


def test_it_leaves_a_clue_that_a_grown_shade_guards():
    table = table_of()
    table.state.shade_health = 5
    lay(table, "A3", "shade", "clue-07")
    lay(table, "A1", "old-helm")
    arrange(table, space="A5")
    assert hint(table) == "Walk to Camelot Meadows 1"


def test_shut_in_by_a_grown_shade_it_takes_the_blow_and_walks_on():
    table = table_of("galahad")
    table.state.shade_health = 5
    lay(table, "A3", "shade")
    lay(table, "A5", "clue-07")
    assert follow(table) == "Walk to Camelot Meadows 3"
    follow(table, 6, 6)
    assert hint(table) == "Walk to Camelot Meadows 5"


def test_with_a_full_book_it_explores_for_the_hidden_site():
    table = table_of(site="B5", face_down="B")
    give(table, book=BOOK)
    lay(table, "A5", "old-helm")
    assert hint(table) == "Explore east of Camelot Meadows 2"


def test_flink_steals_a_weapon_unless_being_caught_would_cost_him_everything():
    table = table_of("flink bard")
    give(table, 1, items=["crossbow"])
    arrange(table, 1, space="A7")
    stay(table)
    assert hint(table) == "Steal the Crossbow from Ben"
    give(table, book=BOOK)
    arrange(table, health=1)
    assert hint(table) == "Rest and regain 2 health"


def test_galahad_takes_a_clue_that_he_turns_up():
    table = table_of()
    meet(table, "clue-01", covered=True)
    assert hint(table) == "Take the Torn Map"


def test_morgaine_takes_a_passage_as_a_short_cut():
    table = table_of("morgaine")
    arrange(table, space="A1")
    lay(table, "B4", "clue-01")
    assert advice(table).offer.target.route == ("A1", "A6", "A2", "B4")


@pytest.mark.parametrize(("enemy", "label"), [("giant", "Ignore it"), ("goblin", "Fight with")])
def test_the_bard_picks_his_fights(enemy, label):
    table = table_of("bard")
    meet(table, enemy)
    assert hint(table).startswith(label)


def test_the_gladiator_fights_again_when_the_prize_is_worth_it():
    table = table_of("gladiator")
    meet(table, "saxon-raiders")
    follow(table, 6, 6)
    assert hint(table) == "Pay 1 health and fight again"


def test_mordred_waits_until_a_rival_could_search():
    table = table_of()
    give(table, companions={"mordred": "melee"})
    give(table, 1, book={"clue-01": "magic"})
    assert "Mordred" not in hint(table)
    give(table, 1, book={"clue-02": "magic", "clue-04": "ranged", "clue-07": "melee"})
    assert hint(table).startswith("Have Mordred take")


def test_guinevere_trades_a_weak_clue_for_a_strong_one():
    table = table_of()
    give(table, companions={"guinevere": "magic"}, book={"clue-01": "magic"})
    give(table, 1, book={"clue-02": "magic", "clue-07": "melee"})
    for _ in range(3):
        follow(table)
    assert [held.counter for held in hero(table).book] == ["clue-07"]


def test_tristan_is_kept_until_his_stone_answers_a_riddle():
    table = table_of()
    give(table, companions={"tristan": "ranged"})
    assert "Tristan" not in hint(table)
    meet(table, "riddle-1", space="C7")
    assert follow(table) == "Ask Tristan for 1 Solution Stone"
    assert hint(table) == "Solve the Riddle"


def test_at_a_market_it_buys_what_suits_it_and_waits_for_a_rivals_answer():
    table = table_of("galahad morgaine")
    arrange(table, gold=3)
    arrange(table, 1, gold=3)
    meet(table, "small-market")
    follow(table, "wand", "sword", "bow")
    assert follow(table) == "Buy the Sword for 3 gold"
    table.take("Offer the Wand to Ben")
    assert advice(table) is None
    assert hint(table, 1) == "Buy the Wand for 3 gold"


def test_it_flies_towards_the_grail():
    table = table_of(site="N5")
    give(table, book=BOOK)
    meet(table, "flock-of-geese", space="F2")
    assert [follow(table), follow(table)] == [
        "Fly with the Flock of Geese for 1 gold",
        "Fly to the Temple",
    ]


def test_it_has_the_portal_bring_the_grail_site_near():
    table = table_of("shaman", site="P5")
    give(table, book=BOOK)
    meet(table, "land-portal", space="A5")
    follow(table, 1, 1)
    follow(table)
    follow(table)
    assert land.tiles_apart(0, land.cell_of(table.state, "P5")) == 1


def test_it_leads_a_person_who_goes_step_by_step_back_to_whole_walks():
    table = table_of()
    lay(table, "A5", "clue-07")
    table.take("Go step by step")
    assert follow(table) == "Show whole walks"
    assert hint(table) == "Walk to Camelot Meadows 5"
