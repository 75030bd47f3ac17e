"""What the table puts forward to someone who has not read the rules."""

import pytest

from app.engine.log import Travel
from app.engine.play import Play
from app.games.star_shield.data.creatures import CreatureKind
from app.games.star_shield.data.figures import Follower
from app.games.star_shield.data.things import Thing
from app.games.star_shield.data.threats import THREATS
from app.games.star_shield.display import DISPLAY, preview, quest
from app.games.star_shield.display.pieces import on_the_map
from app.games.star_shield.display.scenery.card_tables import CARD_TABLES
from app.games.star_shield.queries.forecast import next_sunrise
from app.games.star_shield.rules import belongings, common
from app.games.star_shield.rules.articles import Drink
from app.games.star_shield.rules.battle import Resolve
from app.games.star_shield.rules.merchants import BuyStrength
from app.games.star_shield.rules.movement import Lead
from app.games.star_shield.rules.moving_allies import MoveAllies, SendAllies
from app.games.star_shield.rules.muster import Attack, CallOff, Invite
from app.games.star_shield.rules.rolling import Boost
from app.games.star_shield.rules.turn import EndDay
from app.games.star_shield.rules.victory import SplitReward
from app.games.star_shield.rules.walking import WalkRoute
from app.games.star_shield.view import public_view
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    add_creature,
    add_threat,
    add_wolves,
    arrange,
    bare_board,
    fight,
    find_in_fog,
    held,
    routes,
    sunrise,
)
from tests.support.text import english


def likeliest(table):
    return [offer.step for offer in table.every_offer() if offer.likeliest]


def shown(table):
    seen = public_view(table.state)
    return {region.name: region.shows for part in DISPLAY.parts for region in part.regions(seen)}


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
    assert english(table.offer(WalkRoute((24, 21))).about) == "The farmer stays here."
    table.do(Lead(Follower.FARMER))
    assert english(table.offer(WalkRoute((24, 21))).about) is None


def test_all_heroes_buy_from_one_menu_which_names_those_out_of_turn():
    table = bare_board()
    for hero in table.state.heroes:
        arrange(hero, space=18, gold=2)
    offers = [table.offer(BuyStrength(seat)) for seat in (ANN, BEN)]
    assert [(offer.menu.id, english(offer.label)) for offer in offers] == [
        ("buy", "Buy 1 strength for 2 gold"),
        ("buy", "Buy 1 strength for 2 gold (Ben)"),
    ]


def test_a_creature_that_enters_the_castle_has_a_piece_to_travel_with():
    table = bare_board()
    add_creature(table, "skral", 6)
    sunrise(table)
    (travel,) = [cue for entry in table.last.log for cue in entry.cues if isinstance(cue, Travel)]
    (piece,) = on_the_map(public_view(table.state), ())["intruders"]
    assert (travel.piece, travel.route, english(piece.look.name)) == (
        piece.name,
        ("6", "0"),
        "skral",
    )


def test_the_rules_page_lists_each_threat_with_the_figures_that_are_played():
    (threats,) = [table for table in CARD_TABLES if english(table.title) == "Threats"]
    listed = [[int(figure) for figure in english(row[2]).split("/")] for row in threats.rows]
    assert listed == [list(part.strength) for card in THREATS.values() for part in card.parts]


def tags(table, steps):
    targets = [table.offer(step).target for step in steps]
    return {target.cost: target.dear for target in targets}


def test_a_walk_into_overtime_is_tagged_as_dear():
    table = bare_board()
    arrange(table.ann, hour=6)
    walks = map(WalkRoute, routes(table).values())
    assert tags(table, walks) == {1: False, 2: True, 3: True, 4: True}


def test_sending_wolves_in_overtime_is_tagged_as_dear():
    table = bare_board()
    arrange(table.ann, hour=6, willpower=3)
    add_wolves(table, 60, strength=2)
    table.do(*table.offered(SendAllies))
    assert tags(table, table.offered(MoveAllies)) == {1: False, 2: True}


def test_a_second_farmer_is_called_another():
    table = bare_board()
    table.state.farmers = [table.ann.space] * 2
    table.do(Lead(Follower.FARMER))
    assert english(table.offer(Lead(Follower.FARMER)).label) == "Take another farmer along"


@pytest.mark.parametrize(
    ("face", "line"),
    [
        ("strength", "Ann finds 1 strength in the fog."),
        ("three-willpower", "Ann finds 3 willpower in the fog."),
        ("wineskin", "Ann finds a wineskin in the fog."),
        ("gor", "A gor leaps out of the fog, onto space 2."),
    ],
)
def test_a_find_in_the_fog_is_told_once(face, line):
    table = bare_board()
    find_in_fog(table, face)
    assert [english(entry.message) for entry in table.last.log[1:]] == [line]


@pytest.mark.parametrize(("strength", "asked"), [(12, Boost), (13, SplitReward)])
def test_ss27_nobody_is_asked_to_add_to_a_roll_that_must_beat_the_foe(strength, asked):
    table = bare_board()
    arrange(table.ann, "brew", strength=strength)
    add_creature(table, "gor", table.ann.space)
    # A gor's best is 2 and two sixes, and it has 4 willpower.
    fight(table, 5, 2, 1, *([6, 6] if asked is SplitReward else []))
    assert table.asks(asked)
    assert held(table.ann) == ["brew"]


def test_the_preview_shows_those_who_stand_up_at_the_temple():
    table = bare_board()
    add_threat(table, "dark-temple", lying=[CreatureKind.GOR, CreatureKind.TROLL])
    seen = public_view(table.state)
    forecast = next_sunrise(seen)
    ghosts = {piece.space: piece.look for piece in preview.preview(seen, frozenset()).pieces}
    assert "2 creatures will stand up" in english(preview.note(seen, forecast).words)
    sunrise(table)
    assert ghosts == {creature.space: creature.kind.term for creature in table.state.creatures}
    assert len(ghosts) == 2


@pytest.mark.parametrize(("supply", "mood"), [(2, "open"), (1, "in-danger")])
def test_the_threats_goal_warns_of_a_sunrise_that_would_lose(supply, mood):
    table = bare_board()
    add_threat(table, "fire-spirit", fire_supply=supply)
    seen = public_view(table.state)
    goals = quest.shown_goals(seen, next_sunrise(seen))
    assert [goal.mood for goal in goals] == ["open", "open", mood]


def test_the_board_turns_to_the_foe_that_an_archer_calls_for_help_against():
    table = bare_board("archer", "dwarf")
    arrange(table.ann, space=24)
    arrange(table.ben, space=21)
    add_creature(table, "gor", 21)
    table.do(*table.offered(Attack))
    table.do(Invite((BEN,)))
    assert shown(table)["focus"].space == 21


@pytest.mark.parametrize(
    ("spaces", "where"),
    [
        ((26, 14, 31), "each of the spaces 14, 26 and 31."),
        ((26, 14, 26), "each of the spaces 14 and 26. Space 26 has 2."),
        ((26, 26, 26), "space 26. Space 26 has 3."),
    ],
)
def test_the_story_lists_a_space_once_however_many_tokens_fall_on_it(monkeypatch, spaces, where):
    play = Play(bare_board().state, [], chance=None)
    rolled = iter(spaces)
    monkeypatch.setattr(common, "rolled_space", lambda play: next(rolled))
    belongings.scatter(play, Thing.MUSHROOM, len(spaces))
    assert [english(entry.message) for entry in play.log] == [
        f"A mushroom lies face down on {where}"
    ]
