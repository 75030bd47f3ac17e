"""TA-56: the rolls of the Mines and the Crypt."""

from functools import cache

from app.games.talisman.data import board
from app.games.talisman.data.board import PLAIN_OF_PERIL, place
from app.games.talisman.data.terms import Asset, Power
from app.games.talisman.queries import powers, rolls
from app.games.talisman.state import Public
from app.games.talisman.state.pieces import Character
from app.text.messages import say

LABYRINTHS = {board.MINES: Asset.CRAFT, board.CRYPT: Asset.STRENGTH}


_EXITS = {1: PLAIN_OF_PERIL, 3: board.PORTAL, 5: board.WARLOCK}


def stakes(public: Public, character: Character, space: str) -> rolls.Stakes:
    """The Mines or the Crypt."""
    mines = space == board.MINES
    stat, aid = LABYRINTHS[space], Power.MAP if mines else Power.SHOVEL
    bonus = -powers.stat(public, character, stat) - 2 * powers.has(public, character, aid)
    dice = 2 if mines and powers.has(public, character, Power.MINER) else 3
    return rolls.Stakes(board.SPACES[space].site.heading, _bands(space), dice, bonus)


@cache
def _bands(space: str) -> tuple[rolls.Band, ...]:
    ways_out = (
        rolls.Band(up_to, say("come out at {space}", space=place(to).name))
        for up_to, to in exits(space).items()
    )
    return rolls.Band(0, say("find the way on"), good=True), *ways_out


def exits(space: str) -> dict[int, str]:
    return _EXITS | {6: board.TAVERN if space == board.MINES else board.CITY}
