"""Why a hero cannot do what a space is there for. Such a turn may end with no question asked."""

from app.games.andor_family.data.board import MERCHANT, TREE, WATCHTOWER, WELLS
from app.games.andor_family.data.cards import Task
from app.games.andor_family.data.tokens import BEACON_SLOTS, Thing
from app.games.andor_family.queries.limits import can_pay_for_the_potion, has_a_book
from app.games.andor_family.queries.rolls import foe_here, needs_a_torch
from app.games.andor_family.state import State
from app.text.messages import Text, say


def hindrance(state: State) -> Text | None:
    return _in_a_task(state) or _at_a_place(state) or _without_dice(state)


def _in_a_task(state: State) -> Text | None:
    hero = state.hero
    if hero.space in state.dirty_wells:
        return say(
            "It takes two to clean this well. A friend must stop here while {player} waits.",
            player=hero.player,
        )
    if hero.space == TREE and state.books and has_a_book(hero):
        return say("{player} can carry only one music book at a time.", player=hero.player)
    if hero.space == state.troll and hero.faced_troll:
        return say("{player} has scared the troll already. Now a friend must.", player=hero.player)
    can_pay = can_pay_for_the_potion(hero)
    if hero.space == state.reka and Task.POTION in state.open_tasks and not can_pay:
        return say("{player} needs 2 gold for the potion.", player=hero.player)
    return None


def _at_a_place(state: State) -> Text | None:
    hero = state.hero
    if hero.space == MERCHANT and not state.torches_on_sale:
        return say("The torches are sold out.")
    if hero.space == MERCHANT and Thing.GOLD not in hero.bag:
        return say("{player} has no gold for a torch.", player=hero.player)
    if hero.space == WATCHTOWER and state.wood_burnt == BEACON_SLOTS:
        return say("The beacon has no room for more wood.")
    if hero.space == WATCHTOWER and Thing.WOOD not in hero.bag:
        return say("{player} has no wood for the beacon.", player=hero.player)
    if hero.space in WELLS and hero.space not in state.full_wells:
        return say("There is nothing to drink here until tomorrow.")
    return None


def _without_dice(state: State) -> Text | None:
    hero = state.hero
    if state.dice_in_hand(hero) or not (foe_here(state) or needs_a_torch(state)):
        return None
    return say("{player} cannot roll, as all their dice lie in a battle.", player=hero.player)
