"""The odds on the buttons, against every way that the dice can fall."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from app.games.star_shield.rules.battle import BeginRound, Resolve
from app.games.star_shield.rules.common import Pass
from app.games.star_shield.rules.horned_falcon import Distract
from app.games.star_shield.rules.muster import Attack, Invite
from app.games.star_shield.rules.rolling import Keep, RollDice, UseBoost
from tests.games.odds import check_odds
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    add_creature,
    add_wolves,
    arrange,
    attack,
    bare_board,
    fight,
    item,
    roll,
)

D6, BLACK = range(1, 7), (6, 6, 8, 10, 10, 12)
WIZARD = [6, 5, 4, 4, 5, 6]


def highest(dice):
    return [max(fall) for fall in product(D6, repeat=dice)]


def equals(dice, faces=D6):
    falls = product(faces, repeat=dice)
    return [max(face * fall.count(face) for face in fall) for fall in falls]


def shots(dice):
    """With one die to come a 4 is worth keeping, and with two to four only a 5."""
    least = [*[5] * (dice - 2), 4, 1]
    falls = (zip(fall, least, strict=True) for fall in product(D6, repeat=dice))
    return [next(face for face, enough in fall if face >= enough) for fall in falls]


def chance(lead, foe, *heroes):
    """Each list has one score for every way that its dice can fall."""
    ours = Counter(map(sum, product(*heroes)))
    wins = sum(ours[score] for score in ours for theirs in foe if lead + score > theirs)
    return Fraction(wins, ours.total() * len(foe))


def facing(creature, kind="warrior", *things, **fields):
    table = bare_board(kind, "dwarf")
    add_creature(table, creature, 14)
    arrange(table.ann, *things, **({"space": 14} | fields))
    return table


def odds(table, step):
    return table.offer(step).odds


@pytest.mark.parametrize(
    ("kind", "things", "fields", "scores"),
    [
        ("warrior", [], {}, highest(3)),
        ("warrior", [], {"hour": 7}, highest(2)),
        ("warrior", ["helm"], {}, equals(3)),
        ("warrior", ["helm", "bow"], {"space": 17}, shots(3)),
        ("archer", [], {}, shots(4)),
        ("wizard", [], {}, WIZARD),
        ("warrior", [item("rune-stone", colour) for colour in (1, 2, 3)], {}, BLACK),
    ],
)
def test_the_odds_of_one_hero_against_a_skral(kind, things, fields, scores):
    table = facing("skral", kind, *things, strength=5, **fields)
    assert odds(table, Attack("creature-0")) == chance(5 - 6, equals(2), scores)


def test_the_odds_with_a_helper_and_a_wolf_against_a_wardrak_under_the_red_moon():
    table = facing("wardrak", "wizard", strength=4)
    arrange(table.ben, space=14, strength=5)
    add_wolves(table, 14, 17, strength=3)
    table.state.events_in_force = [11]
    table.do(Attack("creature-0"))
    foe = equals(2, BLACK)
    assert odds(table, Invite((BEN,))) == chance(4 + 5 + 3 - 11, foe, WIZARD, highest(2))
    assert odds(table, BeginRound()) == chance(4 + 3 - 11, foe, WIZARD)


def test_the_odds_follow_a_round_as_its_dice_fall():
    table = facing("troll", "warrior", "brew", strength=7)
    arrange(table.ben, space=14, strength=4)
    attack(table, BEN)
    assert odds(table, RollDice(ANN)) == chance(-3, equals(3), highest(3), highest(2))
    roll(table, 4, 1, 1)
    assert odds(table, Pass()) == chance(1, equals(3), highest(2))
    assert odds(table, UseBoost(ANN, item("brew"))) == chance(5, equals(3), highest(2))


def test_the_odds_of_keeping_a_shot():
    table = facing("gor", "archer", strength=3)
    fight(table, 4)
    assert odds(table, Keep(ANN)) == chance(3 + 4 - 2, equals(2))


def test_the_odds_count_a_weakened_foe_and_the_horned_falcon():
    table = facing("troll", strength=14)
    arrange(table.ben, "horned-falcon")
    arrange(table.ann, "helm")
    fight(table, 5, 5, 1, 1, 2, 3)
    assert odds(table, Resolve(ANN, stays=True)) == chance(0, equals(2), equals(3))
    table.do(Distract(BEN))
    assert odds(table, Resolve(ANN, stays=True)) == chance(0, D6, equals(3))


def test_the_odds_of_taming_count_a_tie():
    table = bare_board()
    add_wolves(table, 14, hour=4)
    arrange(table.ann, strength=2)
    assert odds(table, Attack("wolf-0")) == 1 - Fraction(5, 6) ** 3


@pytest.mark.parametrize(
    ("things", "space", "expected"),
    [([], 14, 0), (["bow"], 14, 1 - Fraction(5, 6) ** 3), (["bow"], 2, 0)],
)
def test_the_odds_of_taming_know_that_the_hour_moves_the_wolf_first(things, space, expected):
    table = bare_board()
    add_wolves(table, space, hour=4)
    arrange(table.ann, *things, space=space, strength=2, hour=3)
    assert odds(table, Attack("wolf-0")) == expected


@pytest.mark.parametrize(("strength", "chance"), [(1, Fraction(26, 27)), (2, Fraction(91, 216))])
def test_ss83_a_bow_shoots_at_a_wolf_until_any_die_is_enough(strength, chance):
    table = bare_board("archer", "dwarf")
    add_wolves(table, 25, hour=6)
    arrange(table.ann, strength=strength, willpower=6)
    assert table.offer(Attack("wolf-0")).odds == chance
    check_odds(table.match, frozenset({ANN}), random.Random(1))


def test_ss83_a_die_that_falls_short_of_the_wolf_is_not_the_one_to_keep():
    table = bare_board("archer", "dwarf")
    add_wolves(table, 25, hour=6)
    arrange(table.ann, strength=2)
    fight(table, 5)
    assert table.prominent() == ["Shoot again"]
