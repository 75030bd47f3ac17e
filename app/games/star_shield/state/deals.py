"""SS-15: the terms of a trade."""

from msgspec import Struct

from app.engine.seats import Seat
from app.games.star_shield.data.things import Item, Thing, listed
from app.text.messages import Message, Player, say


class Parcel(Struct, frozen=True):
    """What one hero hands to the other."""

    seat: Seat
    items: tuple[Item, ...] = ()
    gold: int = 0

    def __bool__(self) -> bool:
        return bool(self.items or self.gold)

    def __str__(self) -> str:
        return listed([*self.items, *([Item(Thing.GOLD, self.gold)] if self.gold else [])])


class Deal(Struct, frozen=True):
    given: Parcel
    """By the hero who proposes it."""
    asked: Parcel

    def worded(self, wording: str) -> Message:
        player, partner = Player(self.given.seat), Player(self.asked.seat)
        given, asked = str(self.given), str(self.asked)
        return say(wording, player=player, partner=partner, given=given, asked=asked)


class SideDeal(Struct, frozen=True):
    """A trade that was begun while play waited for someone else, and holds nobody up."""

    deal: Deal
    offered: bool
