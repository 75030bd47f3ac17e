"""One game being played. A match never changes: each move makes a new one."""

from __future__ import annotations

import dataclasses
import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Generic

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from app.engine.bots import USUAL, Briefing
from app.engine.chance import Chance, Roll
from app.engine.game import Game, Setup, ViewT
from app.engine.log import Entry
from app.engine.offers import Offer, Prompt
from app.engine.orders import OpenOffer
from app.engine.play import Play, Result
from app.engine.position import Position, Undo
from app.engine.roles import draw_roles, roles_called
from app.engine.seats import Seat
from app.engine.stakes import Stake, stakes_of
from app.engine.steps import Decision, Pause, StateT, Step
from app.text.languages import ENGLISH
from app.text.messages import Player, Text, say

ChanceSource = Callable[[str, int], Chance]

SETUP = "setup"
EXPIRY = "expiry"
SET_ASIDE = "set-aside"

_encode = msgspec.json.Encoder(order="deterministic").encode


class Action(Struct, frozen=True):
    """An offer with an id that works once."""

    key: str
    since: int
    offer: Offer
    id: str


@dataclass(frozen=True)
class Advice:
    """A bot's `Choice`, with the action that makes it."""

    action: Action
    reason: Text
    intent: Text | None


@dataclass(frozen=True)
class Move(Generic[StateT, ViewT]):
    after: Match[StateT, ViewT]
    seat: Seat | None
    action: str
    log: tuple[Entry, ...]
    rolls: tuple[Roll, ...] = ()
    revealing: bool = False
    restores: int | None = None

    def prefaced(self, line: Text, notable: bool = False) -> Move[StateT, ViewT]:
        return dataclasses.replace(self, log=(Entry(line, notable=notable), *self.log))

    def rehearse(self) -> None:
        """Raises now what showing this move would raise later, when it is already stored.

        Labels are many, and a bot's are never read, so `scripts/messages.py` checks those.
        """
        after = self.after
        _ = after.actions, after.public_view
        texts = [entry.message for entry in self.log]
        if prompt := after.prompt:
            texts += [prompt.title, prompt.advice, prompt.waiting]
        seats = after.position.seats
        for text in texts:
            _check_formats(text, seats)


@lru_cache(maxsize=8192)
def _check_formats(text: Text, seats: int) -> None:
    ENGLISH.plain(text, [""] * seats)


