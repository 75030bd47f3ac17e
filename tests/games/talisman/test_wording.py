import pytest

from app.games.talisman import faces
from app.games.talisman.data.wording import card_text

LISTED = [entry.face for chapter in faces.catalogue() for entry in chapter.entries]


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("Angel", "If you are good, gain 1 life; if you are evil, lose 1 life."),
        ("Evil Darkness", "Miss a turn, unless you are evil. This goes for everyone."),
        (
            "Potion of Strength",
            "As any turn starts, after a movement roll or before a fight's dice, you may discard "
            "this card to add 2 Strength for this turn.",
        ),
        ("St. Josephine", "At any time, you may discard this card to heal fully."),
        ("The Boatman", "You may pay 1 gold to go straight across the river next turn."),
        (
            "Outlaw",
            "If you have 1 gold or more, lose 1 gold; if not, gain 1 gold. "
            "Either way, discard this card.",
        ),
        (
            "Werewolf",
            "If you have a Follower, lose a random Follower, and fight a Werewolf of Strength 3.",
        ),
    ],
)
def test_a_cards_text_is_written_from_its_effects(card, text):
    assert card_text(card) == text


def test_a_die_table_is_set_row_by_row():
    assert faces.printed("Wheel of Fate").passages == [
        ("", "Roll a die."),
        ("1", "lose all fate."),
        ("2–3", "lose 1 fate."),
        ("4–5", "gain 1 fate."),
        ("6", "refill your fate."),
    ]


def test_setting_a_text_loses_none_of_it():
    for face in LISTED:
        passages = (f"{roll}: {words}" if roll else words for roll, words in face.passages)
        assert " ".join(passages) == face.text
