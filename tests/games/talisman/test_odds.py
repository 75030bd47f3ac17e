"""The figures that are easiest to get wrong, each checked by playing it out."""

import random
from fractions import Fraction

import pytest

from app.games.talisman import powers
from app.games.talisman.data.board import GLADE
from app.games.talisman.data.spells import Spell
from app.games.talisman.pieces import Bond
from app.games.talisman.rules import movement
from app.games.talisman.state import Lasting
from tests.games.odds import check_odds
from tests.games.talisman.stage import ANN, BEN
from tests.games.talisman.tables import arrange, give, land, lay, roll, table_with


def check(table, seat=ANN):
    table.view()
    check_odds(table.match, frozenset({seat}), random.Random(1))


def odds(table, label):
    return table.actions()[label].offer.odds


def elf_in_the_glade():
    """Craft 5 there, and 8 wherever magic works."""
    table = table_with(f"Elf@{GLADE}")
    arrange(table, craft=1)
    give(table, "Solomon's Crown", "Ring", "Talisman")
    return table


def test_magic_works_again_at_the_portal_for_someone_who_leaves_the_glade():
    table = elf_in_the_glade()
    roll(table, 5)
    check(table)
    assert odds(table, "Try the Portal with Craft") == Fraction(26, 36)


def test_the_odds_check_catches_a_figure_worked_out_in_the_glade(monkeypatch):
    def where_they_stand(public, character, stat):
        limit = powers.stat(public, character, stat)
        return Fraction(sum(a + b <= limit for a in range(1, 7) for b in range(1, 7)), 36)

    monkeypatch.setattr(movement, "portal_odds", where_they_stand)
    table = elf_in_the_glade()
    arrange(table, strength=9)
    roll(table, 5)
    with pytest.raises(AssertionError, match=r"Portal at move 1 shows 28%, but happened in 7\d%"):
        check(table)


def test_the_test_beyond_the_portal_is_not_taken_in_the_glade():
    check(elf_in_the_glade())


def test_the_test_beyond_the_portal_comes_after_a_potion_has_worn_off():
    table = table_with("Troll@M2")
    arrange(table, potion=2, strength=1)
    give(table, "Talisman")
    check(table)


def test_the_test_beyond_the_portal_comes_after_destroy_magic_has_worn_off():
    table = elf_in_the_glade()
    arrange(table, space="M2")
    table.state.lasting = [Lasting(Spell.DESTROY_MAGIC, BEN, 1)]
    check(table)


def test_a_dominated_enemy_counts_against_the_sentinel():
    table = table_with("Troll@O4", "Elf")
    [ogre] = give(table, "Ogre")
    ogre.bond = Bond.DOMINATED
    roll(table, 3)
    check(table)


def test_a_dominated_enemy_counts_for_a_defender():
    table = table_with("Troll", "Elf@O12")
    [ogre] = give(table, "Ogre", seat=BEN)
    ogre.bond = Bond.DOMINATED
    land(table, "O12")
    check(table)
    table.take("Attack Ben")
    check(table, BEN)


def test_a_frozen_sentinel_stops_nobody():
    table = table_with("Thief@O4")
    table.state.turn.sentinel_frozen = True
    roll(table, 3)
    assert odds(table, "Face the Sentinel") == 1
    check(table)


def test_a_cave_troll_that_is_beaten_may_still_stand():
    table = table_with("Troll", "Elf")
    lay(table, "O2", "Cave Troll")
    land(table, "O2")
    check(table)
    table.take("Fight!", 1, 2)
    assert odds(table, "Reroll the 1 with fate") == Fraction(4, 6) * Fraction(2, 3)
    check(table)


def test_nobody_beats_the_storm_caller_whose_lightning_kills_them_first():
    table = table_with("Wizard")
    arrange(table, life=1)
    give(table, "Helmet")
    lay(table, "O2", "Storm Caller")
    land(table, "O2")
    table.decline("Explore the space")
    check(table)
