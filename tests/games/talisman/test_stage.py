"""What takes the stage, the hand of Spells, and the opening."""

import pytest
from selectolax.lexbor import LexborHTMLParser

from app.games.talisman.data.spells import Spell
from tests.games.contract import live_page
from tests.games.talisman.tables import ANN, BEN, Role, ann, ben, cy, table_with


def page(table, *seats):
    table.view()
    return LexborHTMLParser(live_page(table.match, frozenset(seats)).content())


def texts(table, selector, *seats):
    nodes = page(table, *seats).css(selector)
    return [" ".join(node.text(separator=" ").split()) for node in nodes]


def dice(table, place):
    return [(die.id, die.attributes["aria-label"]) for die in page(table).css(f"{place} .die")]


def meeting(*cards, holding=()):
    thief = Role("thief", at="O11", cards=holding)
    return table_with(thief, lying={"O12": cards}).without_fate().visit("O12")


def test_an_ordinary_move_leaves_the_stage_empty():
    table = table_with(Role("thief", at="O18"))
    assert texts(table, "#scene [data-scene]") == []
    table.roll_to_move(1)
    assert texts(table, "#scene [data-scene]") == []
    assert dice(table, "#tray") == [("die-0", "1")]


def test_a_space_takes_the_stage_while_it_is_encountered_with_its_die():
    table = table_with(Role("thief", at="O18")).visit("O19")
    assert texts(table, "#scene .card-name") == ["Tavern"]
    assert texts(table, "#scene .result > b") == list("123456")
    table.roll(1)
    assert dice(table, "#scene") == [("die-0", "1")]
    assert dice(table, "#tray") == []


def test_several_enemies_are_all_seen_with_their_sum():
    table = meeting("wolf", "dragon", "ogre")
    assert len(page(table).css(".fight .creature")) == 3
    assert texts(table, ".fight-total") == ["3", "14"]


def test_what_the_enemy_guarded_is_shown_under_the_finished_fight():
    table = meeting("goblin", "sword").fight(6, 1)
    assert texts(table, ".verdict", ANN) == ["Won"]
    assert texts(table, "#scene .card-name") == ["Sword"]


def test_a_roll_for_armour_is_not_taken_for_the_fights_die():
    table = meeting("ogre", holding=["helmet"]).fight(2, 5)
    assert dice(table, ".fight") == [("die-0", "2"), ("die-1", "5")]
    table.roll(1)
    assert dice(table, ".fight") == [(None, "2"), (None, "5")]
    assert dice(table, ".spread") == [("die-0", "1")]


def test_a_spell_that_may_be_answered_is_on_the_stage():
    table = table_with(ann(Spell.RANDOM), ben(Spell.COUNTERSPELL)).cast(Spell.RANDOM, on=BEN)
    assert texts(table, "#scene .card-name", BEN) == ["Random"]
    assert texts(table, "#scene .caster", BEN) == ["The Sorceress casts it at the Elf"]


def test_a_spell_does_not_bring_back_a_fight_that_is_over():
    cast = ann(at="O11"), ben(Spell.RANDOM), cy(Spell.COUNTERSPELL)
    table = table_with(*cast, lying={"O12": ["goblin"]}, grim_reaper="off")
    table.visit("O12").fight(6, 1)
    while not table.castable(BEN):
        table.expire()
    assert texts(table, ".verdict", ANN) == ["Won"]
    table.cast(Spell.RANDOM, on=ANN, seat=BEN)
    assert (texts(table, ".verdict", ANN), texts(table, "#scene .card-name")) == ([], ["Random"])


@pytest.mark.parametrize(
    ("seats", "fanned"),
    [((ANN,), ["Fireball", "Healing"]), ((BEN,), ["Random"]), ((ANN, BEN), []), ((), [])],
)
def test_the_fan_shows_its_faces_only_to_a_holder_who_is_alone(seats, fanned):
    table = table_with(ann(Spell.FIREBALL, Spell.HEALING), ben(Spell.RANDOM))
    assert texts(table, ".fan .card-name", *seats) == fanned
    assert bool(texts(table, ".hand", *seats)) is bool(seats)


def test_the_opening_stays_until_the_viewers_own_first_move():
    table = table_with("thief", "troll")
    assert texts(table, "#start-card .title > b", ANN) == ["Thief"]
    table.roll_to_move(2)
    assert texts(table, "#start-card", ANN) == []
    assert texts(table, "#start-card .title > b", BEN) == ["Troll"]
