import random

import pytest

from app.engine.autoplay import as_the_bot, at_random, play_game, play_on
from app.engine.match import Match
from app.games.star_shield import GAME
from app.games.star_shield.bot import outlook, prospects
from app.games.star_shield.data.board import CASTLE, MARKET, MINE
from app.games.star_shield.data.creatures import Symbol
from app.games.star_shield.data.tasks import Task
from app.games.star_shield.data.things import Thing
from app.games.star_shield.data.threats import THREATS, ThreatKind
from app.games.star_shield.queries import foes
from app.games.star_shield.rules import muster
from app.games.star_shield.rules.common import Refuse
from app.games.star_shield.rules.trade import AnswerDeal, CloseDeal, DraftDeal
from app.games.star_shield.rules.turn import EndDay
from app.games.star_shield.state import Deal, Lying, Pack, Parcel, Threat, Wolf
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    add_creature,
    arrange,
    bare_board,
    item,
    propose,
)

MOST_MOVES = 3000


def hint(table, seat):
    table.match = Match(GAME, table.match.position)
    return table.match.hint(seat)


def bots_play(table, until=lambda state: state.day > 1):
    """The steps that they take."""
    steps = []
    while not table.result and not until(table.state):
        match = Match(GAME, table.match.position)
        action = as_the_bot(match, None)
        steps.append(action.offer.step)
        table.match = match.act(action).after
        assert len(steps) < MOST_MOVES
    return steps


def task_done(*kinds):
    table = bare_board(*kinds, task="supplies")
    table.state.star.task_done = True
    return table


def face_irlok(table):
    """Everyone stands by him, and is far stronger than he is."""
    state = table.state
    state.threat = Threat(ThreatKind.IRLOK, THREATS[ThreatKind.IRLOK].space)
    state.narrator, state.pack = "D", Pack(strength=10, wolves=[])
    for hero in state.heroes:
        hero.space, hero.strength, hero.willpower = state.threat.space, 14, 20
        state.pack.wolves.append(Wolf(hero.seat, hero.space))


def test_it_beats_the_creature_that_would_take_the_castle():
    table = task_done()
    table.state.golden_shields = 0
    add_creature(table, "gor", 2)
    for hero in table.state.heroes:
        hero.strength = 4
    bots_play(table)
    assert (table.result, table.state.creatures_beaten) == (None, 1)


def test_it_spends_no_letter_that_it_cannot_spare():
    table = task_done()
    table.state.narrator, table.state.hero.strength = "L", 10
    add_creature(table, "gor", table.state.hero.space)
    bots_play(table)
    assert table.state.creatures_beaten == 0


def test_it_leads_a_farmer_home_when_the_shield_will_be_needed():
    table = task_done()
    table.state.golden_shields, table.state.farmers = 0, [10]
    add_creature(table, "troll", 13)
    bots_play(table)
    assert table.state.golden_shields == 1


def test_the_dwarf_takes_gold_past_the_market_to_the_mine():
    table = task_done("dwarf", "warrior")
    table.state.hero.space, table.state.hero.gold = MARKET, 8
    bots_play(table, until=lambda state: state.day > 1 or state.heroes[0].strength == 9)
    assert (table.state.heroes[0].space, table.state.heroes[0].strength) == (MINE, 9)


@pytest.mark.parametrize("task", Task)
def test_it_does_the_task(task):
    start = Match.start(GAME, 3, {"task": task.value, "threat": "irlok"}, "1").after
    moves = play_on(start, as_the_bot, 0, MOST_MOVES)
    assert any(move.after.position.state.star.task_done for move in moves)


def test_it_leaves_the_kings_herb_in_the_castle():
    table = bare_board(scenario="legend-2")
    table.state.witch, table.state.ground = 8, [Lying(17, item("kings-herb"))]
    bots_play(table)
    assert table.state.lying_on(CASTLE) == [item("kings-herb")]


def test_it_beats_the_threat_once_the_task_is_done():
    table = task_done()
    face_irlok(table)
    bots_play(table)
    assert table.result.winners == (0, 1)


def test_it_spares_the_threat_while_the_task_is_open():
    table = bare_board(task="supplies")
    face_irlok(table)
    assert not [step for step in bots_play(table) if getattr(step, "foe", None) == "threat"]


def test_it_stays_out_of_a_victory_that_would_lose_the_legend():
    table = bare_board(task="supplies")
    face_irlok(table)
    table.take_step(muster.Attack("threat"))
    table.take_step(muster.Invite((1,)))
    assert hint(table, 1).offer.step == muster.Answer(1, joins=False)


