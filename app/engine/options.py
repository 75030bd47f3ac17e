"""What the host may set before a game starts. Every value is a short string."""

import reprlib
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass

from app.text.messages import Message, Player, say

RANDOM = "random"
ON, OFF = "on", "off"


class BadSetup(ValueError):
    """The game cannot be set up like this. The message is written for the person who asked."""


@dataclass(frozen=True)
class Choice:
    value: str
    label: Message


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    default: str
    fixed_choices: tuple[Choice, ...]
    _: KW_ONLY
    offers_seats: bool = False
    """Each seat's number is a choice as well."""
    how_many: range | None = None
    """The value is this many different choices, joined by commas."""
    only_with: tuple[str, str] | None = None
    """The option counts only while that other one has that value."""
    rare: bool = False
    """The lobby folds it away."""
    about: str = ""
    """What it changes, for someone who has not read the rules."""
    overruled_by: tuple[str, str] | None = None
    """That other option, with that value, settles this one too. Any value is still accepted."""

    def choices(self, seats: int) -> tuple[Choice, ...]:
        numbers = range(seats) if self.offers_seats else ()
        by_seat = (Choice(str(seat), say("{player}", player=Player(seat))) for seat in numbers)
        return (*by_seat, *self.fixed_choices)

    def values(self, seats: int) -> list[str]:
        return [choice.value for choice in self.choices(seats)]

    def applies(self, chosen: Mapping[str, str]) -> bool:
        return self.only_with is None or chosen.get(self.only_with[0]) == self.only_with[1]

    def matters(self, chosen: Mapping[str, str]) -> bool:
        overruled = self.overruled_by is not None and self.overruled_by in chosen.items()
        return self.applies(chosen) and not overruled

    def check(self, value: str, seats: int) -> None:
        allowed = self.values(seats)
        picked = [value] if self.how_many is None else parts_of(value)
        if not set(picked) <= set(allowed):
            wrong = reprlib.repr(value)
            raise BadSetup(f"Option {self.name!r} cannot be {wrong}. Choose {', '.join(allowed)}.")

    def check_complete(self, value: str) -> None:
        """Apart from `check`, because a host picks the choices one at a time."""
        count = self.how_many
        if count and len(parts_of(value)) not in count:
            raise BadSetup(f"Choose {count[0]} to {count[-1]} different {self.name}.")


def parts_of(value: str) -> list[str]:
    return list(dict.fromkeys(part.strip() for part in value.split(",") if part))


def choices(labels: Mapping[str, str]) -> tuple[Choice, ...]:
    return tuple(Choice(value, say(label)) for value, label in labels.items())


FIRST_SEAT = Option(
    "first_seat", "Who starts", "0", choices({RANDOM: "Drawn by lot"}), offers_seats=True
)
TIPS = Option("tips", "Tips", ON, choices({ON: "Teach us as we play", OFF: "We know the game"}))


def settle(options: Sequence[Option], chosen: Mapping[str, str], seats: int) -> dict[str, str]:
    """Check what was chosen, and fill in the defaults."""
    known = {option.name: option for option in options}
    settled = {option.name: chosen.get(option.name, option.default) for option in options}
    for name, value in chosen.items():
        if name not in known:
            raise BadSetup(
                f"There is no option {reprlib.repr(name)}. This game has: {', '.join(known)}."
            )
        option = known[name]
        option.check(value, seats)
        if option.only_with and value != option.default and not option.applies(settled):
            raise BadSetup(f"Option {name!r} needs {'='.join(option.only_with)}.")
    return settled
