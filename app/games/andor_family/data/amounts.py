"""Amounts of sun discs and swords, as the story and the offers name them."""

from functools import cache

from msgspec.structs import replace

from app.games.andor_family.data.tokens import Thing
from app.text.messages import Term, noun, plural


@cache
def sun_discs(count: int) -> Term:
    return Term(plural("{n} sun disc", "{n} sun discs", count), "sun", "sun")


@cache
def fare(steps: int, discs: int) -> Term:
    """What these steps take from a hero with so many sun discs. AF-17: the hourglass pays last."""
    if steps <= discs:
        return sun_discs(steps)
    if not discs:
        return Thing.HOURGLASS.term
    paid = sun_discs(discs)
    return replace(paid, name=noun("{discs} and the hourglass", discs=paid.name))


def swords(count: int) -> Term:
    return Term(plural("{n} sword", "{n} swords", count), "broadsword")
