"""SS-15, SS-40: which trades are possible."""

from collections.abc import Iterator

from app.engine import trading
from app.games.star_shield.data.things import FALCONS, Item, Slot, Thing
from app.games.star_shield.queries import carrying, turn_order
from app.games.star_shield.state import Deal, Hero, Parcel, Public


def traders(public: Public, deal: Deal) -> tuple[Hero, Hero]:
    return public.heroes[deal.given.seat], public.heroes[deal.asked.seat]


def needs_falcon(public: Public, deal: Deal) -> bool:
    one, other = traders(public, deal)
    return one.space != other.space


def kept(public: Public, parcel: Parcel) -> list[Item]:
    return trading.without(public.heroes[parcel.seat].items, parcel.items)


def fits(public: Public, deal: Deal) -> bool:
    return all(
        carrying.can_carry(public.heroes[own.seat], [*kept(public, own), *other.items])
        for own, other in ((deal.given, deal.asked), (deal.asked, deal.given))
    )


def falconer(one: Hero, other: Hero) -> Hero | None:
    if one.ready(*FALCONS):
        return one
    return other if other.ready(*FALCONS) else None


def _can_go(item: Item, by_falcon: bool) -> bool:
    return not (by_falcon and (item.thing.token.slot is Slot.LARGE or item.thing is Thing.LOG))


def has_wares(hero: Hero, by_falcon: bool) -> bool:
    return bool(hero.gold) or any(_can_go(item, by_falcon) for item in hero.items)


def additions(public: Public, parcel: Parcel, by_falcon: bool) -> Iterator[tuple[Item, Parcel]]:
    """Each thing that could still go into the parcel, and the parcel with it."""
    for item in sorted(set(kept(public, parcel))):
        if _can_go(item, by_falcon):
            yield item, Parcel(parcel.seat, tuple(sorted((*parcel.items, item))), parcel.gold)


def other_amounts(public: Public, parcel: Parcel) -> Iterator[Parcel]:
    """The parcel with each other amount of gold that its hero could put in."""
    for gold in range(public.heroes[parcel.seat].gold + 1):
        if gold != parcel.gold:
            yield Parcel(parcel.seat, parcel.items, gold)


def can_meet(one: Hero, other: Hero) -> bool:
    in_touch = one.space == other.space or falconer(one, other) is not None
    return in_touch and not (one.day_ended or other.day_ended)


def _can_send(hero: Hero, parcel: Parcel, by_falcon: bool) -> bool:
    has_it = parcel.gold <= hero.gold and not trading.without(parcel.items, hero.items)
    return has_it and all(_can_go(item, by_falcon) for item in parcel.items)


def is_possible(public: Public, deal: Deal) -> bool:
    """Whether the two can still reach each other, and have what they would hand over."""
    (one, other), by_falcon = traders(public, deal), needs_falcon(public, deal)
    return (
        can_meet(one, other)
        and _can_send(one, deal.given, by_falcon)
        and _can_send(other, deal.asked, by_falcon)
    )


def is_ready(public: Public, deal: Deal) -> bool:
    return bool(deal.given or deal.asked) and fits(public, deal)


def goes_aside(public: Public, deal: Deal) -> bool:
    """Whether it becomes a side deal. Only a hero whom play waits for alone may hold it up."""
    proposer = public.heroes[deal.given.seat]
    return (
        turn_order.awaited(public) != [proposer] or public.side_deal_of(proposer.seat) is not None
    )


def overtaken(public: Public) -> list[Deal]:
    """A draft may hold more than fits for a while, but an offer may not."""
    return [
        side.deal
        for side in public.side_deals
        if not is_possible(public, side.deal) or (side.offered and not fits(public, side.deal))
    ]
