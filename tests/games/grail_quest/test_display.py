"""What the table shows and says, so that a newcomer can follow."""

import math
from fractions import Fraction

import pytest

from app.games.grail_quest.data.board import GRAIL_SITES, TILES, tile_of
from app.games.grail_quest.data.counters import COUNTERS, TASKS
from app.games.grail_quest.data.terms import Skill
from app.games.grail_quest.data.wording import about
from app.games.grail_quest.display import DISPLAY
from app.games.grail_quest.display.scenery.geometry import ON_TILE
from app.games.grail_quest.display.scenery.placing import PORTRAIT
from app.games.grail_quest.display.scenery.tiles import DRAWN_TILES
from app.games.grail_quest.queries.challenges import Approach
from app.games.grail_quest.rules.companions import Recruit
from app.games.grail_quest.rules.encounters import EnterAbbey
from app.games.grail_quest.rules.fights import IgnoreEnemy
from app.games.grail_quest.rules.grail import ProveClue, Search
from app.games.grail_quest.rules.movement import Arrive
from tests.games.grail_quest.tables import (
    FULL_BOOK,
    MELEE_CLUES,
    advice,
    arrange,
    cubes,
    fill_bag,
    give,
    hero,
    lay,
    note_on,
    prove,
    search,
    stay,
    table_of,
)
from tests.support.text import english

FLAG_AND_HERO = 50
"""Half the width of a flag, and half that of a hero."""
GRAIL_AND_KEYHOLE = 43
"""Their radii."""


def shown(table, name):
    regions = DISPLAY.regions(table.view(0))
    return next(region for region in regions if region.name == name).shows


@pytest.mark.parametrize(("role", "verb"), [("galahad", "must"), ("bard", "may")])
def test_a_move_warns_of_the_enemy_at_its_end(role, verb):
    table = table_of(role)
    lay(table, "B6", "troll")
    arrange(table, space="B1")
    assert note_on(table, "B6") == f"You {verb} fight the Troll."


def test_the_bag_and_what_waits_beside_the_map_can_be_looked_up():
    table = table_of(face_down="L")
    fill_bag(table, "bors", "troll")
    table.state.waiting = ["boat"]
    calendar = shown(table, "round-number")
    assert (calendar.in_bag, calendar.waiting) == (2, (COUNTERS["boat"].term.name,))


@pytest.mark.parametrize(
    ("book", "goal"),
    [
        ({}, "You need 4 clues for the Grail."),
        (dict(list(FULL_BOOK.items())[:3]), "You need 1 more clue for the Grail."),
        (FULL_BOOK, "Tower (6% for all four trials), or first win cubes and companions."),
    ],
)
def test_each_turn_begins_by_naming_the_goal(book, goal):
    table = table_of()
    give(table, book=book)
    assert advice(table).endswith(goal)


def likeliest(table):
    (offer,) = (offer for offer in table.offers() if offer.likeliest)
    return offer


def test_a_search_leads_with_the_surest_roll_and_ends_with_a_companions_pass():
    table = table_of()
    give(table, book={"clue-04": "ranged"} | MELEE_CLUES, companions={"bors": "ranged"})
    search(table)
    for clue in MELEE_CLUES:
        assert likeliest(table).step == ProveClue(clue, Approach(Skill.MELEE))
        prove(table, clue, 1, 1)
    assert likeliest(table).step == ProveClue("clue-04", Approach(Skill.RANGED, companion="bors"))
    assert likeliest(table).menu is None


def at_the_site_with(counter, role="galahad", strength=9):
    table = table_of(role)
    give(table, book=FULL_BOOK)
    arrange(table, gold=5, stones=1, space=table.state.site, cubes=cubes(*[strength] * 3))
    hero(table).improvements = cubes(*[strength // 3] * 3)
    if counter:
        lay(table, table.state.site, counter)
    return table


@pytest.mark.parametrize("counter", ["abbey-1", "small-market", "riddle-1", "clue-01", "mirabar"])
def test_a_likely_search_is_stressed_whatever_else_lies_at_the_site(counter):
    table = at_the_site_with(counter)
    stay(table)
    assert likeliest(table).step == Search()
    assert advice(table).startswith("The Grail is here")


def test_an_abbey_goes_before_an_unlikely_search_unless_time_is_up():
    table = at_the_site_with("abbey-1", strength=0)
    stay(table)
    assert isinstance(likeliest(table).step, EnterAbbey)
    table = at_the_site_with("abbey-1", strength=0)
    table.state.round = table.state.last_round
    stay(table)
    assert likeliest(table).step == Search()


def test_a_free_companion_goes_before_a_likely_search():
    table = at_the_site_with("bors")
    stay(table)
    assert likeliest(table).step == Recruit("bors")


def test_the_bard_passes_an_enemy_by_for_a_likely_search():
    table = at_the_site_with("troll", "bard")
    stay(table)
    assert likeliest(table).step == IgnoreEnemy()


def test_a_likely_search_goes_before_a_rest():
    table = at_the_site_with(None)
    arrange(table, house=table.state.site, health=2)
    assert likeliest(table).step == Arrive()


def test_a_counter_writes_its_difficulty_as_a_subtraction():
    assert english(about(COUNTERS["troll"])).startswith(
        "Fight with magic\xa0\u22121 or melee\xa0\u22122."
    )


@pytest.mark.parametrize("task", TASKS)
def test_a_hero_anywhere_on_the_tile_leaves_a_flag_in_sight(task):
    table = table_of()
    give(table, tasks=[task])
    (flag,) = shown(table, f"flags-{hero(table).seat}")
    for space in TILES[tile_of(flag.space)].spaces:
        arrange(table, space=space.id)
        for counters in ({}, {space.id: ["troll"]}):
            table.state.face_up = counters
            at = shown(table, hero(table).piece).figure.at
            assert math.dist(flag.at.shifted(flag.offset), at.shifted(PORTRAIT)) >= FLAG_AND_HERO


@pytest.mark.parametrize("site", GRAIL_SITES)
def test_the_grail_leaves_the_keyholes_in_sight(site):
    at = ON_TILE[site].shifted(shown(table_of(site=site), "grail").offset)
    keyholes = [passage.keyhole for passage in DRAWN_TILES[tile_of(site)].passages]
    assert all(math.dist(at, keyhole) >= GRAIL_AND_KEYHOLE for keyhole in keyholes)


def test_the_book_shows_the_odds_of_each_trial_until_the_grail_is_found():
    table = table_of()
    give(table, book=FULL_BOOK)
    book = shown(table, "own-book")
    assert book.trial_odds == (Fraction(21, 36),) * 3 + (Fraction(10, 36),)
    search(table)
    for clue in FULL_BOOK:
        prove(table, clue, 1, 1)
    assert shown(table, "own-book").search_odds is None
