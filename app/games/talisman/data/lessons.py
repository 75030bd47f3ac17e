"""What each player is told once, when it first matters to them."""

from enum import StrEnum

from app.text.messages import say


class Lesson(StrEnum):
    FIRST_SPELL = "first-spell"


LESSONS = {
    Lesson.FIRST_SPELL: say(
        "Tap your Spell on your sheet to read it. Play pauses whenever any Spell could fit, so "
        "that nobody can guess yours."
    ),
}
