import random
from dataclasses import replace
from types import SimpleNamespace

import pytest

from app.engine.match import Match
from app.games import GAMES
from app.rooms.people import seating
from app.rooms.play import suggestions
from app.rooms.refusals import NotNow
from tests.games.contract import kit_of, roster_of
from tests.games.star_shield.test_secrets import foreseeing
from tests.support.table import Table

BEN = frozenset({1})


def suggestible(match):
    return suggestions.suggestible(match, roster_of(match, BEN), BEN)


def test_the_omen_s_offers_are_not_listed_and_a_right_guess_is_refused_like_a_wrong_one():
    match = foreseeing(13).match
    assert (match.waiting_for, suggestible(match)) == ((0,), [])
    room = SimpleNamespace(match=match, game=match.game, roster=roster_of(match, BEN))
    for guess in (*match.actions, "0-guess-0"):
        with pytest.raises(NotNow, match=r"^That move cannot be suggested now\."):
            suggestions.check_suggestion(room, BEN, guess)


@pytest.mark.parametrize("memory_aid", ["on", "off"])
def test_what_a_hero_saw_through_the_telescope_does_not_show_in_the_list(memory_aid):
    game = GAMES["andor-family"]
    table = Table(game, memory_aid=memory_aid)
    table.state.looked = {space: [0] for space in table.state.fog}
    table.state.heroes[0].glimpses = list(table.state.fog)
    match, twin = (
        Match(game, table.match.position),
        Match.load(game, table.match.saved, game.codec.format),
    )
    kit_of(game).redeal(twin.position.state, BEN, random.Random(1))
    assert match.view(frozenset({0})) != twin.view(frozenset({0}))
    assert suggestible(match) == suggestible(twin) == match.actions_of(frozenset({0}))


def test_nothing_is_suggested_to_a_bot():
    match = Table(GAMES["cauldron-quest"]).match
    roster = roster_of(match, BEN)
    with_bot = seating.with_members(roster, replace(roster.players[0], bot=True))
    assert suggestions.advisees(match, roster, BEN) == {0}
    assert suggestions.advisees(match, with_bot, BEN) == set()
