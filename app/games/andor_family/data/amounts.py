"""Amounts of sun discs and swords, as the story and the offers name them."""

from functools import cache

from msgspec.structs import replace

from app.games.andor_family.data.tokens import Thing
from app.text.messages import Term, counted


@cache
def sun_discs(count: int) -> Term:
    return Term(counted(count, "sun disc"), "sun", "sun")


@cache
def fare(steps: int, discs: int) -> Term:
    """What these steps take from a hero with so many sun discs. AF-17: the hourglass pays last."""
    if steps <= discs:
        return sun_discs(steps)
    if not discs:
        return Thing.HOURGLASS.term
    return replace(sun_discs(discs), name=f"{sun_discs(discs).name} and the hourglass")


def swords(count: int) -> Term:
    return Term(f"{count} sword" + ("" if count == 1 else "s"), "broadsword")
