"""The list that marks are drawn from, and when a viewer's controls are drawn again."""

import json
import re
from fractions import Fraction

import pytest
from markupsafe import Markup
from msgspec.structs import replace
from selectolax.lexbor import LexborHTMLParser

from app.engine.drawing import Point
from app.engine.match import Match
from app.engine.offers import Target
from app.engine.stakes import Stake
from app.games import GAMES
from app.text.languages import ENGLISH
from app.text.messages import Verbatim
from app.web.screens import marks
from app.web.screens.buttons import Look
from app.web.screens.controls import Controls

LOOK = Look((Markup("Ann"), Markup("Ben")), ENGLISH)
SPOTS = {"gate": Point(1, 2), "ford": Point(3, 4), "mill": Point(5, 6), "inn": Point(7, 8)}


def drawn(target, stake=None):
    match = Match.start(GAMES["andor-family"], 2, {}, "1").after
    action = next(iter(match.actions.values()))
    action = replace(action, id="0-a-0", offer=replace(action.offer, target=target, menu=None))
    html = marks.html([action], SPOTS, {action.id: stake}, LOOK)
    page = LexborHTMLParser(f"<svg>{html}</svg>")
    return page, json.loads(page.css_first("[data-mark-list]").attributes["data-mark-list"])


@pytest.mark.parametrize(
    ("stake", "signs"),
    [
        (None, []),
        (Stake(Fraction(1, 7), 0), ["stakes"]),
        (Stake(0, Fraction(1, 4), exact=False), ["stakes"]),
        (Stake(1, 1), ["stakes certain"]),
        (Stake(0, 1, exact=False), ["stakes certain"]),
        (Stake(Fraction(1, 4), 1), ["stakes certain"]),
    ],
)
def test_the_sign_on_a_mark(stake, signs):
    _, listed = drawn(Target("mill", at_once=True), stake)
    (shape,) = listed["shapes"]
    assert re.findall(r'class="(stakes[^"]*)"', shape) == signs
    assert ("data-stakes" in shape, "data-at-once" in shape) == (bool(stake), not stake)


def test_the_list_places_each_spot_of_a_route_and_no_other():
    _, listed = drawn(Target("mill", route=("gate", "ford", "mill")))
    assert listed["marks"] == [["0-a-0", 0, "mill", "", ["gate", "ford", "mill"]]]
    assert listed["spots"] == {"gate": [1, 2], "ford": [3, 4], "mill": [5, 6]}


def test_a_swap_can_be_begun_from_either_piece_and_neither_is_picked_first():
    page, listed = drawn(Target("mill", "gate", ("gate", "mill"), either_way=True))
    assert [mark[2:] for mark in listed["marks"]] == [
        ["mill", "gate", ["gate", "mill"]],
        ["gate", "mill", ["mill", "gate"]],
    ]
    assert [pick.attributes["data-pick"] for pick in page.css("[data-pick]")] == ["gate", "mill"]
    assert not page.css("[data-first]")


def test_words_on_a_mark_stay_text():
    _, listed = drawn(Target("mill", cost=Verbatim("'<i>&\"")))
    assert LexborHTMLParser(f"<svg>{listed['shapes'][0]}</svg>").text() == "'<i>&\""


def test_side_offers_that_stand_are_drawn_again_only_in_another_look():
    match = Match.start(GAMES["star-shield"], 2, {}, "1").after
    seats = frozenset({1})
    while 1 in match.waiting_for or not match.actions_of(seats):
        match = match.act(match.hint(match.waiting_for[0])).after
    controls = Controls(seats)

    def regions(look):
        again = Match.load(match.game, match.saved, match.game.codec.format)
        return controls.regions(again, again.view(seats), look, may_suggest=False)

    first = regions(LOOK)
    assert regions(LOOK) is first
    assert regions(Look((Markup("Cy"), Markup("Di")), ENGLISH)) is not first
