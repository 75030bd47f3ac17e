"""Scripts and styles hold no words, and scripts do not depend on classes."""

import re

import pytest

from app import paths
from tests.support.text import plain_words

SCRIPTS = sorted((paths.STATIC / "js").glob("*.js"))
STYLES = sorted([*(paths.STATIC / "css").glob("*.css"), *(paths.STATIC / "art").rglob("*.css")])

COMMENT = re.compile(r"/\*.*?\*/|(?<!\S)//[^\n]*", re.DOTALL)
STRING = re.compile(r"""(["'`])(.*?)\1""")
CONTENT = re.compile(r"(?<![\w-])content\s*:([^;}]*)")
SENTENCE = re.compile(r"[A-Z][a-z]*[ :]")
CLASS_OR_REGION = re.compile(r"(?<![\d/])\.[a-z]|#region-")
WIDE_SEARCH = re.compile(r"#(?:room|content|table|board)(?![\w-])[^\s,]*:has\(")
FILE_OR_VALUE = re.compile(r"\.js(on)?$|\$\{.*?\}")


def strings_in(source):
    return [text for _, text in STRING.findall(COMMENT.sub("", source))]


def words_in_content(css):
    values = CONTENT.findall(COMMENT.sub("", css))
    return [text for value in values for text in strings_in(value) if plain_words(text)]


def sentences_in(script):
    return [text for text in strings_in(script) if SENTENCE.match(text)]


def class_selectors_in(script):
    strings = strings_in(script)
    return [text for text in strings if CLASS_OR_REGION.search(FILE_OR_VALUE.sub("", text))]


def faults(find, files):
    assert files
    return [(file.name, fault) for file in files for fault in find(file.read_text("utf-8"))]


def test_no_style_has_words_in_its_content():
    assert faults(words_in_content, STYLES) == []


def test_no_style_searches_the_whole_table():
    """See table-flags.js. A replay and the shared screen take no moves by tap."""
    played_with = [file for file in STYLES if file.name not in ("replay.css", "screen.css")]
    assert faults(WIDE_SEARCH.findall, played_with) == []


def test_no_script_has_a_sentence():
    assert faults(sentences_in, SCRIPTS) == []


def test_no_script_selects_by_a_class_or_a_region():
    assert faults(class_selectors_in, SCRIPTS) == []


def test_the_scripts_use_every_message_that_the_page_carries():
    template = (paths.TEMPLATES / "script-messages.html").read_text("utf-8")
    keys = set(re.findall(r'message\("([\w-]+)"', template))
    scripts = "".join(file.read_text("utf-8") for file in SCRIPTS)
    assert set(re.findall(r'\bmessage(?:Text)?\("([\w-]+)"', scripts)) <= keys
    assert keys <= set(strings_in(scripts))


@pytest.mark.parametrize(
    ("find", "source", "found"),
    [
        (words_in_content, 'a::after { content: attr(data-label) " kept"; }', [" kept"]),
        (words_in_content, "a::after {\n  content:\n    'Kept'\n}", ["Kept"]),
        (words_in_content, 'a { content: "= "; justify-content: end; font: "Georgia"; }', []),
        (sentences_in, 'toast("Not sent."); // "A comment"', ["Not sent."]),
        (sentences_in, "toast(`Hint: ${move}`)", ["Hint: ${move}"]),
        (class_selectors_in, 'one("#prompt .yours"); all("p.x")', ["#prompt .yours", "p.x"]),
        (class_selectors_in, 'one("#region-marks")', ["#region-marks"]),
        (class_selectors_in, 'import "./page.js"; one(`[data-at="${a.b}"]`)', []),
    ],
)
def test_a_planted_fault_is_found(find, source, found):
    assert find(source) == found
