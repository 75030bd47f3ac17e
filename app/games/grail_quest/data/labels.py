"""What a trial is for, and what each part of its target comes from, as the tray names them."""

from enum import StrEnum

from app.games.grail_quest.data.counters import COUNTERS
from app.games.grail_quest.data.terms import Skill
from app.text.messages import Capitalised, Text, noun, say


class Label(StrEnum):
    """Those that are neither a skill nor a counter. The values are stored."""

    IMPROVEMENTS = "improvements"
    COMPANIONS = "companions"
    CLUES = "clues"
    SHAMAN = "shaman"
    DIFFICULTY = "difficulty"
    GRAIL_TRIAL = "grail-trial"
    UPPER_LIMIT = "upper-limit"
    LOWER_LIMIT = "lower-limit"
    PASSAGE = "passage"
    SECRET_PASSAGE = "secret-passage"
    THIEVING = "thieving"


LABELS: dict[str, Text] = {
    Label.IMPROVEMENTS: say("Improvements"),
    Label.COMPANIONS: say("Companions"),
    Label.CLUES: say("Clues"),
    Label.SHAMAN: noun("Shaman"),
    Label.DIFFICULTY: say("Difficulty"),
    Label.GRAIL_TRIAL: say("Grail trial"),
    Label.UPPER_LIMIT: say("Upper limit"),
    Label.LOWER_LIMIT: say("Lower limit"),
    Label.PASSAGE: say("Passage"),
    Label.SECRET_PASSAGE: say("Secret passage"),
    Label.THIEVING: say("Thieving"),
    **{skill: Capitalised(skill.term.name) for skill in Skill},
    **{counter.id: counter.name for counter in COUNTERS.values()},
}
