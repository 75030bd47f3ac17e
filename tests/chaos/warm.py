"""Imported once, by the process that all servers are forked from. It opens no database."""

import gc

import app.cli.main
import app.cli.serve  # noqa: F401
from app.engine.match import Match
from app.games import GAMES
from tests.games.contract import live_page

for game in GAMES.values():
    # This compiles its templates.
    live_page(Match.start(game, 2, {}, "warm").after, frozenset()).content()
gc.collect()
gc.freeze()
