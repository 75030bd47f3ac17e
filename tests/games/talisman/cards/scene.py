"""Ann's turn, arranged so that one card can be watched at work."""

from typing import NamedTuple

from app.games.talisman.data.board import along
from app.games.talisman.data.spells import Spell
from tests.games.talisman.stage import ANN, Role, Stage

HERE = "O12"
FILLER = "Helmet"


class Sheet(NamedTuple):
    """The defaults are how Ann starts. Strength and Craft are her counters."""

    strength: int = 0
    craft: int = 0
    life: int = 4
    fate: int = 0
    gold: int = 1
    spells: int = 0
    missed: int = 0
    toad: bool = False
    offer: str | None = None
    enslaved: bool = False
    cards: tuple[str, ...] = ()


def hero(name="Thief", holds=(), space="O11", **changes):
    """The Thief has Strength 3, Craft 3, 4 lives and a fate value of 2.

    With no fate in hand, and not waited for, nobody is asked about rerolls or Spells.
    """
    return Role(name, space, cards=holds, **{"never_ask": True} | changes)


def dwarf(**changes):
    """Strength 3, Craft 3 and 5 lives."""
    return hero("Dwarf", **{"space": "O2"} | changes)


class Scene(Stage):
    def __init__(self, ann=None, *others, deck=(), lying=None):
        cast = [ann or hero(), *(others or [dwarf()])]
        super().__init__(cast, lying, grim_reaper="off")
        state = self.state
        state.deck = [FILLER] * 9 + list(reversed(deck))
        state.spell_deck = [Spell.HEALING] * 9
        state.spell_discards = []
        self.begin()

    def sheet(self, seat=ANN):
        who = self.state.characters[seat]
        return Sheet(
            who.strength,
            who.craft,
            who.life,
            who.fate,
            who.gold,
            len(self.state.hands[seat]),
            who.missed_turns,
            who.toad is not None,
            who.offer,
            who.enslaved,
            tuple(self.held(seat)),
        )

    def on(self, space=HERE):
        return super().on(space)

    def choices(self):
        """The labels of the decision itself, without what any checkpoint allows."""
        return [label for label, action in self.actions().items() if not action.offer.menu]

    def land(self, space=HERE, *falls):
        """Whoever is up steps onto the space from the one before it."""
        self.state.character.space = along(space, -1)
        if "Move one space" in self.actions():
            self.take("Move one space")
        else:
            self.take("Roll to move", 1)
        return self.go(space, *falls)

    def then(self, label, *falls, seat=None):
        self.take(label, *falls, seat=seat)
        return self

    def fight(self, *falls):
        return self.then("Fight!", *falls)

    def duel(self, own, theirs, attack="Attack Ben"):
        """Ann lands on Ben and attacks him."""
        return self.land(self.ben.space).then(attack).fight().fight(own, theirs)

    def idle(self):
        """Whoever is up spends the turn in the City."""
        return self.land("O13").then("No, thanks")


def draw(card, *falls, at=HERE, others=(), lying=None, **ann):
    """Ann lands on a space and draws the card."""
    return Scene(hero(**ann), *others, deck=[card], lying=lying).land(at, *falls)


def holding(*cards, deck=(), others=(), lying=None, **ann):
    """Ann starts her turn with these cards."""
    return Scene(hero(holds=cards, **ann), *others, deck=deck, lying=lying)


def region(letter, size, without):
    return {f"{letter}{number}" for number in range(1, size + 1)} - {without}


def by_die(*results):
    return list(enumerate(results, 1))
