import pytest

from app.rooms.people import lost_seats
from app.storage.records import Cause
from app.text import pseudo
from app.web.languages import language_for
from tests.rooms.helpers import lobby_of
from tests.support.text import FOREIGN_NAMES, plain_words

ANYA, BORYA = FOREIGN_NAMES[:2]


@pytest.mark.parametrize("cause", Cause)
def test_every_notice_is_translated_and_is_for_its_own_browser(cause):
    roster = lobby_of(ANYA, BORYA)
    roster = lost_seats.note(roster, roster.players[1], cause, by=ANYA)
    notice = language_for(pseudo.CODE, None).plain(lost_seats.explain(roster, "1"))
    assert (BORYA in notice, plain_words(notice)) == (True, [])
    assert lost_seats.explain(roster, "0") is None
