"""Positions for the tests. Ann, in seat 0, is about to move, and nobody holds a card or a Spell."""

from app.engine.match import Action, Match
from app.engine.offers import Offer
from app.games.talisman import GAME
from app.games.talisman.data.cards import PURCHASES
from app.games.talisman.data.characters import CHARACTERS
from app.games.talisman.data.quests import Quest
from app.games.talisman.data.spells import spell_deck
from app.games.talisman.rules import movement, start, turn, upkeep
from app.games.talisman.state import Turn
from app.text.messages import say
from tests.games.talisman.stage import ANN, Role, Stage

BYSTANDER = "Troll"


def table_with(*characters, deck=(), **options):
    """Each character is "Thief", on its start, or "Thief@O3". One alone is joined by the Troll.

    `deck` is the whole Adventure deck, top card first, so by default nothing is drawn.
    """
    if len(characters) == 1:
        characters += (BYSTANDER,)
    table = Stage([_role(text) for text in characters], **options)
    state = table.state
    in_play = {character.name for character in state.characters}
    state.unused, state.dealt = sorted(set(CHARACTERS) - in_play), []
    state.spell_deck = list(spell_deck(state.rules.reaper_cards))
    state.deck = list(reversed(deck))
    state.stock |= PURCHASES
    state.quests = list(Quest) if state.rules.quest_cards else []
    state.turn = Turn()
    pending = [turn.EndTurn(), turn.Proceed(), upkeep.Settle(), start.StartTurn(ANN)]
    table.match.position.stack = pending
    return table


def _role(text):
    name, _, space = text.partition("@")
    kind = CHARACTERS[name]
    return Role(name, space or kind.start, fate=kind.fate, gold=kind.gold, has_played=True)


def who(table, seat=ANN):
    return table.state.characters[seat]


def arrange(table, seat=ANN, **fields):
    for name, value in fields.items():
        setattr(who(table, seat), name, value)


def without_fate(table):
    for character in table.state.characters:
        character.fate = 0
    return table


def give(table, *names, seat=ANN):
    cards = table.new_cards(names)
    who(table, seat).cards += cards
    return cards


def lay(table, space, *names):
    cards = table.new_cards(names)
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


def keep(table):
    """Declines fate, for as long as it is offered."""
    table.decline("Keep it")


def throw(table, *dice):
    """Makes the roll that is asked for, and declines fate."""
    table.roll(*dice)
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
    table.decline("Let it be")


def expire(table):
    """The time to react runs out."""
    table.last = Match(GAME, table.match.position).expire()
    table.match = table.last.after


def skip_turn(table):
    """At the start of a turn: the active character does nothing."""
    run(table, movement.Stay(rest=False))
    table.end_turn()
