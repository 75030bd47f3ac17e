"""The figures that are easiest to get wrong, each checked by playing it out."""

import random
from fractions import Fraction

import pytest

from app.games.talisman.data.board import GLADE
from app.games.talisman.data.spells import Spell
from app.games.talisman.queries import moves, powers
from app.games.talisman.rules.fight import Ready
from app.games.talisman.state import Lasting
from app.games.talisman.state.pieces import Bond
from tests.games.odds import check_odds
from tests.games.talisman.tables import ANN, BEN, Role, table_with


def check(table, seat=ANN):
    table.view()
    check_odds(table.match, frozenset({seat}), random.Random(1))


def odds(table, label):
    return table.actions()[label].offer.odds


def elf_in_the_glade():
    """Craft 5 there, and 8 wherever magic works."""
    table = table_with(Role("elf", at=GLADE))
    table.arrange(craft=1)
    table.give("solomons-crown", "ring", "talisman")
    return table


def test_magic_works_again_at_the_portal_for_someone_who_leaves_the_glade():
    table = elf_in_the_glade()
    table.roll_to_move(5)
    check(table)
    assert odds(table, "Try the Portal with Craft") == Fraction(26, 36)


def test_the_odds_check_catches_a_figure_worked_out_in_the_glade(monkeypatch):
    def where_they_stand(public, character, stat):
        limit = powers.stat(public, character, stat)
        return Fraction(sum(a + b <= limit for a in range(1, 7) for b in range(1, 7)), 36)

    monkeypatch.setattr(moves, "portal_odds", where_they_stand)
    table = elf_in_the_glade()
    table.arrange(strength=9)
    table.roll_to_move(5)
    with pytest.raises(AssertionError, match=r"Portal at move 1 shows 28%, but happened in 7\d%"):
        check(table)


def test_the_test_beyond_the_portal_is_not_taken_in_the_glade():
    check(elf_in_the_glade())


def test_the_test_beyond_the_portal_comes_after_a_potion_has_worn_off():
    table = table_with(Role("troll", at="M2"))
    table.arrange(potion=2, strength=1)
    table.give("talisman")
    check(table)


def test_the_test_beyond_the_portal_comes_after_destroy_magic_has_worn_off():
    table = elf_in_the_glade()
    table.arrange(space="M2")
    table.state.lasting = [Lasting(Spell.DESTROY_MAGIC, BEN, 1)]
    check(table)


def test_a_dominated_enemy_counts_against_the_sentinel():
    table = table_with(Role("troll", at="O4"), "elf")
    [ogre] = table.give("ogre")
    ogre.bond = Bond.DOMINATED
    table.roll_to_move(3)
    check(table)


def test_a_dominated_enemy_counts_for_a_defender():
    table = table_with("troll", Role("elf", at="O12"))
    [ogre] = table.give("ogre", seat=BEN)
    ogre.bond = Bond.DOMINATED
    table.land("O12")
    check(table)
    table.attack(BEN)
    check(table, BEN)


def test_a_frozen_sentinel_stops_nobody():
    table = table_with(Role("thief", at="O4"))
    table.state.turn.sentinel_frozen = True
    table.roll_to_move(3)
    assert odds(table, "Face the Sentinel") == 1
    check(table)


def test_a_cave_troll_that_is_beaten_may_still_stand():
    table = table_with("troll", "elf")
    table.lay("O2", "cave-troll")
    table.land("O2")
    check(table)
    table.choose(Ready, 1, 2)
    assert odds(table, "Reroll the 1 with fate") == Fraction(4, 6) * Fraction(2, 3)
    check(table)


def test_nobody_beats_the_storm_caller_whose_lightning_kills_them_first():
    table = table_with("wizard")
    table.arrange(life=1)
    table.give("helmet")
    table.lay("O2", "storm-caller")
    table.land("O2")
    table.explore()
    check(table)
