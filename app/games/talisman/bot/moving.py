"""Choosing where to go."""

from itertools import product
from statistics import fmean

from app.engine.odds import D6
from app.games.talisman.bot import chances, combat, journey, spaces
from app.games.talisman.bot.outlook import TURN, Outlook
from app.games.talisman.bot.scoring import NEVER, Scorers
from app.games.talisman.data import board
from app.games.talisman.data.terms import STATS, Asset, Power, Reach
from app.games.talisman.queries import fights, moves, powers, routes
from app.games.talisman.queries.routes import Stop, Way
from app.games.talisman.rules import encounter, inner_region, movement, rivals, travel, turn_start

THROUGH_THE_PORTAL = 40.0
PRESS_ON = 0.5
"""The readiness at which one who is already in the Inner Region goes on."""
HOPELESS = 0.15


def _portal(outlook: Outlook, stat: Asset) -> float:
    if not outlook.has_talisman or outlook.readiness < 1:
        return NEVER
    dice = moves.portal_dice(outlook.view, outlook.me, stat)
    opens = chances.of_at_most(outlook.stat(stat), dice, with_fate=False)
    return opens * THROUGH_THE_PORTAL + (1 - opens) * outlook.gain(stat, -1)


def _sentinel(outlook: Outlook, steps_left: int) -> float:
    beyond = max(
        spaces.landing(outlook, board.along(board.BRIDGE_HEAD, (steps_left - 1) * direction))
        for direction in routes.BOTH_WAYS
    )
    if outlook.view.turn.sentinel_frozen or powers.may_evade(outlook.view, outlook.me):
        return beyond
    lucky = outlook.me.fate > 0
    odds = combat.chances_against(outlook, Asset.STRENGTH, fights.THE_SENTINEL.value - lucky)
    held_up = (1 - odds.win) * journey.progress(outlook, board.SENTINEL)
    return odds.win * beyond + held_up - odds.lose * combat.defeat(outlook, Asset.STRENGTH)


def _way(outlook: Outlook, way: Way) -> float:
    if way.stop is Stop.SENTINEL:
        return _sentinel(outlook, way.steps_left)
    if way.stop is Stop.PORTAL:
        return max(_portal(outlook, stat) for stat in STATS)
    return spaces.landing(outlook, way.route[-1])


def best_move(outlook: Outlook, steps: int) -> float:
    turn = outlook.view.turn
    directions = routes.BOTH_WAYS if turn.direction is None else (turn.direction,)
    ways = routes.ways(outlook.view, outlook.me, steps, directions, may_cross=not turn.crossed)
    worths = [_way(outlook, way) for way in ways]
    may_stay = not any(way.stop is Stop.LANDING for way in ways)
    return max([*worths, -TURN] if may_stay else worths)


def rolling(outlook: Outlook, dice: int = 1, kept: int = 0) -> float:
    """The mean worth of a move that is yet to be rolled."""
    if powers.is_slowed(outlook.view, outlook.me):
        return best_move(outlook, 1)
    rolls = [kept + sum(fall) for fall in product(D6, repeat=dice)]
    worths = {steps: best_move(outlook, steps) for steps in set(rolls)}
    return fmean(worths[steps] for steps in rolls)


def best_leap(outlook: Outlook, reach: Reach) -> float:
    within = moves.within(outlook.view, outlook.me, reach)
    return max((spaces.landing(outlook, space) for space in within), default=NEVER)


def _score_roll_to_move(step: movement.RollToMove, outlook: Outlook) -> float:
    return rolling(outlook, step.dice) if len(outlook.answers) > 1 else 0.0


def _score_crawl(step: movement.Crawl, outlook: Outlook) -> float:
    return best_move(outlook, 1)


def _score_walk(step: movement.Walk, outlook: Outlook) -> float:
    return spaces.landing(outlook, step.route[-1])


def _score_stay(step: movement.Stay, outlook: Outlook) -> float:
    heals = step.rest and outlook.me.life < outlook.me.type.life
    return outlook.gain(Asset.LIFE, 1) if heals else -TURN


def _score_face_sentinel(step: movement.FaceSentinel, outlook: Outlook) -> float:
    return _sentinel(outlook, step.steps_left)


def _score_try_portal(step: movement.TryPortal, outlook: Outlook) -> float:
    return _portal(outlook, step.stat)


def _score_choose_teleport(step: travel.ChooseTeleport, outlook: Outlook) -> float:
    return best_leap(outlook, step.reach)


def _score_leap(step: travel.Leap, outlook: Outlook) -> float:
    return spaces.landing(outlook, step.space)


def _score_build_raft(step: turn_start.BuildRaft, outlook: Outlook) -> float:
    return NEVER if outlook.has(Power.RAFT) else journey.crossing(outlook) - TURN


def _score_go_home(step: turn_start.GoHome, outlook: Outlook) -> float:
    if board.is_inner(outlook.me.space):
        return NEVER
    return spaces.landing(outlook, outlook.me.type.start) - TURN


def _score_advance(step: inner_region.Advance, outlook: Outlook) -> float:
    if step.back:
        return 0.0
    if not outlook.has_talisman and step.space != board.CROWN:
        return NEVER
    if outlook.me.space != board.PLAIN_OF_PERIL:
        return 1.0
    return outlook.ascents[step.space] if outlook.readiness >= PRESS_ON else NEVER


def _score_retry(step: inner_region.Retry, outlook: Outlook) -> float:
    me = outlook.me
    if not outlook.has_talisman:
        return NEVER
    if me.trial and me.trial.foes and not outlook.under_command:
        in_pits = me.space == board.PITS
        foes, strength = (me.trial.foes, fights.FIEND.value) if in_pits else (1, me.trial.foes)
        fight = combat.chances_against(outlook, Asset.STRENGTH, strength)
        return chances.of_outlasting(foes, fight, me.life + me.fate // 2) - HOPELESS
    return 1.0


def _score_explore(step: encounter.Explore, outlook: Outlook) -> float:
    if len(outlook.answers) == 1 or outlook.view.turn.visit.again:
        return 0.0
    return spaces.exploring(outlook, outlook.me.space)


def _score_confront(step: rivals.Confront, outlook: Outlook) -> float:
    rival = outlook.view.characters[step.rival]
    return combat.confrontation(outlook, rival, step.approach)


SCORERS: Scorers = {
    movement.RollToMove: _score_roll_to_move,
    movement.Crawl: _score_crawl,
    movement.Walk: _score_walk,
    movement.Stay: _score_stay,
    movement.FaceSentinel: _score_face_sentinel,
    movement.TryPortal: _score_try_portal,
    travel.ChooseTeleport: _score_choose_teleport,
    travel.Leap: _score_leap,
    turn_start.BuildRaft: _score_build_raft,
    turn_start.GoHome: _score_go_home,
    inner_region.Advance: _score_advance,
    inner_region.Retry: _score_retry,
    encounter.Explore: _score_explore,
    rivals.Confront: _score_confront,
}
