"""A game of Talisman arranged by hand, at the start of Ann's turn."""

from app.engine.chance import Chance
from app.engine.play import Play
from app.games.talisman import GAME, powers, totals
from app.games.talisman.data.board import place
from app.games.talisman.data.characters import CHARACTERS
from app.games.talisman.data.spells import Spell, spell_deck
from app.games.talisman.data.terms import Asset
from app.games.talisman.pieces import Card, Character, Standing
from app.games.talisman.rules.encounter import Explore
from app.games.talisman.rules.turn import BeginTurn
from tests.support.table import Table

ANN, BEN, CY = 0, 1, 2
IDLE = ("Let it be", "Keep it", "Carry on")


class Role:
    """A character with 1 gold and no fate, so that no reroll is offered, unless told otherwise."""

    def __init__(self, name, space, spells=(), cards=(), **fields):
        self.spells, self.cards = [Spell(spell) for spell in spells], cards
        kind = CHARACTERS[name]
        usual = {"alignment": kind.alignment, "life": kind.life, "gold": 1}
        self.fields = {"name": name, "space": space} | usual | fields


def ann(*spells, name="Sorceress", at="O9", **fields):
    """The Sorceress has Strength 2, Craft 4 and 4 lives, and is evil."""
    return Role(name, at, spells, **fields)


def ben(*spells, name="Elf", at="O22", **fields):
    """The Elf has Strength 3, Craft 4 and 4 lives, and is good."""
    return Role(name, at, spells, **fields)


def cy(*spells, name="Minstrel", at="O16", **fields):
    return Role(name, at, spells, **fields)


class Scene(Table):
    def __init__(self, *roles, lying=None, deck=(), next_spells=(), genie=(), reaper="off"):
        """`deck` and `next_spells` are the tops of the decks, first card first."""
        roles = roles if len(roles) > 1 else (*roles, ben())
        super().__init__(GAME, len(roles), grim_reaper=reaper)
        state = self.state
        state.first = state.active = ANN
        state.characters = [
            Character(seat, Standing.ALIVE, cards=self._cards(role.cards), **role.fields)
            for seat, role in enumerate(roles)
        ]
        state.hands = [list(role.spells) for role in roles]
        state.genie = [Spell(spell) for spell in genie]
        state.lying = {space: self._cards(names) for space, names in (lying or {}).items()}
        state.deck = ["Bag of Gold"] * 9 + list(reversed(deck))
        on_top = [Spell(spell) for spell in reversed(next_spells)]
        state.spell_deck = list(spell_deck(with_reaper=True))
        for spell in (*on_top, *state.genie, *(spell for hand in state.hands for spell in hand)):
            state.spell_deck.remove(spell)
        state.spell_deck += on_top
        self.match.position.stack.clear()
        Play(state, self.match.position.stack, Chance("1", 0)).run(BeginTurn())

    def _cards(self, names):
        return [Card(self.state.next_serial(), name, spent=name == "Genie") for name in names]

    @property
    def ann(self):
        return self.state.characters[ANN]

    @property
    def ben(self):
        return self.state.characters[BEN]

    @property
    def cy(self):
        return self.state.characters[CY]

    @property
    def sides(self):
        """The totals of the fight before its dice, the attacker's first."""
        report = totals.report(self.state, self.state.fight)
        return report.attacker.total, report.defender.total

    @property
    def scores(self):
        """The totals of the fight that has just been decided."""
        return self.state.last_fight.attacker.total, self.state.last_fight.defender.total

    @property
    def destinations(self):
        return {offer.target.spot for offer in self.offers() if offer.target}

    def stats(self, seat):
        character = self.state.characters[seat]
        return tuple(
            powers.stat(self.state, character, stat) for stat in (Asset.STRENGTH, Asset.CRAFT)
        )

    def held(self, seat):
        return [card.name for card in self.state.characters[seat].cards]

    def on(self, space):
        return [card.name for card in self.state.cards_on(space)]

    def castable(self, seat):
        return {label for label in self.actions(seat) if label.startswith("Cast ")}

    def let_be(self):
        """Nobody answers, rerolls or redraws."""
        while idle := next((label for label in IDLE if label in self.actions()), None):
            self.take(idle)

    def do(self, label, *falls, seat=None):
        self.take(label, *falls, seat=seat)
        self.let_be()

    def tap(self, space):
        [offer] = [offer for offer in self.offers() if offer.target and offer.target.spot == space]
        self.take_step(offer.step)

    def pick_card(self, name, space):
        self.do(f"The {name} on {place(space).name}")

    def arrive(self, space="O10", die=1):
        self.let_be()
        self.take("Roll to move", die)
        self.tap(space)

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
        if "End turn" in self.actions():
            self.take("End turn")
        self.let_be()

    def stroll(self, space, die=1):
        """A whole turn, on a space where nothing needs deciding."""
        self.visit(space, die)
        self.end_turn()
