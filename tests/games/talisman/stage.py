"""A game of Talisman with a chosen cast. `tables.py` and both `scene.py` build on it."""

from app.engine.chance import Chance
from app.engine.play import Play
from app.games.talisman import GAME
from app.games.talisman.data.characters import CHARACTERS
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import Alignment
from app.games.talisman.pieces import Card, Character, Standing
from app.games.talisman.rules.turn import BeginTurn
from tests.support.table import Table

ANN, BEN, CY = 0, 1, 2


class Role:
    """A character with 1 gold and no fate, so that no reroll is offered, unless told otherwise."""

    def __init__(self, name, space, spells=(), cards=(), **fields):
        self.spells, self.cards = [Spell(spell) for spell in spells], cards
        kind = CHARACTERS[name]
        self.fields = {"name": name, "space": space, "life": kind.life, "gold": 1} | fields
        self.fields["alignment"] = Alignment(fields.get("alignment", kind.alignment))


class Stage(Table):
    """Ann, in seat 0, is up. Every move copies the state, so ask for a character after each."""

    def __init__(self, roles, lying=None, **options):
        super().__init__(GAME, len(roles), **options)
        state = self.state
        state.first = state.active = ANN
        state.characters = [
            Character(seat, Standing.ALIVE, cards=self.new_cards(role.cards), **role.fields)
            for seat, role in enumerate(roles)
        ]
        state.hands = [list(role.spells) for role in roles]
        state.lying = {space: self.new_cards(names) for space, names in (lying or {}).items()}

    def new_cards(self, names):
        return [Card(self.state.next_serial(), name) for name in names]

    def begin(self):
        """Runs Ann's turn up to its first decision."""
        stack = self.match.position.stack
        stack.clear()
        Play(self.state, stack, Chance("1", 0)).run(BeginTurn())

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
    def scores(self):
        """The totals of the fight that has just been decided, the attacker's first."""
        return self.state.last_fight.attacker.total, self.state.last_fight.defender.total

    @property
    def destinations(self):
        return {offer.target.spot for offer in self.offers() if offer.target}

    def held(self, seat=ANN):
        return [card.name for card in self.state.characters[seat].cards]

    def on(self, space):
        return [card.name for card in self.state.cards_on(space)]

    def go(self, space, *falls):
        [offer] = [offer for offer in self.offers() if offer.target and offer.target.spot == space]
        self.take_step(offer.step, *falls)
        return self

    def roll(self, *falls):
        """Makes the roll that is asked for."""
        self.take("Roll the die" if "Roll the die" in self.actions() else "Roll the dice", *falls)
        return self

    def decline(self, *labels):
        """Takes any of these for as long as one is offered."""
        while label := next((label for label in labels if label in self.actions()), None):
            self.take(label)

    def end_turn(self):
        if "End turn" in self.actions():
            self.take("End turn")
