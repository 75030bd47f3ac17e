"""Positions for the tests. Ann, in seat 0, is about to move, and nobody holds a card or a Spell."""

from app.engine.match import Action, Match
from app.engine.offers import Offer
from app.engine.phrases import say
from app.games.talisman import GAME
from app.games.talisman.data.cards import PURCHASES
from app.games.talisman.data.characters import CHARACTERS
from app.games.talisman.data.quests import Quest
from app.games.talisman.data.spells import spell_deck
from app.games.talisman.pieces import Card, Character, Standing
from app.games.talisman.rules import movement, start, turn, upkeep
from app.games.talisman.state import Turn
from tests.support.table import Table

ANN, BEN, CY = 0, 1, 2
BYSTANDER = "Troll"


def table_with(*characters, deck=(), **options):
    """Each character is "Thief", on its start, or "Thief@O3". One alone is joined by the Troll.

    `deck` is the whole Adventure deck, top card first, so by default nothing is drawn.
    """
    if len(characters) == 1:
        characters += (BYSTANDER,)
    table = Table(GAME, len(characters), **options)
    state = table.state
    state.characters = [_character(seat, text) for seat, text in enumerate(characters)]
    in_play = {character.name for character in state.characters}
    state.unused, state.dealt = sorted(set(CHARACTERS) - in_play), []
    state.hands = [[] for _ in characters]
    state.spell_deck = list(spell_deck(state.rules.reaper_cards))
    state.deck = list(reversed(deck))
    state.stock |= PURCHASES
    state.quests = list(Quest) if state.rules.quest_cards else []
    state.first = state.active = ANN
    state.turn = Turn()
    pending = [turn.EndTurn(), turn.Proceed(), upkeep.Settle(), start.StartTurn(ANN)]
    table.match.position.stack = pending
    return table


def _character(seat, text):
    name, _, space = text.partition("@")
    kind = CHARACTERS[name]
    return Character(
        seat,
        Standing.ALIVE,
        name,
        space or kind.start,
        kind.alignment,
        life=kind.life,
        fate=kind.fate,
        gold=kind.gold,
        has_played=True,
    )


def who(table, seat=ANN):
    """Every move copies the state, so ask again after each."""
    return table.state.characters[seat]


def arrange(table, seat=ANN, **fields):
    for name, value in fields.items():
        setattr(who(table, seat), name, value)


def without_fate(table):
    for character in table.state.characters:
        character.fate = 0
    return table


def give(table, *names, seat=ANN):
    cards = [Card(table.state.next_serial(), name) for name in names]
    who(table, seat).cards += cards
    return cards


def lay(table, space, *names):
    cards = [Card(table.state.next_serial(), name) for name in names]
    table.state.lying.setdefault(space, []).extend(cards)
    return cards


def deal(table, *spells, seat=ANN):
    """From the Spell deck, as if held since before this turn."""
    state = table.state
    for spell in spells:
        state.spell_deck.remove(spell)
        state.hands[seat].append(spell)
    if seat == state.active:
        state.turn.quota += len(spells)


def held(table, seat=ANN):
    return [card.name for card in who(table, seat).cards]


def lying(table, space):
    return [card.name for card in table.state.cards_on(space)]


def labels(table, seat=None):
    return list(table.actions(seat))


def run(table, step, *dice):
    """Does `step` in place of the pending decision."""
    table.act(Action("test", 0, Offer(table.state.active, say("Test"), step)), *dice)


def begin_turn(table, *dice, seat=ANN):
    """Starts this seat's turn afresh, with all that happens before its first prompt."""
    table.state.active = seat
    del table.match.position.stack[:-1]
    run(table, turn.BeginTurn(), *dice)


def land(table, space, *dice):
    """At the start of a turn: ends a move on this space, with no movement roll."""
    table.state.character.space = space
    run(table, movement.Walk((space,)), *dice)


def roll(table, die):
    table.take("Roll to move", die)


def _by_spot(table):
    actions = table.actions().values()
    return {action.offer.target.spot: action for action in actions if action.offer.target}


def destinations(table):
    return set(_by_spot(table))


def go(table, space, *dice):
    table.act(_by_spot(table)[space], *dice)


def keep(table):
    """Declines fate, for as long as it is offered."""
    while "Keep it" in table.actions():
        table.take("Keep it")


def throw(table, *dice):
    """Makes the roll that is asked for, and declines fate."""
    table.take("Roll the die" if "Roll the die" in table.actions() else "Roll the dice", *dice)
    keep(table)


def fight(table, *dice):
    """Both sides get ready and roll, the attacker's dice first, and decline fate."""
    battle = table.state.fight
    if sum(not fighter.ready for fighter in battle.fighters) == 2:
        table.take("Fight!")
    table.take("Fight!", *dice)
    keep(table)


def let_be(table):
    """Everyone who is waited for passes, until no window is open."""
    while "Let it be" in table.actions():
        table.take("Let it be")


def expire(table):
    """The time to react runs out."""
    table.last = Match(GAME, table.match.position).expire()
    table.match = table.last.after


def skip_turn(table):
    """At the start of a turn: the active character does nothing."""
    run(table, movement.Stay(rest=False))
    if "End turn" in table.actions():
        table.take("End turn")
