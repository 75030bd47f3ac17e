"""The vocabulary of effects. They are data: `rules/effects.py` carries them out.

A pending effect is saved with the game, so these names are a storage format.
"""

from __future__ import annotations

from enum import StrEnum

from msgspec import Struct

from app.games.talisman.data.sites import Site
from app.games.talisman.data.terms import Alignment, Asset, Kind, Luck, Power, Reach
from app.text.messages import Message, say


class _Data(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class Deed(StrEnum):
    """An effect without parameters. `glossary.py` has its words."""

    NOTHING = "nothing"
    MISS = "miss"
    TOAD = "toad"
    GONE = "gone"
    REFILL = "refill"
    FILL_SPELLS = "fill-spells"
    TALISMAN = "talisman"
    FREE_ITEM = "free-item"
    BARTER = "barter"
    ENSLAVE = "enslave"
    DIE = "die"
    GOLD_BY_DIE = "gold-by-die"
    WANDER = "wander"
    LOSE_CHOSEN_FOLLOWER = "lose-chosen-follower"
    LOSE_RANDOM_FOLLOWER = "lose-random-follower"
    GO_HOME = "go-home"
    CHASM = "chasm"
    QUEST = "quest"
    TRIAL = "trial"
    REAPERS_DICE = "reapers-dice"
    REAPER_JUMPS = "reaper-jumps"
    DRAIN = "drain"
    LINGER = "linger"
    RAID = "raid"
    EARTHQUAKE = "earthquake"
    STEAL_HORSES = "steal-horses"
    GATHER = "gather"
    WHIRLWIND = "whirlwind"
    FLEE = "flee"
    TRAP = "trap"
    ROB_CRYPT = "rob-crypt"
    FEED = "feed"
    DEMIGOD = "demigod"
    DRYAD = "dryad"
    LEPER = "leper"
    TRANSMUTE_COUNTERS = "transmute-counters"
    POTION = "potion"
    RUIN = "ruin"
    ACADEMY = "academy"
    ARENA = "arena"


class Plain(_Data, frozen=True):
    deed: Deed


class Gain(_Data, frozen=True):
    """A negative amount is a loss."""

    asset: Asset
    amount: int = 1


class LoseAll(_Data, frozen=True):
    asset: Asset


class Heal(_Data, frozen=True):
    most: int | None = None


class Restore(_Data, frozen=True):
    """Heal lives or refill fate for 1 gold each."""

    asset: Asset
    most: int | None = None


class Align(_Data, frozen=True):
    alignment: Alignment


class Combat(_Data, frozen=True):
    """TA-39: a creature that is no card."""

    creature: str
    """A key of `CREATURES`."""
    icon: str
    stat: Asset
    value: int
    kind: Kind | None = None


class Teleport(_Data, frozen=True):
    space: str


class TeleportWithin(_Data, frozen=True):
    reach: Reach


class OfferMove(_Data, frozen=True):
    """TA-18."""

    reach: Reach


class PlaceAt(_Data, frozen=True):
    """The card goes to one of six spaces, by a die."""

    spaces: tuple[str, ...]


class Shop(_Data, frozen=True):
    prices: tuple[tuple[str, int], ...]
    """In gold, by the id of the card."""


class Sell(_Data, frozen=True):
    magic_price: int = 1


class Stock(_Data, frozen=True):
    asset: Asset


class Sweep(_Data, frozen=True):
    """Discard every card of a kind from the board."""

    kind: Kind


class Perks(_Data, frozen=True):
    """Whatever the character and their cards may do `at` such a site."""

    site: Site


class Aligned(_Data, frozen=True):
    alignment: Alignment


class AtLeast(_Data, frozen=True):
    asset: Asset
    amount: int


class Has(_Data, frozen=True):
    power: Power


class HasFollowers(_Data, frozen=True):
    pass


class RoomForSpell(_Data, frozen=True):
    pass


Test = Aligned | AtLeast | Has | HasFollowers | RoomForSpell


class All(_Data, frozen=True):
    effects: tuple[Effect, ...]


class If(_Data, frozen=True):
    test: Test
    then: Effect
    otherwise: Effect | None = None


class Row(Struct, frozen=True):
    up_to: int
    effect: Effect
    gist: Message | None = None
    """In place of a description that would be too long."""


class Table(_Data, frozen=True):
    title: Message
    rows: tuple[Row, ...]
    dice: int = 1
    luck: Luck | None = None

    def effect_of(self, total: int) -> Effect:
        """TA-5: clamped to the table."""
        return next((row for row in self.rows if total <= row.up_to), self.rows[-1]).effect


class Choice(Struct, frozen=True):
    label: Message
    effect: Effect
    price: int = 0


class Pick(_Data, frozen=True):
    title: Message
    choices: tuple[Choice, ...]
    optional: bool = False
    names_card: bool = False
    """The title names the card that offers it, so the advice need not."""


class Each(_Data, frozen=True):
    effect: Effect
    region_only: bool = False


class Skippable(_Data, frozen=True):
    """Someone who `skips` this site may decline its dice."""

    site: Site
    effect: Effect


Effect = (
    Plain
    | Gain
    | LoseAll
    | Heal
    | Restore
    | Align
    | Combat
    | Teleport
    | TeleportWithin
    | OfferMove
    | PlaceAt
    | Shop
    | Sell
    | Stock
    | Sweep
    | Perks
    | All
    | If
    | Table
    | Pick
    | Each
    | Skippable
)

NOTHING, MISS, TOAD, GONE = (
    Plain(Deed.NOTHING),
    Plain(Deed.MISS),
    Plain(Deed.TOAD),
    Plain(Deed.GONE),
)
REFILL, TALISMAN = Plain(Deed.REFILL), Plain(Deed.TALISMAN)
STRENGTH, CRAFT, LIFE = Gain(Asset.STRENGTH), Gain(Asset.CRAFT), Gain(Asset.LIFE)
FATE, GOLD, SPELL = Gain(Asset.FATE), Gain(Asset.GOLD), Gain(Asset.SPELL)
WOUND = Gain(Asset.LIFE, -1)


def both(*effects: Effect) -> All:
    return All(effects)


def table(
    title: Message, rows: dict[int, Effect], dice: int = 1, luck: Luck | None = None
) -> Table:
    """Each key is the highest total that gives its effect."""
    return Table(title, tuple(Row(*row) for row in rows.items()), dice, luck)


def may(
    title: Message, label: Message, effect: Effect, price: int = 0, names_card: bool = False
) -> Pick:
    return Pick(title, (Choice(label, effect, price),), optional=True, names_card=names_card)


def gain_one(asset: Asset) -> Choice:
    return Choice(say("Gain {amount}", amount=asset.counted(1)), Gain(asset))


def boon(title: Message, last: Choice) -> Pick:
    """One of anything, or else the last choice."""
    return Pick(title, (*map(gain_one, Asset), last))
