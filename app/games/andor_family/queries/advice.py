"""What a prompt tells the active hero about their position."""

from app.games.andor_family.data.amounts import swords
from app.games.andor_family.data.board import LAST_CLOUD
from app.games.andor_family.data.cards import Task
from app.games.andor_family.data.heroes import RED_DIE, HeroKind
from app.games.andor_family.data.tokens import Thing
from app.games.andor_family.queries.dragon import flights_tonight
from app.games.andor_family.queries.falcon import holds_up_the_falcon
from app.games.andor_family.queries.rolls import may_roll, needs_a_torch
from app.games.andor_family.state import State
from app.text.messages import Term, Text, say, sentences


def reason_to_stay(state: State) -> Text | None:
    hero = state.hero
    has_dice = state.dice_in_hand(hero) > 0
    if has_dice or Thing.SWORD in hero.bag:
        if hero.space in state.forts:
            return say("To fight the fort")
        if state.has_gor(hero.space):
            return say("To fight the Gor")
    if needs_a_torch(state) and (has_dice or Thing.TORCH in hero.bag):
        return say("To roll for a torch") if has_dice else say("To use a torch token")
    if holds_up_the_falcon(state):
        return say("To put the falcon down")
    if hero.space in state.dirty_wells:
        return say("To clean the well, if a friend is here")
    # With a full row of discs, a drink only gives back what staying cost.
    if hero.space in state.full_wells and hero.discs < hero.board.discs:
        return say("To drink from the well")
    return None


def walking_advice(state: State) -> Text:
    return sentences(_what_to_do(state), _hurry(state))


def _what_to_do(state: State) -> Text:
    if holds_up_the_falcon(state):
        return say(
            "Fog hems the falcon in. Put it down and stop in the flagged fog, or let a friend."
        )
    if state.turn.kept_open:
        return say("Tap the space where you want to put something down.")
    return say("Tap a bright space.")


def _hurry(state: State) -> Text | None:
    """Shown for the whole day, while there is still time to drive the dragon back."""
    flights = flights_tonight(state)
    if state.dragon <= flights * min(RED_DIE):
        return say("Hurry: the dragon will reach Rietburg tonight!")
    if state.dragon <= flights * max(RED_DIE):
        return say("Hurry: the dragon may reach Rietburg tonight!")
    return None


def battle_advice(state: State, foe: Term) -> Text:
    needed = swords(state.open_slots(state.hero.space))
    if not may_roll(state):
        return say(
            "The {foe} still needs {needed}. Anyone can try on their turn, until nightfall.",
            foe=foe,
            needed=needed,
        )
    if state.hero.kind is HeroKind.MAGICIAN:
        needs = say("The {foe} needs {needed}, or one flash.", foe=foe, needed=needed)
    else:
        needs = say("The {foe} needs {needed}.", foe=foe, needed=needed)
    has_tokens = Thing.SWORD in state.hero.bag
    return sentences(needs, say("Roll first, then add tokens.") if has_tokens else None)


def torch_advice(state: State) -> Text:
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


def beacon_warning(state: State) -> Text | None:
    if state.dragon == LAST_CLOUD:
        return say("Careful: the dragon cannot go further back")
    return say("Careful: the bridge needs 3 wood") if Task.BRIDGE in state.open_tasks else None