class Match(Generic[StateT, ViewT]):
    def __init__(self, game: Game[StateT, ViewT], position: Position[StateT, Step[StateT]]) -> None:
        self.game = game
        self.position = position
        self._stakes: dict[frozenset[Seat], dict[str, Stake]] = {}

    @classmethod
    def start(
        cls,
        game: Game[StateT, ViewT],
        seats: int,
        options: Mapping[str, str],
        seed: str,
        roles: Sequence[str] = (),
        source: ChanceSource = Chance,
    ) -> Move[StateT, ViewT]:
        """Without `roles`, they are drawn by lot."""
        chance = source(seed, 0)
        settled = game.check_setup(seats, options)
        cast = roles_called(game.roles, roles) if roles else draw_roles(game.roles, seats, chance)
        state, first = game.set_up(Setup(seats, settled, cast, chance))
        position: Position[StateT, Step[StateT]] = Position(state, [], seats, seed, 0)
        play = _run(position, first, chance)
        return Move(cls(game, position), None, SETUP, tuple(play.log), tuple(chance.rolls), True)

    @classmethod
    def load(
        cls, game: Game[StateT, ViewT], data: bytes, stored_format: int
    ) -> Match[StateT, ViewT]:
        return cls(game, game.codec.decode(game.codec.upgraded(data, stored_format)))

    @cached_property
    def saved(self) -> bytes:
        return self.game.codec.encode(self.position)

    @property
    def move(self) -> int:
        return self.position.move

    @property
    def result(self) -> Result | None:
        return self.position.result

    @property
    def decision(self) -> Decision[StateT] | None:
        if self.result:
            return None
        pending = self.position.stack[-1]
        assert isinstance(pending, Decision)
        return pending

    @cached_property
    def waiting_for(self) -> tuple[Seat, ...]:
        return self.decision.waits_for(self.position.state) if self.decision else ()

    @cached_property
    def open_offers(self) -> tuple[OpenOffer, ...]:
        return tuple(self.game.open_offers(self.position.state)) if self.decision else ()

    @cached_property
    def turn(self) -> str:
        """A key that is the same throughout one player's turn, and differs in the next."""
        game, state = self.game, self.position.state
        if game.whose_turn is None or self.decision is None:
            return f"move {self.move}"
        when = game.when(state, self.decision) if game.when else None
        return _encode([game.whose_turn(state), when]).decode()

    @cached_property
    def prompt(self) -> Prompt | None:
        return self.decision.prompt(self.position.state) if self.decision else None

    @cached_property
    def pause(self) -> Pause | None:
        return self.decision.pause(self.position.state) if self.decision else None

    @cached_property
    def actions(self) -> dict[str, Action]:
        """Everything that may be done now, by id. Nothing else is accepted."""
        standing, move = self.position.standing, self.move
        actions = {}
        for key, offer in self._offers.items():
            since = standing.get(key, move)
            action = Action(key, since, offer, id=f"{key}-{since}")
            actions[action.id] = action
        return actions

    def actions_of(self, seats: frozenset[Seat]) -> list[Action]:
        return [action for action in self.actions.values() if action.offer.seat in seats]

    @cached_property
    def risky_actions(self) -> list[Action]:
        """Those that may have stakes."""
        state = self.position.state
        return [each for each in self.actions.values() if self.game.at_risk(state, each.offer)]

    def stakes(self, seats: frozenset[Seat]) -> Mapping[str, Stake]:
        """By id, for those of these seats' actions that can lose the game or kill the hero."""
        if seats not in self._stakes:
            self._stakes[seats] = self._work_out_stakes(seats)
        return self._stakes[seats]

    @cached_property
    def public_view(self) -> ViewT:
        return self.game.public_view(self.position.state)

    def view(self, seats: frozenset[Seat]) -> ViewT:
        """What these seats may know. No seats means a spectator."""
        if not seats:
            return self.public_view
        return self.game.private_view(self.public_view, self.position.state, seats)

    def hint(self, seat: Seat, briefing: Briefing = USUAL) -> Action | None:
        advice = self.advice(seat, briefing)
        return advice.action if advice else None

    def advice(self, seat: Seat, briefing: Briefing = USUAL) -> Advice | None:
        """What the bot would do in this seat and why, knowing only what the seat knows."""
        own = frozenset({seat})
        actions = self.actions_of(own)
        if not actions:
            return None
        choice = self.game.bot(self.view(own), seat, [action.offer for action in actions], briefing)
        if choice is None:
            return None
        action = next(action for action in actions if action.offer is choice.offer)
        return Advice(action, choice.reason, choice.intent)

    def act(self, action: Action, chance: ChanceSource = Chance) -> Move[StateT, ViewT]:
        offer = action.offer
        move = self._advance(offer.seat, action.id, offer.step, offer.ask_again, chance)
        return move.prefaced(offer.preface) if offer.preface else move

    def expire(self, chance: ChanceSource = Chance) -> Move[StateT, ViewT]:
        assert self.pause is not None
        return self._advance(None, EXPIRY, self.pause.expiry, False, chance)

    def set_aside(self) -> Move[StateT, ViewT] | None:
        step = self.decision.set_aside(self.position.state) if self.decision else None
        return None if step is None else self._advance(None, SET_ASIDE, step, False, Chance)

    def arranged(
        self, arrange: Callable[[StateT], Sequence[Step[StateT]] | None], chance: ChanceSource
    ) -> Move[StateT, ViewT]:
        """A prepared position. The steps that `arrange` returns replace those that are pending."""
        position = self.game.codec.decode(self.saved)
        if steps := arrange(position.state):
            position.stack = list(reversed(steps))
        source = chance(position.seed, position.counter)
        play = _run(position, position.stack.pop(), source)
        return Move(Match(self.game, position), None, SETUP, tuple(play.log), (), True)

    def undo_id(self, seats: frozenset[Seat]) -> str | None:
        undo = self.position.undo
        return f"undo-{self.move}" if undo and undo.seat in seats else None

    def take_back(
        self, before: Match[StateT, ViewT], told: tuple[Entry, ...]
    ) -> Move[StateT, ViewT]:
        """Undo the latest undoable move, given the match `before` it and what it `told`."""
        undo = self.position.undo
        assert undo is not None
        assert before.move == undo.moves[-1] - 1
        position = self.game.codec.decode(before.saved)
        position.move = self.move + 1
        position.counter = self.position.counter
        position.standing = {}
        position.undo = Undo(undo.seat, undo.moves[:-1]) if len(undo.moves) > 1 else None
        log = (
            Entry(say("{player} takes a move back.", player=Player(undo.seat))),
            *(
                Entry(entry.message, entry.audience, taken_back=True)
                for entry in told
                if not entry.lesson
            ),
        )
        after = Match(self.game, position)
        return Move(after, undo.seat, f"undo-{self.move}", log, restores=before.move)

    def _work_out_stakes(self, seats: frozenset[Seat]) -> dict[str, Stake]:
        risky = [action for action in self.risky_actions if action.offer.seat in seats]
        if not risky:
            return {}
        found = stakes_of(self.game, self.saved, seats, [action.offer for action in risky])
        return {action.id: stake for action, stake in zip(risky, found, strict=True) if stake}

    @cached_property
    def _offers(self) -> dict[str, Offer]:
        offers: dict[str, Offer] = {}
        for offer in self._all_offers():
            digest = hashlib.blake2b(_encode(offer.step), digest_size=6).hexdigest()
            offers.setdefault(f"{offer.seat}-{digest}", offer)
        return offers

    def _all_offers(self) -> Iterator[Offer]:
        if self.decision:
            yield from self.decision.offers(self.position.state)
            for offer in self.game.side_offers(self.position.state):
                yield replace(offer, ask_again=True)

    def _advance(
        self, seat: Seat | None, action: str, step: Step[Any], ask_again: bool, source: ChanceSource
    ) -> Move[StateT, ViewT]:
        # Rules run on a copy, so that one which raises leaves this match as it was.
        position = self.game.codec.decode(self.saved)
        position.move += 1
        if not ask_again:
            position.stack.pop()
        chance = source(position.seed, position.counter)
        play = _run(position, step, chance)
        position.undo = None if play.revealing or play.result else self._undo_after(seat)
        after = Match(self.game, position)
        position.standing = {
            standing.key: standing.since
            for standing in self.actions.values()
            if standing.offer.seat != seat and standing.key in after._offers
        }
        return Move(after, seat, action, tuple(play.log), tuple(chance.rolls), play.revealing)

    def _undo_after(self, seat: Seat | None) -> Undo | None:
        if seat is None:
            return None
        undo = self.position.undo
        earlier = undo.moves if undo and undo.seat == seat else ()
        return Undo(seat, (*earlier, self.move + 1))


def _run(
    position: Position[StateT, Step[StateT]], step: Step[StateT], chance: Chance
) -> Play[StateT]:
    play = Play(position.state, position.stack, chance)
    play.run(step)
    position.counter = chance.counter
    position.result = play.result
    return play


AnyMatch = Match[Any, Any]
AnyMove = Move[Any, Any]
