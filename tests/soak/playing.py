"""One game from its deal to its end, or to its first fault."""

import asyncio
import random
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from dataclasses import dataclass

from app.engine.autoplay import DeadEnd
from app.engine.match import Action, Advice
from app.rooms.play.briefings import briefing
from app.rooms.snapshot import Snapshot
from app.storage.records import StoredMove
from tests.games.contract import kit_of
from tests.soak import checks
from tests.soak.deal import Deal
from tests.soak.engine_table import EngineTable
from tests.soak.meddling import MEDDLINGS
from tests.soak.room_table import RoomTable, scratch_store
from tests.soak.table import Table

MOST_RANDOM_MOVES = 300
"""Random play may never end a game, so the bot takes over."""
MOST_MOVES = 20_000
WORDED_SHARE = 0.02
DRAWN_SHARE = 0.001
DRAWN_ENDINGS = 0.02


class Endless(Exception):
    pass


# Python 3.11's `asyncio.run` takes the repr of its result, which would cost a tenth of a game.
@dataclass(frozen=True, repr=False)
class Outcome:
    deal: Deal
    moves: list[StoredMove]
    counts: Counter[str]
    fault: Exception | None


def play(deal: Deal) -> Outcome:
    return asyncio.run(_play(deal))


async def _play(deal: Deal) -> Outcome:
    async with AsyncExitStack() as stack:
        table: Table
        if deal.in_a_room:
            table = RoomTable(deal, await stack.enter_async_context(scratch_store()))
        else:
            table = EngineTable(deal)
        players, fault = _Players(deal, table), None
        try:
            with checks.no_logged_errors():
                await players.play_to_the_end()
        except Exception as error:
            fault = error
    totals = Counter({"games": 1, "games in rooms": int(deal.in_a_room), "moves": len(table.moves)})
    return Outcome(deal, table.moves, totals + players.counts, fault)


class _Players:
    def __init__(self, deal: Deal, table: Table) -> None:
        self.counts: Counter[str] = Counter()
        self._deal, self._table = deal, table
        self._rng = random.Random(f"play {deal.seed}")
        self._check_pieces = kit_of(deal.game).check_pieces
        self._checked = 0

    async def play_to_the_end(self) -> None:
        table = self._table
        await table.start()
        self._check()
        while not table.match.result:
            if table.match.move > MOST_MOVES:
                raise Endless(f"It is not over after {MOST_MOVES} moves")
            if self._rng.random() < self._deal.meddling_share:
                await self._meddle()
            else:
                await self._move()
            self._check()

    async def _meddle(self) -> None:
        weights = [weight for _, weight in MEDDLINGS.values()]
        [name] = self._rng.choices(list(MEDDLINGS), weights)
        meddle, _ = MEDDLINGS[name]
        self.counts[name] += await meddle(self._table, self._rng)

    async def _move(self) -> None:
        table, rng = self._table, self._rng
        match = table.match
        pause_runs = bool(match.pause) and Snapshot(table.roster, match).pause_runs
        may_be_random = match.actions and self.counts["random moves"] < MOST_RANDOM_MOVES
        if pause_runs and rng.random() < 0.1:
            await table.expire()
        elif may_be_random and rng.random() < self._deal.random_share:
            self.counts["random moves"] += 1
            await table.act(self._any_action())
        elif advice := self._advice():
            await table.act(advice.action, advice.intent)
        elif pause_runs:
            await table.expire()
        else:
            raise DeadEnd(f"No awaited seat's bot acts at {match.decision!r}")

    def _any_action(self) -> Action:
        """Each kind of step is as likely, or the seventy ways to walk would drown all else."""
        by_kind: dict[type, list[Action]] = defaultdict(list)
        for action in self._table.match.actions.values():
            by_kind[type(action.offer.step)].append(action)
        return self._rng.choice(self._rng.choice(list(by_kind.values())))

    def _advice(self) -> Advice | None:
        """Now and then, a seat that is not awaited gets in first. No game may rely on that."""
        match, roster = self._table.match, self._table.roster
        seats = self._rng.sample(match.waiting_for, len(match.waiting_for))
        if self._rng.random() < 0.2:
            seats.insert(0, self._rng.randrange(match.position.seats))
        advice = (match.advice(seat, briefing(roster, seat)) for seat in seats)
        return next(filter(None, advice), None)

    def _check(self) -> None:
        table, rng = self._table, self._rng
        match = table.match
        # Standing orders may have made several moves at once.
        for move in table.moves[self._checked : -1]:
            self._check_pieces(match.game.codec.decode(move.position).state)
        self._checked = len(table.moves)
        self._check_pieces(match.position.state)
        checks.check_way_on(match)
        novel = checks.is_novel(match)
        if rng.random() < WORDED_SHARE:
            self.counts["moves worded"] += 1
            checks.word(match, table.moves[-1], rng)
        if rng.random() < (DRAWN_ENDINGS if match.result else DRAWN_SHARE) or novel:
            self.counts["tables drawn"] += 1
            # What is novel depends on earlier games, and must not change this one's moves.
            checks.draw(table.room, random.Random(f"draw {self._deal.seed} {match.move}"))
