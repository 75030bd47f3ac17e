"""TA-31: what trophies are worth."""

from collections.abc import Iterable

from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.terms import Asset


def worth(trophies: Iterable[str], stat: Asset) -> int:
    return sum(CARDS[type_id].value(stat) for type_id in trophies)


def cheapest(trophies: list[str], stat: Asset, needed: int) -> tuple[str, ...] | None:
    """The set that reaches the sum with the least waste."""
    by_sum: dict[int, tuple[str, ...]] = {0: ()}
    for type_id in sorted(trophies):
        if value := CARDS[type_id].value(stat):
            by_sum = {
                total + value: (*type_ids, type_id) for total, type_ids in by_sum.items()
            } | by_sum
    enough = [total for total in by_sum if total >= needed]
    return by_sum[min(enough)] if enough else None
