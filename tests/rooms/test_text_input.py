import pytest

from app.rooms.refusals import Invalid
from app.rooms.text_input import clean_chat, clean_name


@pytest.mark.parametrize(
    "name", ["Zoë", "李雷", "مريم", "<b>&", "{player}", "a  b", "👩‍👩‍👧", "x" * 40]
)
def test_a_name_is_kept_as_typed_but_trimmed(name):
    assert clean_name(f" \t{name}\n") == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "blank. Type 1 to 40"),
        (" \u3000\u200b", "blank"),
        ("x" * 41, "at most 40 characters. This one has 41"),
        ("a\nb", "one line"),
        ("a\0b", "NUL"),
        ("a\ud83d", "broken"),
    ],
)
def test_a_bad_name_is_refused_with_the_cause(name, cause):
    with pytest.raises(Invalid, match=cause):
        clean_name(name)


def test_chat_may_have_1000_characters():
    assert clean_chat("é" * 1000) == "é" * 1000
    with pytest.raises(Invalid, match="at most 1,000"):
        clean_chat("é" * 1001)
