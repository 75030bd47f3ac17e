"""What people do to a game besides moving. Each function says whether it could be done now."""

import random
from collections.abc import Awaitable, Callable

from app.rooms.history import earlier_turns
from app.rooms.people import bot_requests, handover, tempo
from app.rooms.play import briefings, standing_orders
from app.storage.records import Member, StandingOrder, Tempo
from tests.soak.deal import HOST
from tests.soak.table import Table

Meddling = Callable[[Table, random.Random], Awaitable[bool]]


async def undo(table: Table, rng: random.Random) -> bool:
    """One move, or several in a row."""
    before = table.match
    while (last := table.match.position.undo) and not table.roster.players[last.seat].bot:
        await table.undo(last.seat)
        if rng.random() < 0.5:
            break
    return table.match is not before


async def rewind(table: Table, rng: random.Random) -> bool:
    turns = earlier_turns.of(table.room)
    if not (turns and _someone(table, rng)):
        return False
    # Mostly not far, or the game would never get on.
    await table.rewind(rng.choice(turns[: rng.choice([3, 3, len(turns)])]).after_move)
    return True


async def reload(table: Table, rng: random.Random) -> bool:
    before = table.match
    await table.reload()
    assert table.match.position == before.position, "The position changes by being stored"
    assert table.match.actions == before.actions, "The offers change by being stored"
    return True


async def hand_over(table: Table, rng: random.Random) -> bool:
    """A seat goes to a bot or to someone who is watching, or its owner takes it back."""
    roster = table.roster
    member = rng.choice([member for member in roster.members if member.person])
    assert member.person
    watching = [each for each in roster.members if each.seat is None and each.person]
    if handover.stand_in_for(roster, member):
        change = handover.take_back(roster, member.person, member.number)
    elif member.seat is None:
        return False
    elif watching and rng.random() < 0.5:
        taker = rng.choice(watching)
        change = handover.to_spectator(roster, member.person, member.number, taker.number, ())
    else:
        change = handover.to_bot(roster, member.person, member.number, ())
    await table.announce(change)
    return True


async def give_order(table: Table, rng: random.Random) -> bool:
    match, player = table.match, _someone(table, rng)
    if not (player and match.game.orders):
        return False
    assert player.person
    assert player.seat is not None
    order = rng.choice(match.game.orders)
    choice = rng.choice(order.choices(match.view(frozenset({player.seat})), player.seat))
    given = StandingOrder(player.number, order.name, choice.value)
    await table.revise(standing_orders.give(table.roster, player.person, given, match.game, match))
    return True


async def give_goal(table: Table, rng: random.Random) -> bool:
    roster, asker = table.roster, _someone(table, rng)
    goals = [
        (bot.number, goal.id)
        for seat, bot in enumerate(roster.players)
        for goal in (briefings.open_goals(table.match, seat) if bot.bot else ())
        if goal.id != briefings.goal_of(roster, bot)
    ]
    if not (asker and goals):
        return False
    assert asker.person
    await table.announce(bot_requests.ask(roster, asker.person, table.match, *rng.choice(goals)))
    return True


async def switch_tempo(table: Table, rng: random.Random) -> bool:
    other = Tempo.LIVE if table.roster.settings.over_days else Tempo.DAYS
    await table.announce(tempo.switch(table.roster, HOST, other))
    return True


def _someone(table: Table, rng: random.Random) -> Member | None:
    people = [player for player in table.roster.players if not player.bot]
    return rng.choice(people) if people else None


MEDDLINGS: dict[str, tuple[Meddling, int]] = {
    "undos": (undo, 12),
    "rewinds": (rewind, 1),
    "reloads": (reload, 3),
    "hand-overs": (hand_over, 3),
    "standing orders": (give_order, 3),
    "goals for bots": (give_goal, 1),
    "changes of tempo": (switch_tempo, 1),
}
"""By the name under which each is counted, with its weight."""
