"""TA-31: what trophies are worth."""

from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.terms import Asset


def worth(trophies: list[str], stat: Asset) -> int:
    return sum(CARDS[name].value(stat) for name in trophies)


def cheapest(trophies: list[str], stat: Asset, needed: int) -> tuple[str, ...] | None:
    """The set that reaches the sum with the least waste."""
    by_sum: dict[int, tuple[str, ...]] = {0: ()}
    for name in sorted(trophies):
        if value := CARDS[name].value(stat):
            by_sum = {total + value: (*names, name) for total, names in by_sum.items()} | by_sum
    enough = [total for total in by_sum if total >= needed]
    return by_sum[min(enough)] if enough else None
