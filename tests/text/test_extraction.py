import click
import pytest

from scripts import messages


@pytest.fixture
def extract(tmp_path, monkeypatch):
    monkeypatch.setattr(messages, "ROOT", tmp_path)

    def extract(name, source):
        (tmp_path / name).write_text(source)
        return messages.template_of([tmp_path / name]).decode()

    return extract


def test_a_message_is_found_however_deeply_it_is_nested(extract):
    template = extract("rule.py", 'self.play.tell("Found", Showcase(noun("key"), say("At last")))')
    assert all(f'msgid "{wording}"' in template for wording in ("Found", "key", "At last"))


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("rule.py", "say(wording)"),
        ("rule.py", 'play.tell(f"{hero} wins")'),
        ("rule.py", 'plural("{n} day", many, 2)'),
        ("rule.py", 'say("Yes" if agreed else "No")'),
        ("page.html", "{{ _(wording) }}"),
    ],
)
def test_a_wording_that_is_no_literal_is_refused_with_its_place(extract, name, source):
    with pytest.raises(click.ClickException, match=f"{name}:1: .* must be a literal"):
        extract(name, source)


@pytest.mark.parametrize(
    "source", ['say("{Foe} wins", hero=hero)', 'plural("One day", "{n} days for {foe}", 2)']
)
def test_a_placeholder_without_a_value_is_refused(extract, source):
    with pytest.raises(click.ClickException, match=r"rule\.py:1: \w+\(\) lacks foe"):
        extract("rule.py", source)
