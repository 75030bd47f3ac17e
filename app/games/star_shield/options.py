"""What the host may set."""

from app.engine.options import OFF, ON, RANDOM, TIPS, Option, choices
from app.games.star_shield.data.star_cards import OPENINGS
from app.games.star_shield.data.stories import STORIES
from app.games.star_shield.data.tasks import Task
from app.games.star_shield.data.threats import ThreatKind
from app.text.messages import Text, say

STAR_SHIELD, LEGEND_TWO = "star-shield", "legend-2"
EASY = "easy"
EARLY = "early"
GENTLE = "gentle"


def _drawn_or_fixed(
    name: str, label: Text, titles: dict[str, Text], about: Text, rare: bool = False
) -> Option:
    listed = choices({RANDOM: say("Drawn by lot")} | titles)
    return Option(name, label, RANDOM, listed, only_with=_IN_STAR_SHIELD, rare=rare, about=about)


SCENARIO = Option(
    "scenario",
    say("Legend"),
    STAR_SHIELD,
    choices({STAR_SHIELD: say("The Star Shield"), LEGEND_TWO: say("Legend 2: to learn the game")}),
    about=say("New to Andor? Legend 2 has fewer rules."),
)
_IN_STAR_SHIELD = (SCENARIO.name, STAR_SHIELD)

DIFFICULTY = Option(
    "difficulty",
    say("Difficulty"),
    EASY,
    choices({EASY: say("Easy"), "normal": say("Normal")}),
    only_with=(SCENARIO.name, LEGEND_TWO),
)
TASK = _drawn_or_fixed(
    "task",
    say("Prince task"),
    {task.value: STORIES[task].title for task in Task},
    say("One of the three goals that you must meet."),
)
THREAT = _drawn_or_fixed(
    "threat",
    say("Threat"),
    {kind.value: kind.term.name for kind in ThreatKind},
    say("The great foe, who appears later and must be beaten."),
)
THREAT_STRENGTH = Option(
    "threat_strength",
    say("Threat's strength"),
    "full",
    choices({"full": say("Full"), GENTLE: say("Gentle: a third less, for a first game")}),
    only_with=_IN_STAR_SHIELD,
)
OPENING = _drawn_or_fixed(
    "opening",
    say("Opening"),
    {str(number): STORIES[f"opening-{number}"].title for number in OPENINGS},
    say("Where things stand when the legend begins."),
    rare=True,
)
CARD_E = Option(
    "card_e",
    say("Card E"),
    OFF,
    choices({OFF: say("Left out"), ON: say("In: a harder game")}),
    about=say("It adds a wave of creatures."),
    only_with=_IN_STAR_SHIELD,
    rare=True,
)
WOLVES = _drawn_or_fixed(
    "wolves",
    say("The wolves come"),
    {EARLY: say("At B, for a first game")},
    say("Tame them, and they fight for you."),
    rare=True,
)

OPTIONS = (SCENARIO, DIFFICULTY, TASK, THREAT, THREAT_STRENGTH, TIPS, OPENING, CARD_E, WOLVES)
