import pytest
from markupsafe import Markup

from app.engine.match import Action
from app.engine.offers import Offer
from app.text import catalogues
from app.text.languages import ENGLISH
from app.text.messages import Player, Term, Verbatim, noun, say
from app.web.render.names import player_html
from app.web.render.templating import environment
from app.web.render.text import text_html
from app.web.screens.buttons import Look
from tests.support.toy import Knock

GREETING = say(
    "{one} greets {other}: {words}", one=Player(0), other=Player(1), words=Verbatim("<seat-0>")
)
MARKUP = """
msgid "Take the {thing}"
msgstr "<img src=x onerror=\\"go()\\"> {thing}"

msgid "key"
msgstr "<script>"
"""


def cast(*names):
    return tuple(player_html(name, "seat-0") for name in names)


def test_rooms_share_a_message_but_not_their_names():
    assert "Ann" in text_html(GREETING, ENGLISH, cast("Ann", "Ben"))
    assert "Ann" not in text_html(GREETING, ENGLISH, cast("Cy", "Di"))


def test_no_text_passes_for_the_placeholder_of_a_name():
    html = text_html(GREETING, ENGLISH, cast("<seat-1>", "Ben"))
    assert html.striptags() == "<seat-1> greets Ben: <seat-0>"


def test_names_and_notes_on_a_button_stay_text():
    offer = Offer(0, say("Knock on {door}", door=Player(0)), Knock(), about=Verbatim("<i>"))
    html = Look(cast("<i>"), ENGLISH).button(Action("0-abc", 7, offer, "0-abc-7"), None)
    assert (html.count("<i>"), html.count("&lt;i&gt;")) == (0, 2)


@pytest.mark.parametrize("expression", ["text", "text|rich", "text|plain", "term(text)"])
def test_a_translation_cannot_bring_markup(tmp_path, expression):
    (tmp_path / "de.po").write_text(MARKUP)
    template = environment(catalogues.load("de", [tmp_path])).from_string("{{" + expression + "}}")
    html = template.render(text=say("Take the {thing}", thing=Term(noun("key"))))
    assert "&lt;img src=x onerror=&#34;go()&#34;&gt;" in html
    assert "&lt;script&gt;" in html


def test_a_string_is_escaped_even_after_the_same_markup_was_written():
    template = environment(ENGLISH).from_string('{{ _("See {it}", it=it) }}')
    assert template.render(it=Markup("<hr>")) == "See <hr>"
    assert template.render(it="<hr>") == "See &lt;hr&gt;"
