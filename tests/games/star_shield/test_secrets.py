import random

import pytest

from app.games.star_shield.data.events import EVENTS
from app.games.star_shield.rules.articles import Drink, LookAround
from app.games.star_shield.rules.event_choices import HeedOmen
from app.games.star_shield.state import FogToken
from tests.games.contract import check_secrecy, picture
from tests.games.star_shield.tables import (
    ANN,
    BEN,
    arrange,
    bare_board,
    end_the_day,
    item,
    lay,
    new_game,
    pick_up,
)
from tests.support.text import english

OTHERS = [frozenset(), frozenset({BEN})]


def foreseeing(number):
    """Ann, the warrior, outranks Ben."""
    table = bare_board()
    end_the_day(table, 16, number)
    return table


def test_ss4_the_state_holds_no_face_of_a_token_or_card_that_nobody_has_seen():
    state = new_game(task="reports").state
    assert {lying.item.value for lying in state.ground} == {0}
    assert {token.face for token in state.fog} == {None}
    assert (state.legend.search, state.threat, state.foreseen) == (None, None, None)


def test_ss4_a_spectator_sees_every_heros_belongings():
    table = bare_board()
    arrange(table.ben, item("herb", 4), gold=3)
    assert table.view().heroes == table.state.heroes


def test_ss4_picking_a_token_up_shows_it_to_all_and_cannot_be_undone():
    table = bare_board()
    lay(table, 14, "parchment")
    pick_up(table, "parchment", 17)
    assert table.view().heroes[ANN].items == [item("parchment", 17)]
    assert table.match.undo_id(frozenset({ANN})) is None


def test_ss4_a_move_that_shows_nothing_can_be_undone_until_something_is_seen():
    table = bare_board()
    arrange(table.ann, "telescope", space=5)
    table.state.fog = [FogToken(4)]
    table.do(Drink(ANN))
    assert table.match.undo_id(frozenset({ANN}))
    table.do(LookAround(ANN), "gold")
    assert table.match.undo_id(frozenset({ANN})) is None


def test_ss4_event16_shows_its_card_to_the_highest_rank_alone():
    table = foreseeing(13)
    title = english(EVENTS[13].title)
    assert (table.view(ANN).foreseen, title in " ".join(table.told(ANN))) == (13, True)
    for seats in OTHERS:
        assert table.view(*seats).foreseen is None
        assert title not in picture(table.match, seats, table.last.log).html


@pytest.mark.parametrize("seats", OTHERS)
@pytest.mark.parametrize("keep", [None, True, False])
def test_ss4_event16_nobody_else_can_tell_one_card_from_another(seats, keep):
    pictures = []
    for number in (13, 2):
        table = foreseeing(number)
        if keep is not None:
            table.do(HeedOmen(keep))
        check_secrecy(table.last, seats, random.Random(number))
        pictures.append(picture(table.match, seats, table.last.log))
    assert pictures[0] == pictures[1]
