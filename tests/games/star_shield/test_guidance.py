"""What the table puts forward to someone who has not read the rules."""

import pytest

from app.engine.log import Travel
from app.games.star_shield.data.figures import Follower
from app.games.star_shield.data.threats import THREATS
from app.games.star_shield.display.pieces import on_the_map
from app.games.star_shield.rules.articles import Drink
from app.games.star_shield.rules.battle import Resolve
from app.games.star_shield.rules.merchants import BuyStrength
from app.games.star_shield.rules.movement import Lead
from app.games.star_shield.rules.muster import Attack, CallOff
from app.games.star_shield.rules.turn import EndDay
from app.games.star_shield.rules.walking import WalkRoute
from app.games.star_shield.scenery.card_tables import CARD_TABLES
from app.games.star_shield.view import public_view
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    add_creature,
    arrange,
    bare_board,
    fight,
    sunrise,
)


def likeliest(table):
    return [offer.step for offer in table.every_offer() if offer.likeliest]


def test_late_in_the_day_the_well_comes_first_and_then_the_rest():
    table = bare_board()
    arrange(table.ann, space=5, hour=7)
    table.state.farmers = [5]
    assert likeliest(table) == [Drink(ANN)]
    table.do(Drink(ANN))
    assert likeliest(table) == [EndDay()]


@pytest.mark.parametrize(("strength", "stays"), [(6, True), (2, False)])
def test_fighting_on_is_put_forward_only_at_fair_odds(strength, stays):
    table = bare_board()
    arrange(table.ann, strength=strength, willpower=13)
    add_creature(table, "skral", table.ann.space)
    fight(table, 1, 2, 3, 1, 3)
    assert likeliest(table) == [Resolve(ANN, stays)]


def test_a_hopeless_attack_is_not_put_forward_even_with_help():
    table = bare_board()
    arrange(table.ben, space=table.ann.space)
    add_creature(table, "troll", table.ann.space)
    table.do(*table.offered(Attack))
    assert likeliest(table) == [CallOff()]


def test_a_walk_says_when_it_leaves_a_farmer_behind():
    table = bare_board()
    arrange(table.ann, space=24)
    table.state.farmers = [24]
    assert table.offer(WalkRoute((24, 21))).about == "The farmer stays here."
    table.do(Lead(Follower.FARMER))
    assert table.offer(WalkRoute((24, 21))).about == ""


def test_all_heroes_buy_from_one_menu_which_names_those_out_of_turn():
    table = bare_board()
    for hero in table.state.heroes:
        arrange(hero, space=18, gold=2)
    offers = [table.offer(BuyStrength(seat)) for seat in (ANN, BEN)]
    assert [(offer.menu, offer.label.plain(["Ann", "Ben"])) for offer in offers] == [
        ("Buy", "Buy 1 strength for 2 gold"),
        ("Buy", "Buy 1 strength for 2 gold (Ben)"),
    ]


def test_a_creature_that_enters_the_castle_has_a_piece_to_travel_with():
    table = bare_board()
    add_creature(table, "skral", 6)
    sunrise(table)
    (travel,) = [cue for entry in table.last.log for cue in entry.cues if isinstance(cue, Travel)]
    (piece,) = on_the_map(public_view(table.state))["intruders"]
    assert (travel.piece, travel.route, piece.look.name) == (piece.name, ("6", "0"), "skral")


def test_the_rules_page_lists_each_threat_with_the_figures_that_are_played():
    (threats,) = [table for table in CARD_TABLES if table.title == "Threats"]
    listed = [[int(figure) for figure in row[2].split("/")] for row in threats.rows]
    assert listed == [list(part.strength) for card in THREATS.values() for part in card.parts]
