"""What the table tells a player who has not read the rules."""

import pytest

from app.games.andor_family.data.board import GOR_SPACES, SPACES, WELLS
from tests.games.andor_family.tables import arrange, hero, mine_table, table_of, walks


def staying(table, space, **fields):
    arrange(table, space=space, **fields)
    offer = walks(table)[space].offer
    return offer.menu or offer.about


def test_staying_says_what_it_is_for():
    lair = GOR_SPACES[0]
    assert staying(table_of(gors=[SPACES[lair].number]), lair) == "To fight the Gor"
    table = mine_table()
    assert staying(table, min(table.state.mine)) == "To roll for a torch"


def test_staying_at_a_well_is_put_forward_only_when_a_drink_gains_something():
    table = table_of()
    assert staying(table, WELLS[0], discs=hero(table).board.discs) == "More"
    assert staying(table, WELLS[0], discs=2) == "To drink from the well"


@pytest.mark.parametrize(
    ("cloud", "ending"),
    [
        (4, "You have {discs}."),
        (3, "may reach Rietburg tonight!"),
        (1, "will reach Rietburg tonight!"),
    ],
)
def test_what_may_be_the_last_day_is_announced(cloud, ending):
    assert table_of(dragon=cloud).prompt.advice.wording.endswith(ending)
