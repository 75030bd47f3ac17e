"""A line of help for the first time that each thing is met."""

from enum import StrEnum

from app.text.messages import say


class Lesson(StrEnum):
    TURN = "turn"
    FREE_ACTIONS = "free-actions"
    OVERTIME = "overtime"
    FOG = "fog"
    FARMER = "farmer"
    MERCHANT = "merchant"
    BATTLE = "battle"
    NARRATOR = "narrator"
    SUNRISE = "sunrise"
    GOLDEN_SHIELD = "golden-shield"
    COLLAPSE = "collapse"


LESSONS = {
    Lesson.TURN: say(
        "A turn is a walk or a battle. Tap a lit space to see the hours to get there. "
        "Those in violet dusk cost willpower too."
    ),
    Lesson.FREE_ACTIONS: say(
        "Drinking, picking up, buying and trading take no time. Do them on "
        "anyone's turn, until you end your day."
    ),
    Lesson.OVERTIME: say(
        "Hours 8, 9 and 10 are overtime, and each costs 2 willpower. End your day to stop."
    ),
    Lesson.FOG: say("Fog lifts only where a walk ends. Most of it hides something good."),
    Lesson.FARMER: say(
        "Lead a farmer to the castle, and it can take in one more creature. "
        "Keep farmers away from creatures."
    ),
    Lesson.MERCHANT: say("Strength counts in every battle round. It is usually the best buy."),
    Lesson.BATTLE: say(
        "Your strength plus your best die meets the foe's. The lower side loses the "
        "difference in willpower. A foe that you leave alive heals."
    ),
    Lesson.NARRATOR: say(
        "Each sunrise and each beaten creature moves the Narrator. The legend ends "
        "at N, so fight only those you must."
    ),
    Lesson.SUNRISE: say(
        "At sunrise creatures follow their arrows to the castle, jumping over each "
        "other. The button with the sun shows where."
    ),
    Lesson.GOLDEN_SHIELD: say(
        "Each creature in the castle takes a golden shield. If one finds none free, you lose."
    ),
    Lesson.COLLAPSE: say(
        "At 0 willpower a hero loses 1 strength, and gets up again with 3 willpower."
    ),
}
