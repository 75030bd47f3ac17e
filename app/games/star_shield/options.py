"""What the host may set."""

from app.engine.options import OFF, ON, RANDOM, TIPS, Option, choices
from app.games.star_shield.data.star_cards import OPENINGS
from app.games.star_shield.data.stories import STORIES
from app.games.star_shield.data.tasks import Task
from app.games.star_shield.data.threats import ThreatKind

STAR_SHIELD, LEGEND_TWO = "star-shield", "legend-2"
EASY = "easy"
EARLY = "early"
GENTLE = "gentle"


def _drawn_or_fixed(
    name: str, label: str, titles: dict[str, str], about: str, rare: bool = False
) -> Option:
    listed = choices({RANDOM: "Drawn by lot"} | titles)
    return Option(name, label, RANDOM, listed, only_with=_IN_STAR_SHIELD, rare=rare, about=about)


SCENARIO = Option(
    "scenario",
    "Legend",
    STAR_SHIELD,
    choices({STAR_SHIELD: "The Star Shield", LEGEND_TWO: "Legend 2: to learn the game"}),
    about="New to Andor? Legend 2 has fewer rules.",
)
_IN_STAR_SHIELD = (SCENARIO.name, STAR_SHIELD)

DIFFICULTY = Option(
    "difficulty",
    "Difficulty",
    EASY,
    choices({EASY: "Easy", "normal": "Normal"}),
    only_with=(SCENARIO.name, LEGEND_TWO),
)
TASK = _drawn_or_fixed(
    "task",
    "Prince task",
    {task.value: STORIES[task].title for task in Task},
    "One of the three goals that you must meet.",
)
THREAT = _drawn_or_fixed(
    "threat",
    "Threat",
    {kind.value: kind.term.name for kind in ThreatKind},
    "The great foe, who appears later and must be beaten.",
)
THREAT_STRENGTH = Option(
    "threat_strength",
    "Threat's strength",
    "full",
    choices({"full": "Full", GENTLE: "Gentle: a third less, for a first game"}),
    only_with=_IN_STAR_SHIELD,
)
OPENING = _drawn_or_fixed(
    "opening",
    "Opening",
    {str(number): STORIES[f"opening-{number}"].title for number in OPENINGS},
    "Where things stand when the legend begins.",
    rare=True,
)
CARD_E = Option(
    "card_e",
    "Card E",
    OFF,
    choices({OFF: "Left out", ON: "In: a harder game"}),
    about="It adds a wave of creatures.",
    only_with=_IN_STAR_SHIELD,
    rare=True,
)
WOLVES = _drawn_or_fixed(
    "wolves",
    "The wolves come",
    {EARLY: "At B, for a first game"},
    "Tame them, and they fight for you.",
    rare=True,
)

OPTIONS = (SCENARIO, DIFFICULTY, TASK, THREAT, THREAT_STRENGTH, TIPS, OPENING, CARD_E, WOLVES)
