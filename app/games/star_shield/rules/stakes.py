"""SS-90: which offers could lose the game. It may err towards yes: the engine plays those out."""

from collections.abc import Hashable

from app.engine.offers import Offer
from app.games.star_shield.queries import combat, foes, risks, turn_order, wild_wolves
from app.games.star_shield.rules import events, muster, tolls, turn, victory, walking
from app.games.star_shield.state import State


def at_risk(state: State, offer: Offer) -> bool:
    match step := offer.step:
        case walking.WalkRoute():
            return risks.in_a_walk(state, step.route[-1], len(step.route) - 1)
        case walking.Stand():
            return risks.in_a_walk(state, state.hero.space, hours=0)
        case turn.PassAnHour():
            return wild_wolves.take_the_castle_in_the_next_hour(state, [state.hero])
        case turn.EndDay():
            return turn_order.is_last_awake(state) and risks.at_sunrise(state)
        case muster.Attack(piece) | muster.Charge(piece):
            return risks.in_a_battle(state, piece)
        case victory.TakeReward():
            return risks.next_card_could_lose(state)
        case tolls.PerilStrikes() | tolls.PayToll() | events.BlockEvent() | events.LetEventsPass():
            return state.sunrise or risks.a_toll_could_lose(state, state.free_shields)
    if state.battle:
        return risks.in_a_battle(state, state.battle.foe)
    return state.hero.day_ended


def same_stakes(state: State, offer: Offer) -> Hashable | None:
    """With nobody to invite, a battle's first round is the same at either pace."""
    if not isinstance(offer.step, muster.Attack | muster.Charge):
        return None
    foe = foes.find(state, offer.step.foe)
    return None if foe is None or combat.invitable(state, foe) else foe.piece
