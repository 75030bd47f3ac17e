"""No template has words outside a message, even in a branch that no other test reaches."""

import re

import pytest
from jinja2 import Environment, nodes

from app import paths
from tests.support.text import PROPER_NAMES, TEXT_ATTRIBUTES, plain_words, untranslated

JINJA = Environment()
TEMPLATES = sorted(file for file in paths.TEMPLATES.rglob("*") if file.suffix in (".html", ".svg"))
WORDING_ARGUMENTS = {"_": 1, "ngettext": 2, "pgettext": 2}
ATTRIBUTE = re.compile(r'(?P<name>[a-z-]+)="(?P<value>[^"]*)"')
VALUE = "v0"
"""Stands for whatever `{{ }}` writes. It is no word, but may be the name of a tag."""


def words_in_markup(source):
    pieces = [
        text if kind == "data" else VALUE
        for _, kind, text in JINJA.lex(source)
        if kind in ("data", "variable_begin")
    ]
    # A macro may write attributes without their tag, which the parser takes for text.
    found = untranslated("".join(pieces))
    return [text for text in found if plain_words(ATTRIBUTE.sub(text_of_attribute, text))]


def text_of_attribute(match):
    return match["value"] if match["name"] in TEXT_ATTRIBUTES else ""


def words_in_expressions(source):
    """Ids and classes are in lower case, so a string that begins with a capital is prose."""
    template = JINJA.parse(source)
    wordings = {
        id(argument)
        for call in template.find_all(nodes.Call)
        if isinstance(call.node, nodes.Name)
        for argument in call.args[: WORDING_ARGUMENTS.get(call.node.name, 0)]
    }
    return [
        constant.value
        for constant in template.find_all(nodes.Const)
        if id(constant) not in wordings
        and re.match(r"\W*[A-Z][a-z]", str(constant.value))
        and isinstance(constant.value, str)
        and constant.value not in PROPER_NAMES
    ]


def literal_words(source):
    return words_in_markup(source) + words_in_expressions(source)


@pytest.mark.parametrize("file", TEMPLATES, ids=lambda file: str(file.relative_to(paths.TEMPLATES)))
def test_a_template_has_no_words_outside_messages(file):
    assert literal_words(file.read_text("utf-8")) == []


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("<p>{% if rare %}Oh dear{% endif %}</p>", ["Oh dear"]),
        ('<a title="Go to {{ place }}">+</a>', ["Go to v0"]),
        ('{{ button("start", "Start the game") }}', ["Start the game"]),
        ('{{ _("It is {state}.", state="Ready") }}', ["Ready"]),
        ('{# A note. #}<p class="note">{{ _("Hello") }}</p>', []),
    ],
)
def test_literal_words_are_found(source, found):
    assert literal_words(source) == found
