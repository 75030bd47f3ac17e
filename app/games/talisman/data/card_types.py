"""What a card or a character is made of."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property

from app.games.talisman.data.effects import Effect
from app.games.talisman.data.sites import Site
from app.games.talisman.data.terms import Alignment, Asset, Kind, Luck, Power
from app.text.messages import Message, Term

ENCOUNTER_NUMBERS = {
    Kind.EVENT: 1,
    Kind.ANIMAL: 2,
    Kind.MONSTER: 2,
    Kind.DRAGON: 2,
    Kind.SPIRIT: 3,
    Kind.STRANGER: 4,
    Kind.PLACE: 6,
}

THINGS = 5
"""The encounter number of gold, Objects and Followers."""


@dataclass(frozen=True)
class Traits:
    """What holds for as long as one is this character, or holds this card."""

    powers: tuple[Power, ...] = ()
    _: KW_ONLY
    strength: int = 0
    craft: int = 0
    battle: int = 0
    psychic: int = 0
    carry: int = 0
    save: int | None = None
    """Armour, which saves a life on this roll or more."""
    weapon: bool = False
    skips: tuple[Site, ...] = ()
    evades_in: tuple[Site, ...] = ()
    adjusts: Mapping[Luck, tuple[int, ...]] = field(default_factory=dict)
    at: Mapping[Site, Effect] = field(default_factory=dict)


@dataclass(frozen=True)
class CardType:
    id: str
    name: Message
    icon: str
    kind: Kind
    traits: Traits = field(default_factory=Traits)
    _: KW_ONLY
    copies: int = 1
    strength: int = 0
    craft: int = 0
    """An Enemy's. One with both is fought with either."""
    our_stat: bool = False
    """No source gave this Enemy's figure, so it is ours."""
    quirks: tuple[Power, ...] = ()
    early: bool = False
    """Met with the Events."""
    forced: bool = False
    barred: Alignment | None = None
    cost: Asset | None = None
    """One of these is paid to pick it up."""
    gold: int = 0
    reveal: Effect | None = None
    meet: Effect | None = None
    use: Effect | None = None
    own_turn_only: bool = False
    any_time: bool = False
    """TA-73: its use waits for no checkpoint."""
    kill: Effect | None = None
    defeat: Effect | None = None
    wound: Effect | None = None
    note: Message | None = None
    proper: bool = False
    """Its name takes no article."""
    bare_name: Message | None = None
    """For sentences, if its name has an article of its own."""

    @cached_property
    def number(self) -> int:
        return 1 if self.early else ENCOUNTER_NUMBERS.get(self.kind, THINGS)

    @cached_property
    def term(self) -> Term:
        return Term(self.bare_name or self.name, self.icon, self.kind.tone, self.proper)

    def value(self, stat: Asset) -> int:
        return self.strength if stat is Asset.STRENGTH else self.craft


@dataclass(frozen=True)
class CharacterType:
    id: str
    name: Message
    icon: str
    strength: int
    craft: int
    life: int
    fate: int
    alignment: Alignment
    start: str
    traits: Traits
    _: KW_ONLY
    gold: int = 1
    spells: int = 0
    purchases: tuple[str, ...] = ()
    reaper: bool = False

    @cached_property
    def term(self) -> Term:
        return Term(self.name, self.icon)

    def value(self, asset: Asset) -> int:
        return self._values[asset]

    @cached_property
    def _values(self) -> dict[Asset, int]:
        return {
            Asset.STRENGTH: self.strength,
            Asset.CRAFT: self.craft,
            Asset.LIFE: self.life,
            Asset.FATE: self.fate,
        }
