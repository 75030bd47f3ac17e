"""What the host may set: TA-2 to TA-4, TA-71, TA-77."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct

from app.engine.options import OFF, ON, Option, choices

QUICK = {"trophy_rate": "5", "start_bonus": ON, "inherit": ON, "sudden_death": ON}
_QUICK_PACE = ("pace", "quick")


def _switch(
    name: str, label: str, on: str, about: str, off: str = "Off", default: str = OFF
) -> Option:
    return Option(
        name,
        label,
        default,
        choices({OFF: off, ON: on}),
        rare=default == OFF,
        about=about,
        overruled_by=_QUICK_PACE if name in QUICK else None,
    )


OPTIONS = (
    Option(
        "pace",
        "Pace",
        "classic",
        choices({"classic": "Classic game", "quick": "Quick game: first to the Crown"}),
        about="A classic game goes on until one character is left. "
        "In a quick one you grow faster, and lose less by dying.",
    ),
    _switch(
        "grim_reaper",
        "Grim Reaper",
        "He walks on a roll of 1",
        "Whoever rolls it sends him after a rival.",
        default=ON,
    ),
    _switch(
        "quest_cards",
        "Quest cards",
        "Choose among 12 quests",
        "The Warlock pays for a quest with a Talisman. Off, a die sets the quest.",
        default=ON,
    ),
    _switch(
        "reaper_cards",
        "Reaper cards",
        "Shuffled in",
        "More adventures, Spells and characters.",
        default=ON,
    ),
    Option(
        "reaction_pause",
        "Time to react",
        "4",
        choices({"2": "2 seconds", "4": "4 seconds", "10": "10 seconds"}),
        rare=True,
        about="How long play waits when someone could cast a Spell.",
    ),
    _switch("pick_of_three", "Characters", "Pick one of three", "", off="Dealt at random"),
    Option(
        "trophy_rate",
        "Trophies",
        "7",
        choices({rate: f"{rate} buy a counter" for rate in "765"}),
        rare=True,
        about="The points of beaten enemies that raise your Strength or Craft by 1.",
        overruled_by=_QUICK_PACE,
    ),
    _switch(
        "start_bonus", "Head start", "One counter each", "Begin with 1 more Strength or Craft."
    ),
    _switch(
        "start_quest",
        "First quest",
        "One random quest each",
        "Begin with a way to earn a Talisman.",
    ),
    _switch(
        "inherit",
        "Inheritance",
        "Your next character inherits",
        "Off, a death costs you all that you had.",
    ),
    _switch(
        "evade_unfriendly",
        "More evading",
        "Also the unfriendly",
        "Whoever can evade an enemy can evade some harmful cards too.",
    ),
    _switch(
        "easy_command",
        "Easy Command",
        "Easier with 5 or 6 players",
        "Whoever holds the Crown hurts the others more often.",
    ),
    _switch(
        "sudden_death",
        "Sudden death",
        "First to the Crown wins",
        "Off, you must outlive the others from there.",
    ),
    _switch(
        "bloodbath",
        "Bloodbath",
        "One Talisman, one character each",
        "Whoever dies is out of the game.",
    ),
    Option(
        "time_limit",
        "Time limit",
        OFF,
        choices({OFF: "Off"} | {n: f"Score after {n} rounds" for n in ("15", "30", "60")}),
        rare=True,
        about="If nobody has won by then, whoever has gained most does.",
    ),
)


class Rules(Struct, frozen=True, kw_only=True):
    """The options of one game, with the pace worked in."""

    grim_reaper: bool
    quest_cards: bool
    reaper_cards: bool
    reaction_pause: int
    pick_of_three: bool
    trophy_rate: int
    start_bonus: bool
    start_quest: bool
    inherit: bool
    evade_unfriendly: bool
    easy_command: bool
    sudden_death: bool
    bloodbath: bool
    time_limit: int
    """In rounds. 0 is none."""


def rules_from(chosen: Mapping[str, str]) -> Rules:
    values = {**chosen, **(QUICK if _QUICK_PACE in chosen.items() else {})}
    numbers = ("reaction_pause", "trophy_rate", "time_limit")
    switches = {
        name: value == ON for name, value in values.items() if name not in ("pace", *numbers)
    }
    counts = {name: 0 if values[name] == OFF else int(values[name]) for name in numbers}
    return msgspec.convert(switches | counts, Rules)
