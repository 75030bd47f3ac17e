from gettext import NullTranslations

import markdown
import pytest
from selectolax.lexbor import LexborHTMLParser

from app.games import GAMES
from app.text import pseudo
from app.text.languages import ENGLISH, Language
from app.web.languages import language_for
from app.web.screens import rules

SOURCE = """\
## A turn

- [XY-1](#XY-1){#XY-1} **Roll** a die,
  as in [XY-2](#XY-2). *Our ruling*{.ruling} See [the list](#reference).

| Face | Chance |
|---|---|
| Sword | 50% |
"""
RULE = "{bold}Roll{end} a die, as in {xy_2}. {ruling} See {link_reference}the list{end}."

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


class Translations(NullTranslations):
    def __init__(self, by_wording):
        super().__init__()
        self.by_wording = by_wording

    def pgettext(self, context, message):
        return self.by_wording.get(message, "")


def translated(by_wording, source=SOURCE):
    language = Language("de", ENGLISH.locale, Translations(by_wording))
    return LexborHTMLParser(str(rules.html(source, language)))


def markup_of(page):
    return [(node.tag, node.attributes) for node in page.css("body *")]


def test_each_block_with_words_is_a_message():
    assert rules.wordings(SOURCE) == ["Our ruling", "A turn", RULE, "Face", "Chance", "Sword"]


def test_a_translation_may_reorder_the_markup_and_keeps_ids_and_targets():
    page = translated(
        {
            "A turn": "Ein Zug",
            "Our ruling": "Unsere Regel",
            RULE: "Wie in {xy_2}: {bold}Wirf{end}! {ruling} {link_reference}Die Liste{end} hilft.",
        }
    )
    assert page.css_first("h2").html == '<h2 id="a-turn">Ein Zug</h2>'
    assert page.css_first("li").html == (
        '<li><a href="#XY-1" id="XY-1">XY-1</a> Wie in <a href="#XY-2">XY-2</a>: '
        '<strong>Wirf</strong>! <em class="ruling">Unsere Regel</em> '
        '<a href="#reference">Die Liste</a> hilft.</li>'
    )


@pytest.mark.parametrize(
    "hostile",
    [
        "<script>alert(1)</script>",
        "</li><img src=x onerror=alert(1)>",
        "[click](javascript:alert(1))",
        "<javascript:alert(1)> ![x](y) **bold**",
    ],
)
def test_markup_in_a_translation_stays_text(hostile):
    page = translated({"A turn": hostile, "Our ruling": hostile, RULE: hostile + RULE})
    assert markup_of(page) == markup_of(translated({}))
    assert page.body.text().count(hostile) == 3


def test_a_translation_that_loses_a_link_is_not_used():
    page = translated({RULE: "{bold}Wirf{end} einen Würfel. {ruling}"})
    assert page.html == translated({}).html


def test_markup_that_is_not_closed_ends_with_its_block():
    page = translated({RULE: "{end}{xy_2} {ruling} {bold}Wirf {link_reference}alles"})
    assert page.css_first("strong").text() == "Wirf alles"


def test_a_list_inside_an_item_is_kept_and_braces_stay_text():
    page = translated({"Outer {{a}}": "Außen {{a}}", "Inner": "Innen"}, "- Outer {a}\n    - Inner")
    assert page.body.text().split() == ["Außen", "{a}", "Innen"]
    assert page.css_first("li li").text() == "Innen"


@every_game
def test_the_english_page_is_plain_markdown(game):
    source = game.rules_page.read_text("utf-8")
    plain = markdown.markdown(source, extensions=["attr_list", "tables", "toc"])
    assert rules.html(source, ENGLISH) == plain


@every_game
def test_the_pseudo_language_changes_the_words_and_nothing_else(game):
    source = game.rules_page.read_text("utf-8")
    english, accented = (
        LexborHTMLParser(str(rules.html(source, language)))
        for language in (ENGLISH, language_for(pseudo.CODE, game))
    )
    assert accented.body.text() != english.body.text()
    assert markup_of(accented) == markup_of(english)
    assert all(anchor.text() == anchor.id for anchor in accented.css("a[id]"))
