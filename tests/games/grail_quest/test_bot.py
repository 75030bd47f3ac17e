from copy import deepcopy
from itertools import product

import pytest

from app.engine.autoplay import as_the_bot, at_random, play_game
from app.engine.match import Match
from app.games.grail_quest import GAME
from app.games.grail_quest.bot.builds import build_of
from app.games.grail_quest.data.board import Side
from app.games.grail_quest.data.counters import CLUES, ENEMIES
from app.games.grail_quest.data.heroes import HeroKind
from app.games.grail_quest.data.terms import MAGIC, MELEE, RANGED
from app.games.grail_quest.queries import challenges, land
from app.games.grail_quest.queries.challenges import Approach
from app.games.grail_quest.queries.payments import REAL_HEALTH
from app.games.grail_quest.rules.clues import TakeClue, TryForClue
from app.games.grail_quest.rules.companions import Dismiss, Recruit
from app.games.grail_quest.rules.encounters import SolveRiddle
from app.games.grail_quest.rules.exploring import Explore
from app.games.grail_quest.rules.fights import Attack, IgnoreEnemy, Refight
from app.games.grail_quest.rules.grail import ProveClue, Search
from app.games.grail_quest.rules.health import Rest
from app.games.grail_quest.rules.market import Buy, ProposeSale
from app.games.grail_quest.rules.movement import Arrive, ChooseMove, Walk
from app.games.grail_quest.rules.powers import GainStone, Sabotage
from app.games.grail_quest.rules.tasks import AcceptTask
from app.games.grail_quest.rules.thieving import Steal
from app.games.grail_quest.rules.transport import ChooseLanding, Fly
from app.games.grail_quest.state import Sale
from tests.games.grail_quest.tables import arrange, give, hero, lay, meet, stay, table_of
from tests.support.text import english

BOOK = {"clue-06": "melee", "clue-07": "melee", "clue-08": "melee", "clue-04": "ranged"}


def advice(table, seat=0):
    return Match(GAME, table.match.position).hint(seat)


def hint(table, seat=0):
    return advice(table, seat).offer.step


def follow(table, *falls, seat=0):
    step = hint(table, seat)
    table.act(advice(table, seat), *falls)
    return step


def goal(step):
    assert isinstance(step, Walk)
    return step.route[-1]


def test_it_answers_whenever_it_is_waited_for_and_only_then():
    for move in play_game(GAME, 3, {"map": "unknown"}, at_random, 7, 150):
        match = move.after
        before = deepcopy(match.position.state)
        assert tuple(seat for seat in range(3) if match.hint(seat)) == match.waiting_for
        assert match.position.state == before


def test_it_finds_the_grail():
    *_, last = play_game(GAME, 2, {"map": "unknown"}, as_the_bot, 1, 1000)
    assert english(last.after.result.title) == "The Grail is found!"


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
    assert goal(hint(table)) == "A2"


def test_it_takes_its_actions_in_their_order():
    table = table_of()
    meet(table, "clue-07", "temple-offering", "gawain")
    assert [follow(table), follow(table)] == [Recruit("gawain"), AcceptTask("temple-offering")]
    assert hint(table) == TryForClue("clue-07", Approach(MELEE))


def test_it_rests_before_a_search_that_could_kill():
    table = table_of(site="A6")
    give(table, book=BOOK)
    assert hint(table) != Arrive()
    arrange(table, health=1)
    assert hint(table) == Rest()


def test_at_the_grail_it_rolls_first_and_leaves_the_hardest_trial_to_a_companion():
    table = table_of()
    give(table, book=BOOK, companions={"arthur": "melee"})
    arrange(table, space="H6")
    stay(table)
    assert follow(table) == Search()
    assert all(follow(table, 1, 1).approach == Approach(MELEE) for _ in range(3))
    assert follow(table) == ProveClue("clue-04", Approach(RANGED, companion="arthur"))
    assert table.result.winners == (0,)


