"""All that a seed decides before the first move: the seats, the options and the style of play."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.engine.bots import Level
from app.engine.game import AnyGame
from app.engine.match import AnyMove, Match
from app.engine.options import Option
from app.rooms.credentials import new_room_id
from app.rooms.people import bot_requests, lobby, seating
from app.storage.records import Roster, TableSettings, Tempo

ROOM_EVERY = 50
"""One game in so many goes through a room and its database, which costs far more."""
RANDOM_SHARES = (0, 0.03, 0.1, 0.3, 1)
MEDDLING_SHARES = (0.03, 0.1, 0.3)
HOST = "person-0"


@dataclass(frozen=True)
class Deal:
    game: AnyGame
    seed: int
    roster: Roster
    random_share: float
    """Of the moves. The bot chooses the others."""
    meddling_share: float
    """How often people do something other than move."""

    @property
    def in_a_room(self) -> bool:
        return self.seed % ROOM_EVERY == 0

    def set_up(self) -> AnyMove:
        players = self.roster.players
        roles = [player.role for player in players if player.role]
        return Match.start(self.game, len(players), self.roster.options, str(self.seed), roles)


def deal(game: AnyGame, seed: int) -> Deal:
    rng = random.Random(f"deal {seed}")
    seats = rng.randint(game.box.min_players, game.box.max_players)
    settings = TableSettings(tempo=rng.choice([Tempo.LIVE, Tempo.LIVE, Tempo.DAYS]))
    roster = Roster(new_room_id(), game.id, _options(game, seats, rng), (), settings=settings)
    for seat, role in enumerate(_roles(game, seats, rng)):
        roster = _seat_someone(roster, seat, role, rng)
    roster = seating.add_member(roster, "Guest", person="guest")
    if game.young and rng.random() < 0.3:
        roster = replace(roster, settings=replace(roster.settings, young=(0,)))
    return Deal(game, seed, roster, rng.choice(RANDOM_SHARES), rng.choice(MEDDLING_SHARES))


def _options(game: AnyGame, seats: int, rng: random.Random) -> dict[str, str]:
    """Some tables keep most defaults. Otherwise nearly every Talisman game would be cut short."""
    kept_share = rng.choice([0, 0, 0.8])
    drawn = {
        option.name: option.default if rng.random() < kept_share else _value(option, seats, rng)
        for option in game.options
    }
    chosen = {option.name: drawn[option.name] for option in game.options if option.applies(drawn)}
    return game.check_setup(seats, chosen)


def _value(option: Option, seats: int, rng: random.Random) -> str:
    count = rng.choice(option.how_many) if option.how_many else 1
    return ",".join(rng.sample(option.values(seats), count))


def _roles(game: AnyGame, seats: int, rng: random.Random) -> Sequence[str | None]:
    if not game.roles:
        return [None] * seats
    by_kind = {role.kind: role.id for role in rng.sample(game.roles, len(game.roles))}
    return list(by_kind.values())[:seats]


def _seat_someone(roster: Roster, seat: int, role: str | None, rng: random.Random) -> Roster:
    """The host has the first seat, and sometimes others too."""
    if seat == 0 or rng.random() < 0.6:
        person = HOST if rng.random() < 0.2 else f"person-{seat}"
        return seating.add_member(roster, f"Player {seat}", seat=seat, role=role, person=person)
    roster = seating.add_member(roster, lobby.free_bot_name(roster), seat=seat, role=role, bot=True)
    bot = roster.members[-1]
    if not bot_requests.has_level(roster, bot):
        return roster
    return bot_requests.set_level(roster, HOST, bot.number, rng.choice(list(Level)))
