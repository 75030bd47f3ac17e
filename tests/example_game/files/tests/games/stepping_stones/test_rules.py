from app.games.stepping_stones import GAME
from app.games.stepping_stones.rules.turn import Hop, Roll
from tests.support.table import Table


def test_whoever_lands_on_the_loose_stone_goes_back_to_the_near_bank():
    table = Table(GAME)
    table.state.loose = 2
    table.take_step(Roll(), 3)
    table.take_step(Hop(2))
    assert table.state.runners == [0, 0]
    assert table.view(1).loose == 2
