"""One hero's part of a reward, a price or a loss. Steps store these."""

from msgspec import Struct

from app.engine.seats import Seat
from app.games.star_shield.data import things
from app.text.messages import Term


class Share(Struct, frozen=True):
    seat: Seat
    amount: int
    in_gold: bool = False

    @property
    def term(self) -> Term:
        return things.gold(self.amount) if self.in_gold else things.willpower(self.amount)


Shares = tuple[Share, ...]


def total(shares: Shares) -> int:
    return sum(share.amount for share in shares)


def even_shares(total: int, takers: int) -> list[int]:
    """The first takers get what does not divide."""
    return [total // takers + (index < total % takers) for index in range(takers)]
