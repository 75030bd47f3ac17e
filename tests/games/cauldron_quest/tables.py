"""Positions for the tests. Bottles 1 to 3 are the recipe, and 4 to 6 the decoys."""

from app.games.cauldron_quest import GAME
from app.games.cauldron_quest.data.components import MAGIC, Actor
from app.games.cauldron_quest.rules.turn import RollActionDice
from tests.support.table import Table


def table_with(*spaces, revealed=(), blocked="", wizard="FA", breaker=True, seats=2):
    """`spaces` moves the first few bottles. The others stay on their starts."""
    table = Table(GAME, seats)
    state = table.state
    state.recipe = [bottle.ingredient for bottle in state.bottles[:3]]
    for bottle, space in zip(state.bottles, spaces, strict=False):
        bottle.space = space
    for bottle in state.bottles:
        bottle.revealed = bottle.number in revealed or bottle.space == "cauldron"
    state.blocked, state.wizard, state.spell_breaker = list(blocked), wizard, breaker
    return table


def roll_move(table, steps):
    table.take_step(RollActionDice(), Actor.BOTTLE, steps)


def roll_wizard(table, steps):
    table.take_step(RollActionDice(), Actor.WIZARD, steps)


def roll_block(table, *drawn):
    table.take_step(RollActionDice(), Actor.WIZARD, MAGIC, *drawn)


def roll_charm(table):
    table.take_step(RollActionDice(), Actor.BOTTLE, MAGIC)


def _moves(table, number):
    actions = table.actions().values()
    return {
        target.spot: action
        for action in actions
        if (target := action.offer.target) and target.piece == f"bottle-{number}"
    }


def destinations(table, number):
    return set(_moves(table, number))


def move(table, number, space):
    table.act(_moves(table, number)[space])


def spaces(table):
    return [bottle.space for bottle in table.state.bottles]
