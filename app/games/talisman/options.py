"""What the host may set: TA-2 to TA-4, TA-71, TA-77."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct

from app.engine.options import OFF, ON, Option, choices


def _switch(name: str, label: str, on: str, default: str = OFF) -> Option:
    return Option(name, label, default, choices({OFF: "Off", ON: on}), rare=default == OFF)


OPTIONS = (
    Option(
        "pace",
        "Pace",
        "classic",
        choices({"classic": "Classic game", "quick": "Quick game: first to the Crown"}),
    ),
    _switch("grim_reaper", "Grim Reaper", "He walks on a roll of 1", ON),
    _switch("quest_cards", "Quest cards", "Choose among 12 quests", ON),
    _switch("reaper_cards", "Reaper cards", "Shuffled in", ON),
    Option(
        "reaction_pause",
        "Time to react",
        "4",
        choices({"2": "2 seconds", "4": "4 seconds", "10": "10 seconds"}),
        rare=True,
    ),
    _switch("pick_of_three", "Characters", "Pick one of three"),
    Option(
        "trophy_rate",
        "Trophies",
        "7",
        choices({rate: f"{rate} buy a counter" for rate in "765"}),
        rare=True,
    ),
    _switch("start_bonus", "Head start", "One counter each"),
    _switch("start_quest", "First quest", "One random quest each"),
    _switch("inherit", "Inheritance", "Your next character inherits"),
    _switch("evade_unfriendly", "More evading", "Also the unfriendly"),
    _switch("easy_command", "Easy Command", "Easier with 5 or 6 players"),
    _switch("sudden_death", "Sudden death", "First to the Crown wins"),
    _switch("bloodbath", "Bloodbath", "One Talisman, one character each"),
    Option(
        "time_limit",
        "Time limit",
        OFF,
        choices({OFF: "Off"} | {n: f"Score after {n} rounds" for n in ("15", "30", "60")}),
        rare=True,
    ),
)

QUICK = {"trophy_rate": "5", "start_bonus": ON, "inherit": ON, "sudden_death": ON}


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
    values = {**chosen, **(QUICK if chosen["pace"] == "quick" else {})}
    numbers = ("reaction_pause", "trophy_rate", "time_limit")
    switches = {
        name: value == ON for name, value in values.items() if name not in ("pace", *numbers)
    }
    counts = {name: 0 if values[name] == OFF else int(values[name]) for name in numbers}
    return msgspec.convert(switches | counts, Rules)
