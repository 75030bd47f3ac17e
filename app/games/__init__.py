"""The registry of games."""

from app.engine.game import AnyGame
from app.games import andor_family, cauldron_quest, grail_quest, talisman

GAMES: dict[str, AnyGame] = {
    game.id: game
    for game in (cauldron_quest.GAME, andor_family.GAME, talisman.GAME, grail_quest.GAME)
}
