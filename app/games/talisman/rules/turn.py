"""TA-12 to TA-14: the course of a turn."""

from app.engine.play import Play
from app.engine.steps import Step
from app.games.talisman.data import effects as fx
from app.games.talisman.data.characters import TOAD_TURNS
from app.games.talisman.data.terms import Power
from app.games.talisman.data.windows import Window
from app.games.talisman.queries import casters, powers
from app.games.talisman.rules import (
    crown,
    effects,
    encounter,
    end_step,
    movement,
    new_character,
    possessions,
    reaper,
    turn_start,
    upkeep,
    windows,
)
from app.games.talisman.state import Phase, State, Turn
from app.games.talisman.state.pieces import Standing
from app.text.messages import say

_SAGES_SPELL = fx.If(
    fx.RoomForSpell(), fx.may(say("The Sage has no Spell"), say("Take a Spell"), fx.SPELL)
)


class DealEveryone(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        play.then(
            *(new_character.Deal(character.seat) for character in play.state.characters),
            BeginTurn(),
        )


class BeginTurn(Step[State], frozen=True):
    extra: bool = False

    def run(self, play: Play[State]) -> None:
        state, character = play.state, play.state.character
        state.turn = Turn()
        if not self.extra:
            _mark_time(play)
        if character.toad:
            character.toad.turns += 1
        if character.standing is Standing.OUT:
            play.then(EndTurn())
        elif character.missed_turns:
            character.missed_turns -= 1
            play.tell("{player} misses this turn.", player=character.player)
            play.then(EndTurn())
        else:
            newcomer = [] if character.alive else [new_character.Deal(character.seat)]
            play.then(
                *newcomer,
                Awaken(),
                upkeep.Settle(),
                FixQuota(),
                upkeep.Settle(),
                Proceed(),
                EndTurn(),
            )


def _mark_time(play: Play[State]) -> None:
    """TA-14: what this seat started is one round older."""
    state = play.state
    for lasting in [lasting for lasting in state.lasting if lasting.seat == state.active]:
        lasting.rounds -= 1
    _expire_spells(play)
    for card in [card for _, card in state.board_cards() if card.started_by == state.active]:
        card.counters -= 1
        if not card.counters:
            possessions.discard(state, card)
            play.tell("The {card} is over.", card=card.term)


def _expire_spells(play: Play[State]) -> None:
    state = play.state
    for lasting in [lasting for lasting in state.lasting if lasting.rounds <= 0]:
        state.lasting.remove(lasting)
        state.spell_discards.append(lasting.spell)
        play.tell("{spell} wears off.", spell=lasting.spell.term)


class Awaken(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, character = play.state, play.state.character
        character.has_played = True
        state.turn.offer, character.offer = character.offer, None
        for raft in powers.cards_with(state, character, Power.RAFT):
            raft.spent = True
        if powers.has(state, character, Power.SAGE) and not state.hands[character.seat]:
            play.then(effects.Do(character.seat, _SAGES_SPELL))


class FixQuota(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, character = play.state, play.state.character
        state.turn.quota = len(casters.held(state, character))
        play.then(
            windows.Open(
                Window.ANY_START, say("{player} is about to move", player=character.player)
            )
        )


class Proceed(Step[State], frozen=True):
    """Works out from the state what comes next, so that anything may happen in between."""

    def run(self, play: Play[State]) -> None:
        state, turn = play.state, play.state.turn
        step = None if turn.over else _next_step(state)
        if step is None:
            turn.over = True
            if turn.dice:
                # TA-65: the move was cut short after its roll.
                turn.wakes_reaper = turn.dice.values == [1]
            if turn.closed or not state.character.alive:
                if turn.wakes_reaper and state.reaper:
                    play.then(reaper.Wake(state.active), upkeep.Settle())
                return
            step = end_step.EndStep(state.active)
        play.then(step, upkeep.Settle(), self)


def _next_step(state: State) -> Step[State] | None:
    match state.turn.phase:
        case Phase.START:
            return turn_start.StartTurn(state.active)
        case Phase.MOVING:
            return movement.next_decision(state)
        case Phase.VISITING:
            return encounter.next_step(state)
        case Phase.DONE:
            return None


class EndTurn(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, character = play.state, play.state.character
        for raft in [
            card for card in character.cards if card.spent and Power.RAFT in card.type.traits.powers
        ]:
            possessions.discard(state, raft)
            play.tell("The {raft} has had its turn, and is gone.", raft=raft.term)
        character.slow_turns = max(character.slow_turns - 1, 0)
        if character.toad and character.toad.turns >= TOAD_TURNS:
            character.toad = None
            play.tell("{player} is a Toad no longer.", player=character.player)
        for anyone in state.characters:
            anyone.potion, anyone.spells_cast, anyone.hired, anyone.realigned = 0, 0, False, False
        _expire_spells(play)

        if state.extra_turns and character.alive:
            state.extra_turns -= 1
            play.then(BeginTurn(extra=True))
            return
        state.extra_turns = 0
        state.active = (state.active + 1) % len(state.characters)
        if state.active == state.first:
            if state.round == state.rules.time_limit:
                crown.end_by_score(play)
                return
            state.round += 1
        play.then(BeginTurn())
