"""What the host may set."""

from app.engine.options import FIRST_SEAT, OFF, ON, TIPS, Option, choices
from app.games.grail_quest.data.terms import SOLO_ROUNDS

STANDARD, UNKNOWN = "standard", "unknown"

MAP = Option(
    "map",
    "Map",
    STANDARD,
    choices({STANDARD: "Standard: all tiles face up", UNKNOWN: "Unknown: explore as you go"}),
    about="Standard suits a first game. Unknown hides each tile until a hero steps onto it.",
)
SOLO_LIMIT = Option(
    "solo_limit",
    "When playing alone",
    ON,
    choices({ON: "Race against a round limit", OFF: "Take all the time you like"}),
    rare=True,
    about=f"With the limit, a lone hero has {SOLO_ROUNDS[STANDARD]} rounds to find the Grail, "
    f"or {SOLO_ROUNDS[UNKNOWN]} on the Unknown map.",
)

OPTIONS = (MAP, TIPS, FIRST_SEAT, SOLO_LIMIT)
