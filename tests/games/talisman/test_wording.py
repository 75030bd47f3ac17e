import re

import pytest

from app.games.talisman import GAME
from app.games.talisman.data.card_texts import card_text
from app.games.talisman.display import faces
from app.games.talisman.display.reference import catalogue
from app.text import pseudo
from app.web.languages import language_for
from tests.support.text import english, plain_words

LISTED = [entry.face for chapter in catalogue() for entry in chapter.entries]


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("angel", "If you are good, gain 1 life; if you are evil, lose 1 life."),
        ("evil-darkness", "Miss a turn, unless you are evil. This goes for everyone."),
        (
            "potion-of-strength",
            "As any turn starts, after a movement roll or before a fight's dice, you may discard "
            "this card to add 2 Strength for this turn.",
        ),
        ("st-josephine", "At any time, you may discard this card to heal fully."),
        ("the-boatman", "You may pay 1 gold to go straight across the river next turn."),
        (
            "outlaw",
            "If you have 1 gold or more, lose 1 gold; if not, gain 1 gold. "
            "Either way, discard this card.",
        ),
        (
            "werewolf",
            "If you have a Follower, lose a random Follower, and fight a Werewolf of Strength 3.",
        ),
    ],
)
def test_a_cards_text_is_written_from_its_effects(card, text):
    assert english(card_text(card)) == text


def test_a_die_table_is_set_row_by_row():
    passages = faces.printed("wheel-of-fate").passages
    assert [(roll, english(words)) for words, roll in passages] == [
        ("", "Roll a die."),
        ("1", "lose all fate."),
        ("2–3", "lose 1 fate."),
        ("4–5", "gain 1 fate."),
        ("6", "refill your fate."),
    ]


def test_every_row_of_a_die_table_is_a_passage_of_its_own():
    passages = [english(passage.words) for face in LISTED for passage in face.passages]
    assert [words for words in passages if re.search(r"(^|\. )[\d–+]+: ", words)] == []


def test_every_listed_text_comes_through_the_catalogue():
    language = language_for(pseudo.CODE, GAME)
    written = (language.plain(face.explanation) for face in LISTED)
    assert list(filter(plain_words, written)) == []