def test_it_does_not_ask_again_after_an_invitation_is_declined():
    table = task_done()
    state = table.state
    state.golden_shields = 0
    skral = add_creature(table, "skral", 2)
    for hero in state.heroes:
        hero.space, hero.strength = 2, 3
    assert bots_play(table, until=lambda state: state.battle and state.battle.undecided) == [
        muster.Charge(skral.piece, (1,))
    ]
    table.take_step(muster.Answer(1, joins=False))
    asking = {muster.Invite((1,)), muster.Charge(skral.piece, (1,))}
    assert not asking & set(bots_play(table, until=lambda state: state.active == 1))


@pytest.mark.parametrize("silence", [False, True])
def test_it_offers_gold_that_it_cannot_use_once_a_day(silence):
    table = task_done()
    giver, taker = table.state.heroes
    giver.strength, giver.gold, taker.space = 14, 6, giver.space
    begin, gift = DraftDeal(Deal(Parcel(0), Parcel(1))), Deal(Parcel(0, gold=6), Parcel(1))
    for step in (begin, DraftDeal(gift), AnswerDeal(gift)):
        assert hint(table, 0).offer.step == step
        table.take_step(step)
    assert hint(table, 0) is None
    if silence:
        table.match = table.match.expire().after
    else:
        table.take_step(Refuse(1))
    assert table.offer(begin)
    assert hint(table, 0).offer.step != begin


def bot_accepts(table, deal):
    table.do(AnswerDeal(deal))
    return hint(table, BEN).offer.step == CloseDeal(deal)


@pytest.mark.parametrize(("asker", "accepts"), [("warrior", True), ("archer", False)])
def test_it_hands_over_a_helm_only_to_a_hero_who_can_use_one(asker, accepts):
    table = task_done(asker, "dwarf")
    arrange(table.ben, "helm", space=table.ann.space)
    assert bot_accepts(table, propose(table, ask=["helm"])) == accepts


@pytest.mark.parametrize(
    ("strength", "gold", "accepts"), [(5, 6, True), (14, 6, False), (14, 2, True)]
)
def test_it_hands_over_gold_that_buys_strength_or_an_article(strength, gold, accepts):
    table = task_done()
    arrange(table.ann, strength=strength)
    arrange(table.ben, gold=gold, space=table.ann.space)
    deal = Deal(Parcel(ANN), Parcel(BEN, gold=gold))
    propose(table)
    table.do(DraftDeal(deal))
    assert bot_accepts(table, deal) == accepts


@pytest.mark.parametrize(("space", "accepts"), [(1, True), (57, False)])
def test_it_lets_a_falcon_carry_a_report_only_towards_the_castle(space, accepts):
    table = bare_board()
    report = item("parchment", 10)
    arrange(table.ann, "falcon", space=space)
    arrange(table.ben, report, space=MARKET)
    assert bot_accepts(table, propose(table, ask=[report])) == accepts


def test_it_tames_the_alpha_with_the_hero_who_can():
    table = task_done("archer", "dwarf")
    table.state.pack = Pack(hour=6, wolves=[Wolf(0, 23), Wolf(1, 60)])
    table.state.heroes[1].strength = 6
    bots_play(table)
    assert table.state.pack.strength == 1


def test_the_red_x_goes_on_the_symbol_that_would_lose_the_castle():
    table = task_done()
    table.state.golden_shields = 0
    add_creature(table, "troll", 2)
    table.state.hero.items = [Thing.STAR_SHIELD.new()]
    table.take_step(EndDay())
    table.take_step(EndDay())
    bots_play(table)
    assert (table.result, table.state.crossed) == (None, [Symbol.TROLLS])


def test_off_turn_it_drinks_from_a_well_and_then_waits():
    table = task_done()
    table.state.heroes[1].space = 5
    table.act(hint(table, 1))
    assert table.state.heroes[1].willpower == 10
    assert hint(table, 1) is None


def test_the_outlook_counts_letters_for_sunrises_and_for_kills():
    table = task_done()
    table.state.narrator, table.state.golden_shields = "J", 0
    assert outlook.last_day(table.state) == 3
    add_creature(table, "gor", 2)
    assert outlook.last_day(table.state) == 2


def test_a_battle_that_no_roll_can_lose_takes_one_round():
    table = task_done()
    gor = foes.creature_as_foe(table.state, add_creature(table, "gor", 2))
    for hero in table.state.heroes:
        hero.strength = 8
    assert prospects.of_battle(gor, table.state.heroes) == (1, 0)


def test_bots_win_easy_legend_2():
    games = (
        play_game(GAME, 2, {"scenario": "legend-2"}, as_the_bot, n, MOST_MOVES) for n in (0, 1)
    )
    assert any(list(moves)[-1].after.result.winners for moves in games)


@pytest.mark.parametrize("seed", range(3))
def test_it_has_an_answer_whatever_people_do(seed):
    rng = random.Random(seed)
    match = Match.start(GAME, 2 + seed, {}, str(seed)).after
    while not match.result:
        assert all(match.hint(seat) for seat in match.waiting_for)
        match = match.act(rng.choice([at_random, as_the_bot])(match, rng)).after
        assert match.move < MOST_MOVES
