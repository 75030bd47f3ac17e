"""What each game's account says of a known position. The contract suite covers what they share."""

from app.engine.board_description import Exit, Piece
from app.games import GAMES
from app.games.andor_family.data.tokens import MineToken
from tests.games.andor_family.tables import light_up, look_at, mine_table
from tests.games.cauldron_quest.tables import table_with
from tests.support.table import Table


def account_of(table, *seats):
    return table.match.game.display.account(table.view(*seats))


def ways_from(account, place):
    return [(account.places[way.to].name, way.how) for way in account.places[place].exits]


def test_a_bottle_is_named_once_it_is_revealed():
    table = table_with("A3", "B4", revealed=[2], blocked="C")
    account = account_of(table)
    assert account.pieces[:2] == (
        Piece("bottle 1 (not revealed)", "A3"),
        Piece(f"the {table.state.recipe[1]} (in the recipe)", "B4"),
    )
    assert account.pieces[-1] == Piece("a blocker", "C7")
    assert ways_from(account, "A3") == [("Moon 2", ""), ("the Moon crossing", "")]


def test_what_the_falcon_showed_is_told_to_one_seat_and_folded_away_on_a_shared_device():
    table = mine_table()
    table.state.mine["mine-09"] = MineToken.OCTOPUS
    light_up(table, MineToken.FALCON)
    look_at(table, "mine-09")
    own, other, shared = (account_of(table, *seats) for seats in ([0], [1], [0, 1]))
    assert own.places["mine-09"].things == ("a mine token (seen: octopus)",)
    assert other.places["mine-09"].things == shared.places["mine-09"].things == ("a mine token",)
    assert (own.secrets, other.secrets) == ((), ())
    assert shared.secrets == (f"At {shared.places['mine-09'].name}: octopus.",)


def test_the_sentinel_has_a_bridge_and_gold_is_told_where_it_lies():
    table = Table(GAMES["talisman"])
    table.state.gold_lying["O5"] = 2
    account = account_of(table)
    assert account.places["O5"].things == ("2 gold",)
    assert account.places["O5"].exits[:3] == (
        Exit("O6", "clockwise"),
        Exit("O4", "anticlockwise"),
        Exit("M4", "over the bridge"),
    )
    assert "At the Sentinel: 2 gold." in account.notes


def test_a_destroyed_bridge_is_no_longer_a_way():
    table = Table(GAMES["star-shield"])
    assert ("space 47", "over the bridge") in ways_from(account_of(table), "46")
    table.state.broken_bridges = 1
    account = account_of(table)
    assert "47" not in [way.to for way in account.places["46"].exits]
    assert "The bridge between 46 and 47 is destroyed." in account.notes


def test_of_an_unknown_map_only_the_explored_tiles_are_told():
    table = Table(GAMES["grail-quest"], seats=1, map="unknown")
    account = account_of(table, 0)
    explored = [tile for tile in table.state.grid if tile]
    assert len({place.area for place in account.places.values()}) == len(explored) < 16
    things = [thing for place in account.places.values() for thing in place.things]
    assert "a way east into unexplored land" in things
