"""What the engine needs in order to work out which offers can kill, or lose the game."""

from collections.abc import Hashable

from app.engine.offers import Offer
from app.games.talisman.data.board import BRIDGE_HEAD, PLAIN_OF_PERIL, SENTINEL, SPACES, region_of
from app.games.talisman.data.spells import Spell
from app.games.talisman.queries import dangers, encounters, powers, rolls
from app.games.talisman.rules import (
    casting,
    crown,
    fight,
    movement,
    possessions,
    reaper,
    rolling,
    travel,
    turn_start,
    windows,
)
from app.games.talisman.state import Phase, Stage, State

AFTER_A_JOURNEY = 4
"""The lives that a landing can cost, where it would take the rules to tell the space."""

_ERRANDS = (rolling.Roll, rolling.KeepRoll, windows.Pass)
"""The roll of an Elixir or the Casket can cost a life on top of whatever it broke into."""


def at_risk(state: State, offer: Offer) -> bool:
    turn, step = state.turn, offer.step
    match step:
        case movement.RollToMove() | movement.Crawl() | rolling.Reroll(which=rolls.Which.MOVE):
            return False
        case _ if state.round == state.rules.time_limit:
            return True
        case possessions.Drop() if offer.menu and not _may_skip_a_question(state):
            return False
        case reaper.RollForReaper():
            # He always has a choice of spaces.
            return False
        case reaper.ReaperWalks(route=route):
            # A rival's roll for him is a question of its own.
            return route[-1] == state.character.space
    if turn.wakes_reaper and turn.over and (turn.closed or not state.character.alive):
        return True
    most = _most_lives_lost(state, offer) + isinstance(step, _ERRANDS)
    return 0 < state.characters[offer.seat].life <= most


def _may_skip_a_question(state: State) -> bool:
    """Without the card that gave a choice, these stages go on to the space unasked."""
    turn = state.turn
    return turn.phase is Phase.VISITING and not turn.over and turn.visit.stage is not Stage.MEETING


def _most_lives_lost(state: State, offer: Offer) -> int:
    turn, character = state.turn, state.character
    if offer.seat != state.active:
        return 2 if state.fight else 1
    spaces = {goal} if (goal := _goal(state, offer)) else set()
    if turn.phase is Phase.VISITING and not turn.over:
        spaces.add(character.space)
    if spaces:
        return max(1, *(_lives_lost_on(state, space) for space in spaces))
    stays = (
        turn.over or isinstance(offer.step, crown.Command) or (offer.menu and not _travels(offer))
    )
    return 1 if stays else AFTER_A_JOURNEY


def _goal(state: State, offer: Offer) -> str | None:
    """The space on which the offer may land, if it is plain which."""
    match offer.step:
        case movement.TryPortal():
            return PLAIN_OF_PERIL
        case movement.FaceSentinel():
            return BRIDGE_HEAD
        case fight.Ready() if (
            state.turn.phase is Phase.MOVING and state.character.space == SENTINEL
        ):
            return BRIDGE_HEAD
    return offer.target.spot if offer.target else None


def _lives_lost_on(state: State, space: str) -> int:
    """A card that is still to be drawn counts as one, because of `dangers.may_look_again`."""
    has_drawn = space == state.character.space and state.turn.visit.stage is Stage.MEETING
    due = 0 if has_drawn else encounters.cards_wanted(state, state.character, space)
    return dangers.lives_on(state, space) + due


def _travels(offer: Offer) -> bool:
    match offer.step:
        case turn_start.GoHome() | casting.Cast(spell=Spell.TRANSFERENCE):
            return True
    return False


def same_stakes(state: State, offer: Offer) -> Hashable | None:
    """Bare spaces of a Region that only draw cards are alike."""
    if not (offer.target and isinstance(offer.step, movement.Walk | travel.Leap)):
        return None
    space = offer.target.spot
    terrain = SPACES[space]
    hideouts = (
        site for source in powers.traits(state, state.character) for site in source.evades_in
    )
    is_bare = not (
        terrain.effect
        or terrain.note
        or terrain.site in hideouts
        or space in (*state.lying, *state.gold_lying, *state.turn.visited)
        or any(lasting.space == space for lasting in state.lasting)
        or state.standing_on(space)
    )
    return (region_of(space), terrain.draw) if is_bare else None
