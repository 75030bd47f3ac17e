"""What the host may set."""

from app.engine.options import FIRST_SEAT, OFF, ON, TIPS, Option, choices

STANDARD, UNKNOWN = "standard", "unknown"

MAP = Option(
    "map",
    "Map",
    STANDARD,
    choices({STANDARD: "Standard: all tiles face up", UNKNOWN: "Unknown: explore as you go"}),
)
SOLO_LIMIT = Option(
    "solo_limit",
    "When playing alone",
    ON,
    choices({ON: "Race against a round limit", OFF: "Take all the time you like"}),
    rare=True,
)

OPTIONS = (MAP, TIPS, FIRST_SEAT, SOLO_LIMIT)
