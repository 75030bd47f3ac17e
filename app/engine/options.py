"""What the host may set before a game starts. Every value is a short string."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from app.engine.phrases import Phrase, Player, say

RANDOM = "random"


class BadSetup(ValueError):
    """The game cannot be set up like this. The message is written for the person who asked."""


@dataclass(frozen=True)
class Choice:
    value: str
    label: Phrase


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    default: str
    fixed_choices: tuple[Choice, ...]
    offers_seats: bool = False
    """Each seat's number is a choice as well."""

    def choices(self, seats: int) -> tuple[Choice, ...]:
        numbers = range(seats) if self.offers_seats else ()
        by_seat = (Choice(str(seat), say("{player}", player=Player(seat))) for seat in numbers)
        return (*by_seat, *self.fixed_choices)

    def values(self, seats: int) -> list[str]:
        return [choice.value for choice in self.choices(seats)]


FIRST_SEAT = Option(
    "first_seat", "Who starts", "0", (Choice(RANDOM, say("Drawn by lot")),), offers_seats=True
)


def settle(options: Sequence[Option], chosen: Mapping[str, str], seats: int) -> dict[str, str]:
    """Check what was chosen, and fill in the defaults."""
    known = {option.name: option for option in options}
    for name, value in chosen.items():
        if name not in known:
            raise BadSetup(f"There is no option {name!r}. This game has: {', '.join(known)}.")
        allowed = known[name].values(seats)
        if value not in allowed:
            raise BadSetup(f"Option {name!r} cannot be {value!r}. Choose {', '.join(allowed)}.")
    return {option.name: chosen.get(option.name, option.default) for option in options}
