import pytest

from app.text.languages import ENGLISH
from app.text.messages import (
    Capitalised,
    Message,
    Percent,
    Player,
    Term,
    Verbatim,
    all_of,
    any_of,
    commas,
    noun,
    plural,
    say,
    sentences,
    signed,
    with_counts,
    with_names,
)
from tests.support.text import english

SWORD, MULE = noun("sword"), noun("mule")


@pytest.mark.parametrize(
    ("text", "reads"),
    [
        (say("{player} takes the {it}.", player=Player(1), it=Term(SWORD)), "Ben takes the sword."),
        (plural("{n} life", "{n} lives", 1), "1 life"),
        (plural("{n} life", "{n} lives", 0), "0 lives"),
        (plural("{n} move", "{n} moves", 12000), "12,000 moves"),
        (all_of([1, 2, 3]), "1, 2 and 3"),
        (any_of([SWORD, MULE]), "sword or mule"),
        (all_of([SWORD]), "sword"),
        (commas([1, 2, 3]), "1, 2, 3"),
        (sentences(say("One."), None, say("Two.")), "One. Two."),
        (with_counts([SWORD, MULE, SWORD]), "sword (2 of them), mule"),
        (with_counts([]), "nothing"),
        (Percent(7), "7%"),
        (signed(2), "+2"),
        (say("{Thing} breaks.", thing=Term(SWORD)), "Sword breaks."),
        (
            Capitalised(say("{things} are left", things=all_of([SWORD, MULE]))),
            "Sword and mule are left",
        ),
        (Capitalised(say("{n} left, {thing}", n=2, thing=MULE)), "2 left, mule"),
        (Capitalised(Verbatim("de la Cruz")), "de la Cruz"),
        (say("The {it} helps.", it=Term(noun("St. Anne"), proper=True)), "St. Anne helps."),
        (say("Hello, {name}", name=Verbatim("{name} {")), "Hello, {name} {"),
    ],
)
def test_text_reads_in_english(text, reads):
    assert english(text) == reads


def test_a_message_cannot_be_glued_into_a_string():
    with pytest.raises(TypeError, match="not a string"):
        f"a {SWORD}"


def test_a_wording_from_a_file_cannot_reach_into_a_value():
    with pytest.raises(KeyError):
        ENGLISH.plain(Message("{a.__class__}", (("a", 1),)))


def test_names_that_are_filled_in_outlast_a_change_of_seats():
    both = Capitalised(all_of([Player(0), Term(say("the mule of {owner}", owner=Player(1)))]))
    named = with_names(say("{both} rest.", both=both), ["Ann", "Ben"])
    assert ENGLISH.plain(named, ["Cy", "Di"]) == "Ann and the mule of Ben rest."
