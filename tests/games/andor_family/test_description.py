"""What the board in words says of a known position."""

from app.games.andor_family.data.tokens import MineToken
from tests.games.andor_family.tables import light_up, look_at, mine_table
from tests.support.text import english


def things_at(description, space):
    return [english(thing) for thing in description.places[space].things]


def test_what_the_falcon_showed_is_told_to_one_seat_and_folded_away_on_a_shared_device():
    table = mine_table()
    table.state.mine["mine-09"] = MineToken.OCTOPUS
    light_up(table, MineToken.FALCON)
    look_at(table, "mine-09")
    own, other, shared = (table.description(*seats) for seats in ([0], [1], [0, 1]))
    assert things_at(own, "mine-09") == ["a mine token (seen: octopus)"]
    assert things_at(other, "mine-09") == things_at(shared, "mine-09") == ["a mine token"]
    assert (own.secrets, other.secrets) == ((), ())
    assert list(map(english, shared.secrets)) == ["At Whisper Tunnel: octopus."]
