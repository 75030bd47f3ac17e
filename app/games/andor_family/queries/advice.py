"""What a prompt tells the active hero about their position."""

from app.games.andor_family.data.amounts import swords
from app.games.andor_family.data.board import LAST_CLOUD
from app.games.andor_family.data.cards import Task
from app.games.andor_family.data.heroes import HeroKind
from app.games.andor_family.data.tokens import Thing
from app.games.andor_family.queries.falcon import holds_up_the_falcon
from app.games.andor_family.queries.rolls import may_roll, needs_a_torch
from app.games.andor_family.state import State
from app.text.messages import Message, Term, say


def reason_to_stay(state: State) -> str:
    hero = state.hero
    has_dice = state.dice_in_hand(hero) > 0
    if has_dice or Thing.SWORD in hero.bag:
        if hero.space in state.forts:
            return "To fight the fort"
        if state.has_gor(hero.space):
            return "To fight the Gor"
    if needs_a_torch(state) and (has_dice or Thing.TORCH in hero.bag):
        return "To roll for a torch" if has_dice else "To use a torch token"
    if holds_up_the_falcon(state):
        return "To put the falcon down"
    if hero.space in state.dirty_wells:
        return "To clean the well, if a friend is here"
    # With a full row of discs, a drink only gives back what staying cost.
    if hero.space in state.full_wells and hero.discs < hero.board.discs:
        return "To drink from the well"
    return ""


def battle_advice(state: State, against: Term) -> Message:
    needed = swords(state.open_slots(state.hero.space))
    has_token, is_magician = Thing.SWORD in state.hero.bag, state.hero.kind is HeroKind.MAGICIAN
    if not may_roll(state):
        wording = "The {foe} still needs {needed}. Anyone can try on their turn, until nightfall."
    elif is_magician and has_token:
        wording = (
            "The {foe} needs {needed}, or one flash. Roll first, then you may add sword tokens."
        )
    elif is_magician:
        wording = "The {foe} needs {needed}, or just one flash."
    elif has_token:
        wording = "The {foe} needs {needed}. Roll first, then you may add sword tokens."
    else:
        wording = "The {foe} needs {needed}. Every sword that you roll stays until nightfall."
    return say(wording, foe=against, needed=needed)


def torch_advice(state: State) -> Message:
    if Thing.TORCH in state.hero.bag:
        if may_roll(state):
            return say("It takes a torch here. If your dice show none, your token will do.")
        return say("It takes a torch here. Use your token, or save it and roll on a later turn.")
    if state.turn.rolled:
        return say("No luck. You can stay here next turn and roll again.")
    if not may_roll(state):
        return say("It takes a torch here, but all your dice lie in a battle.")
    if state.hero.space in state.mine:
        return say("The dark may hide a cub, or trouble. One torch on any die lights it up.")
    return say("It takes a torch here. One on any die is enough.")


def beacon_warning(state: State) -> str:
    if state.dragon == LAST_CLOUD:
        return "Careful: the dragon cannot go further back"
    return "Careful: the bridge needs 3 wood" if Task.BRIDGE in state.open_tasks else ""
