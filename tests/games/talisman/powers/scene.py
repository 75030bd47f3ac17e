"""A game of Talisman arranged by hand, at the start of Ann's turn."""

from app.games.talisman import powers, totals
from app.games.talisman.data.board import place
from app.games.talisman.data.spells import Spell, spell_deck
from app.games.talisman.data.terms import Asset
from app.games.talisman.rules.encounter import Explore
from tests.games.talisman.stage import Role, Stage

IDLE = ("Let it be", "Keep it", "Carry on")


def ann(*spells, name="Sorceress", at="O9", **fields):
    """The Sorceress has Strength 2, Craft 4 and 4 lives, and is evil."""
    return Role(name, at, spells, **fields)


def ben(*spells, name="Elf", at="O22", **fields):
    """The Elf has Strength 3, Craft 4 and 4 lives, and is good."""
    return Role(name, at, spells, **fields)


def cy(*spells, name="Minstrel", at="O16", **fields):
    return Role(name, at, spells, **fields)


class Scene(Stage):
    def __init__(self, *roles, lying=None, deck=(), next_spells=(), genie=(), reaper="off"):
        """`deck` and `next_spells` are the tops of the decks, first card first."""
        roles = roles if len(roles) > 1 else (*roles, ben())
        super().__init__(roles, lying, grim_reaper=reaper)
        state = self.state
        state.genie = [Spell(spell) for spell in genie]
        state.deck = ["Bag of Gold"] * 9 + list(reversed(deck))
        on_top = [Spell(spell) for spell in reversed(next_spells)]
        state.spell_deck = list(spell_deck(with_reaper=True))
        for spell in (*on_top, *state.genie, *(spell for hand in state.hands for spell in hand)):
            state.spell_deck.remove(spell)
        state.spell_deck += on_top
        for card in (card for character in state.characters for card in character.cards):
            card.spent = card.name == "Genie"
        self.begin()

    @property
    def sides(self):
        """The totals of the fight before its dice, the attacker's first."""
        report = totals.report(self.state, self.state.fight)
        return report.attacker.total, report.defender.total

    def stats(self, seat):
        character = self.state.characters[seat]
        return tuple(
            powers.stat(self.state, character, stat) for stat in (Asset.STRENGTH, Asset.CRAFT)
        )

    def castable(self, seat):
        return {label for label in self.actions(seat) if label.startswith("Cast ")}

    def let_be(self):
        """Nobody answers, rerolls or redraws."""
        self.decline(*IDLE)

    def do(self, label, *falls, seat=None):
        self.take(label, *falls, seat=seat)
        self.let_be()

    def pick_card(self, name, space):
        self.do(f"The {name} on {place(space).name}")

    def arrive(self, space="O10", die=1):
        self.let_be()
        self.take("Roll to move", die)
        self.go(space)

    def draw(self):
        if Explore() in [offer.step for offer in self.offers()]:
            self.take_step(Explore())

    def visit(self, space="O10", die=1):
        self.arrive(space, die)
        self.draw()
        self.let_be()

    def attack(self, label="Attack Ben", space="O10"):
        self.arrive(space)
        self.take(label)
        if "Stand your ground" in self.actions():
            self.take("Stand your ground")

    def duel(self, *falls):
        self.take("Fight!")
        self.do("Fight!", *falls)

    def end_turn(self):
        super().end_turn()
        self.let_be()

    def stroll(self, space, die=1):
        """A whole turn, on a space where nothing needs deciding."""
        self.visit(space, die)
        self.end_turn()
