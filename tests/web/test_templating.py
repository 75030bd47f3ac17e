from app.engine.match import Action
from app.engine.offers import Offer
from app.text.messages import Player, say
from app.web.render.names import player_html
from app.web.render.text import text_html
from app.web.screens import controls
from tests.support.toy import Knock

GREETING = say("{one} greets {other}: {words}", one=Player(0), other=Player(1), words="<seat-0>")


def cast(*names):
    return tuple(player_html(name, "seat-0") for name in names)


def test_rooms_share_a_phrase_but_not_their_names():
    assert "Ann" in text_html(GREETING, cast("Ann", "Ben"))
    assert "Ann" not in text_html(GREETING, cast("Cy", "Di"))


def test_no_text_passes_for_the_blank_of_a_name():
    html = text_html(GREETING, cast("<seat-1>", "Ben"))
    assert html.striptags() == "<seat-1> greets Ben: <seat-0>"


def test_no_text_passes_for_the_blank_of_an_id():
    offer = Offer(0, say("Knock on {door}", door=Player(0)), Knock(), about="<id>")
    html = controls.buttons("listed", [Action("0-abc", 7, offer)], cast("<id>"))
    assert html.count("0-abc-7") == 2
    assert html.count("&lt;id&gt;") == 2
