"""The registry of games."""

from app.engine.game import AnyGame
from app.games import andor_family, cauldron_quest, grail_quest, star_shield, talisman

GAMES: dict[str, AnyGame] = {
    game.id: game
    for game in (
        cauldron_quest.GAME,
        andor_family.GAME,
        talisman.GAME,
        star_shield.GAME,
        grail_quest.GAME,
    )
}
