"""How long a bot thinks, and what thinking bots cost the people in other rooms."""

import asyncio
import random
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from itertools import count

from websockets.asyncio.client import ClientConnection

from app.engine.autoplay import play_game
from app.engine.match import Action, AnyMatch
from app.games import GAMES
from benchmarks import club, load, ours
from benchmarks.parts import Plan, Report, Spread, markdown_table
from benchmarks.recordings import MOST_MOVES, SEATS
from benchmarks.servers import Server, new_sqlite, questroom

DECISIONS, QUICK_DECISIONS = 2000, 400
BOT_TABLES = 100
SECONDS_BETWEEN_MOVES = 1
TURNS, QUICK_TURNS = 12, 5


@dataclass(frozen=True)
class Stall:
    alone: Spread
    beside_bots: Spread
    bot_moves_per_second: float


def run(plan: Plan) -> Report:
    least = QUICK_DECISIONS if plan.quick else DECISIONS
    thinking = {game_id: _thinking(game_id, least) for game_id in plan.games}
    stall = _stall(plan)
    rows = [(f"A bot's decision in {game_id}", str(of)) for game_id, of in thinking.items()]
    bots = f"{BOT_TABLES} tables of bots, who make {stall.bot_moves_per_second:.0f} moves a second"
    rows += [
        (f"A move in {load.ROOMS} rooms of people", str(stall.alone)),
        (f"The same beside {bots}", str(stall.beside_bots)),
    ]
    decisions = {game_id: asdict(of) for game_id, of in thinking.items()}
    return Report(
        markdown_table(("", "p50 / p99 / max ms"), rows),
        {"bots": {"decisions": decisions, "stall": asdict(stall)}},
    )


def _thinking(game_id: str, least_decisions: int) -> Spread:
    """In CPU time, over whole games."""
    seconds: list[float] = []

    def timed(match: AnyMatch, _: random.Random) -> Action | None:
        for seat in sorted({action.offer.seat for action in match.actions.values()}):
            began = time.thread_time()
            if action := match.hint(seat):
                seconds.append(time.thread_time() - began)
                return action
        return None

    seeds = count()
    with load.without_collecting():
        while len(seconds) < least_decisions:
            deque(play_game(GAMES[game_id], SEATS, {}, timed, next(seeds), MOST_MOVES), maxlen=0)
    return Spread.of(seconds)


def _stall(plan: Plan) -> Stall:
    people = ours.mixed_tables(plan.games, load.ROOMS)
    bots = ours.mixed_tables(plan.games, BOT_TABLES)
    for table in bots:
        members = tuple(replace(member, bot=True) for member in table.roster.members)
        table.roster = replace(table.roster, members=members)
    with new_sqlite() as database_url:
        ours.store(database_url, people + bots)
        with questroom(database_url) as server:
            return load.run(_compare(server, people, bots, QUICK_TURNS if plan.quick else TURNS))


async def _compare(
    server: Server, people: Sequence[ours.Table], bots: Sequence[ours.Table], turns: int
) -> Stall:
    bot_moves = 0

    async def watch(socket: ClientConnection) -> None:
        nonlocal bot_moves
        async for frame in socket:
            bot_moves += "data-move=" in str(frame)

    async def latency(turns: int) -> Spread:
        return (await club.play_at_a_pace(server, people, SECONDS_BETWEEN_MOVES, turns)).latency

    async with load.seated(server, people), asyncio.TaskGroup() as watchers:
        await latency(turns=2)
        alone = await latency(turns)
        # Bots play only while someone watches.
        for table in bots:
            watchers.create_task(watch(await table.join(server.address, seat=0)))
        await latency(turns=2)
        began, moves_before = time.perf_counter(), bot_moves
        beside_bots = await latency(turns)
        rate = (bot_moves - moves_before) / (time.perf_counter() - began)
        await asyncio.gather(*(table.leave() for table in bots))
    return Stall(alone, beside_bots, rate)
