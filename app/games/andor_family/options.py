"""What the host may set."""

from app.engine.options import FIRST_SEAT, OFF, ON, TIPS, Option, choices
from app.games.andor_family.data.cards import TASK_CARDS

CHOSEN = "chosen"
HEAD_START = {"gentle": 3, "normal": 0, "fierce": -2}
"""Clouds added to the dragon's start."""

CHALLENGE = Option(
    "challenge",
    "Challenge",
    "1",
    choices(
        {
            "1": "1: plants and falcon",
            "2": "2: forts and baskets",
            "3": "3: books, bridge, wells",
            "4": "4: potion, letters, troll",
            "easy": "Easy: 2 random tasks",
            "average": "Average: 3 random tasks",
            "difficult": "Difficult: 4 random tasks",
            CHOSEN: "Choose the tasks",
        }
    ),
    about="The tasks to do before you may look for the wolf cubs. Begin with 1.",
)
TASKS = Option(
    "tasks",
    "Tasks (2 to 4)",
    "1,2",
    choices({str(task.value): card.term.name for task, card in TASK_CARDS.items()}),
    how_many=range(2, 5),
    only_with=(CHALLENGE.name, CHOSEN),
)
DIFFICULTY = Option(
    "difficulty",
    "Dragon",
    "normal",
    choices(
        {
            "gentle": "Gentle: 3 clouds further",
            "normal": "Normal",
            "fierce": "Fierce: 2 clouds nearer",
        }
    ),
    about="You lose when he reaches the castle, so more clouds give you more days.",
)
MEMORY_AID = Option(
    "memory_aid",
    "Memory aid",
    ON,
    choices({ON: "Seen tokens stay marked", OFF: "We remember them"}),
    about="For the hidden tokens that a telescope or the falcon shows you.",
)

OPTIONS = (CHALLENGE, TASKS, DIFFICULTY, MEMORY_AID, TIPS, FIRST_SEAT)
