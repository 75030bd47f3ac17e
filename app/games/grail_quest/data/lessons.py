"""A line of help for the first time that each thing is met."""

from enum import StrEnum


class Lesson(StrEnum):
    WALKING = "walking"
    EXPLORING = "exploring"
    PASSAGE = "passage"
    TRIAL = "trial"
    CUBES = "cubes"
    ENEMY = "enemy"
    COMPANION = "companion"
    CLUE = "clue"
    ENCOUNTER = "encounter"
    ITEM = "item"
    TASK = "task"
    STONE = "stone"
    WOUND = "wound"
    HEIR = "heir"
    SEARCH = "search"


LESSONS = {
    Lesson.WALKING: "Gather four clues, then search for the Grail. Clues hide under the “?” "
    "counters: walk onto one.",
    Lesson.EXPLORING: "A tile turns over when you step onto it. You may then walk on.",
    Lesson.PASSAGE: "A secret passage takes a low roll. Fail, and you get through in your next "
    "turn.",
    Lesson.TRIAL: "Low rolls are good. Your two lowest dice must not add up to more than your "
    "skill.",
    Lesson.CUBES: "Cubes are experience. Every third cube in a skill gives you one more die.",
    Lesson.ENEMY: "All but the Bard must fight. Wins bring cubes, and cubes more dice. If you "
    "lose, you may leave next turn.",
    Lesson.COMPANION: "Companions join for free. Each adds 1 to a skill, and has a power that "
    "works once.",
    Lesson.CLUE: "Each clue adds 1 to a skill. In the end, the Grail tests you once in each "
    "clue's skill.",
    Lesson.ENCOUNTER: "Most sites hide an encounter. You may use one each turn, and most stay for "
    "another visit.",
    Lesson.ITEM: "You can carry six items, but only one weapon, armor, shield and helmet.",
    Lesson.TASK: "A flag marks where a task ends. Each pays a Solution Stone, which answers a "
    "Riddle.",
    Lesson.STONE: "A Solution Stone answers a Riddle, and a Riddle may hide a clue.",
    Lesson.WOUND: "At 0 health your hero dies, and loses nearly all. A turn of rest at your "
    "house heals you fully.",
    Lesson.HEIR: "Death is not the end. Your heir sets out from your house, with one keepsake.",
    Lesson.SEARCH: "The Grail sets four trials in a row, and there each clue takes 1 off its "
    "skill. Go when strong.",
}
