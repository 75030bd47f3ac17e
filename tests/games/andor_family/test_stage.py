"""Battles and tries for a torch, as the stage shows them."""

from selectolax.lexbor import LexborHTMLParser

from app.games.andor_family.data.board import gor_space
from app.games.andor_family.data.tokens import MineToken, Thing
from tests.games.andor_family.tables import (
    BLANK,
    FLASH,
    SWORD,
    light_up,
    mine_table,
    stay,
    stop_at,
    table_of,
)
from tests.games.contract import live_page

MOUNTAIN = gor_space(8)


def shown(table, selector):
    page = LexborHTMLParser(live_page(table.match, frozenset()).content())
    return [node.text().strip() for node in page.css(selector)]


def standing(table):
    """The totals, the verdict, and whether it is over."""
    is_over = bool(shown(table, "[data-scene][data-over]"))
    return shown(table, "[data-total]"), shown(table, "[data-verdict]"), is_over


def test_swords_add_up_over_two_turns_and_the_next_move_clears_the_stage():
    table = table_of(gors=[8])
    stop_at(table, MOUNTAIN)
    assert standing(table) == (["?", "3"], [], False)
    table.take("Fight the Gor", SWORD, BLANK, BLANK, BLANK)
    assert standing(table) == (["1", "3"], ["2 more swords to go"], True)

    stop_at(table, MOUNTAIN, bag=[Thing.SWORD])
    table.take("Fight the Gor", SWORD, BLANK, BLANK)
    assert standing(table) == (["2", "3"], ["1 more sword to go"], False)
    table.take("Use a sword token")
    assert standing(table) == (["3", "3"], ["Hooray!"], True)
    assert shown(table, ".addend") == ["Earlier 1", "Tokens 1"]

    stay(table)
    assert shown(table, "[data-scene]") == []


def test_a_flash_fills_every_slot():
    table = table_of("magician archer", gors=[8])
    stop_at(table, MOUNTAIN)
    table.take("Fight the Gor", FLASH)
    assert standing(table) == (["3", "3"], ["Hooray!"], True)


def test_a_battle_that_is_declined_leaves_the_stage():
    table = table_of(gors=[8])
    stop_at(table, MOUNTAIN)
    table.take("End turn")
    assert shown(table, "[data-scene]") == []


def test_the_heroes_dice_are_on_the_stage_and_the_red_die_is_in_the_tray():
    table = mine_table()
    light_up(table, MineToken.DRAGON, 2)
    assert len(shown(table, "#scene [id^=die-]")) == 4
    assert shown(table, "#tray .die") == shown(table, "#die-4") == ["2"]