def test_it_leaves_a_clue_that_a_grown_shade_guards():
    table = table_of()
    table.state.shade_health = 5
    lay(table, "A3", "shade", "clue-07")
    lay(table, "A1", "old-helm")
    arrange(table, space="A5")
    assert goal(hint(table)) == "A1"


def test_shut_in_by_a_grown_shade_it_takes_the_blow_and_walks_on():
    table = table_of("galahad")
    table.state.shade_health = 5
    lay(table, "A3", "shade")
    lay(table, "A5", "clue-07")
    assert goal(follow(table)) == "A3"
    follow(table, 6, 6)
    assert goal(hint(table)) == "A5"


def test_with_a_full_book_it_explores_for_the_hidden_site():
    table = table_of(site="B5", face_down="B")
    give(table, book=BOOK)
    lay(table, "A5", "old-helm")
    assert hint(table) == Explore(("A7", "A3", "A2"), Side.EAST, cell=1)


def test_flink_steals_a_weapon_unless_being_caught_would_cost_him_everything():
    table = table_of("flink bard")
    give(table, 1, items=["crossbow"])
    arrange(table, 1, space="A7")
    stay(table)
    assert hint(table) == Steal(1, "crossbow")
    give(table, book=BOOK)
    arrange(table, health=1)
    assert hint(table) == Rest()


def test_galahad_takes_a_clue_that_he_turns_up():
    table = table_of()
    meet(table, "clue-01", covered=True)
    assert hint(table) == TakeClue("clue-01")


def test_morgaine_takes_a_passage_as_a_short_cut():
    table = table_of("morgaine")
    arrange(table, space="A1")
    lay(table, "B4", "clue-01")
    assert advice(table).offer.target.route == ("A1", "A6", "A2", "B4")


@pytest.mark.parametrize(("enemy", "kind"), [("giant", IgnoreEnemy), ("goblin", Attack)])
def test_the_bard_picks_his_fights(enemy, kind):
    table = table_of("bard")
    meet(table, enemy)
    assert isinstance(hint(table), kind)


def test_the_gladiator_fights_again_when_the_prize_is_worth_it():
    table = table_of("gladiator")
    meet(table, "saxon-raiders")
    follow(table, 6, 6)
    assert hint(table) == Refight(REAL_HEALTH)


def test_mordred_waits_until_a_rival_could_search():
    table = table_of()
    give(table, companions={"mordred": "melee"})
    give(table, 1, book={"clue-01": "magic"})
    assert not isinstance(hint(table), Sabotage | Dismiss)
    give(table, 1, book={"clue-02": "magic", "clue-04": "ranged", "clue-07": "melee"})
    assert isinstance(hint(table), Sabotage)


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
    assert not isinstance(hint(table), GainStone | Dismiss)
    meet(table, "riddle-1", space="C7")
    assert follow(table) == GainStone("tristan")
    assert hint(table) == SolveRiddle("riddle-1")


def test_at_a_market_it_buys_what_suits_it_and_waits_for_a_rivals_answer():
    table = table_of("galahad morgaine")
    arrange(table, gold=3)
    arrange(table, 1, gold=3)
    meet(table, "small-market")
    follow(table, "wand", "sword", "bow")
    assert follow(table) == Buy(0, "sword")
    table.take_step(ProposeSale(Sale("wand", 1)))
    assert advice(table) is None
    assert hint(table, 1) == Buy(1, "wand")


def test_it_flies_towards_the_grail():
    table = table_of(site="N5")
    give(table, book=BOOK)
    meet(table, "flock-of-geese", space="F2")
    assert [follow(table), follow(table)] == [
        ChooseLanding("flock-of-geese"),
        Fly("flock-of-geese", "N5"),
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
    table.take_step(ChooseMove(by_steps=True))
    assert follow(table) == ChooseMove()
    assert goal(hint(table)) == "A5"
