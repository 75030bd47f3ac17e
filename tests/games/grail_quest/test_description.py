from app.games.grail_quest import GAME
from tests.games.grail_quest.tables import arrange, give, lay, table_of
from tests.support.table import Table
from tests.support.text import english


def test_of_an_unknown_map_only_the_explored_tiles_are_told():
    table = Table(GAME, seats=1, map="unknown")
    places = table.description(0).places.values()
    explored = [tile for tile in table.state.grid if tile]
    assert len({place.area for place in places}) == len(explored) < 16
    things = [english(thing) for place in places for thing in place.things]
    assert "a way east into unexplored land" in things


def test_heroes_the_grail_houses_tasks_and_counters_are_told_where_they_are():
    table = table_of("galahad")
    arrange(table, space="B3", passage_to="B5")
    give(table, tasks=["temple-offering"])
    lay(table, "B6", "troll")
    assert [(english(piece.name), piece.place) for piece in table.description().pieces] == [
        ("Galahad, stuck in the secret passage to the Barrow", "B3"),
        ("the Grail", "H6"),
        ("Galahad's house", "A7"),
        ("the end of Galahad's task, Temple Offering", "N5"),
        ("Troll (enemy)", "B6"),
    ]
    assert ("the Barrow", "by a red secret passage") in table.ways_from("B3")
