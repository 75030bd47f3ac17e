"""What each counter says of itself. The figures come from its data, so the two cannot disagree."""

from functools import singledispatch

from app.games.grail_quest.data.board import place
from app.games.grail_quest.data.counters import COUNTERS, SHADE
from app.games.grail_quest.data.encounters import CHANCE_PRIZE, COMMISSION, GEESE_RANGE
from app.games.grail_quest.data.terms import HIGHEST_SKILL, KEPT_DICE
from app.games.grail_quest.data.types import (
    Asset,
    Back,
    Clue,
    Companion,
    Counter,
    Dots,
    Encounter,
    Enemy,
    Gear,
    Item,
    Power,
    Reward,
    Service,
    Task,
)
from app.text.messages import counted, in_words

BACKS = {
    Back.PA: "A covered counter: a companion, a clue, an enemy, a task or an item. "
    "Stop here to turn it up.",
    Back.SITE: "A covered site: mostly someone or something helpful, now and then a great enemy. "
    "Stop here to turn it up.",
}
POWERS = {
    Power.PASS_TRIAL: "passes a trial in {skills} for you, and leaves",
    Power.SWAP_CLUES: "makes any two heroes trade a clue, and leaves",
    Power.REMOVE_COMPANION: "takes a rival's companion out of the game, and leaves",
    Power.REMOVE_CLUE: "tears a clue from a rival's Grail Book, and leaves",
    Power.BECOME_CLUE: "enters your Grail Book, and counts as a clue from then on",
    Power.GAIN_STONE: "gives you a Solution Stone, and leaves",
}
_SERVICES = {
    Service.BOAT: "While it lies at the West Jetty, everyone crosses the lake for free.",
    Service.RANGER: "He makes the secret passage to the White Village a road for everyone.",
    Service.TEACHER: "A lesson costs {cost} gold. Fail a trial in {dots}, and that skill grows "
    "by 1. Pass it, and you had nothing to learn.",
    Service.FOUNTAIN: "Drink for free, and regain 1 to 6 health.",
    Service.MARKET: "Shows {wares} items. Buy them, or sell them to other heroes and earn "
    f"{COMMISSION} gold a sale.",
    Service.GEESE: "For {cost} gold they fly you to a beige space up to "
    f"{GEESE_RANGE} tiles away, and stay there.",
    Service.CHANCE: "Stake 1 gold, health or cube, and name two numbers. If the die shows one, "
    f"you win {CHANCE_PRIZE} gold.",
    Service.PORTAL: "Pay {cost} gold and pass a trial in {dots} to swap any two tiles, with all "
    "that is on them.",
    Service.RIDDLE: "Give up a Solution Stone for its hidden reward. Two of the four Riddles "
    "hide a clue.",
    Service.ABBEY: "Pass a trial in {dots} to find what it hides: a clue, Excalibur, or a wraith "
    "that guards a clue. Failing costs nothing.",
    Service.CART_MAKER: "Sells the only Cart, for {cost} gold.",
}
_ARMOR = "absorbs {artificial_health} lost health, then breaks."
_GEAR = {
    Gear.WEAPON: "Weapon: {bonus}.",
    Gear.ARMOR: f"Armor: {_ARMOR}",
    Gear.SHIELD: f"Shield: {_ARMOR}",
    Gear.HELMET: f"Helmet: {_ARMOR}",
    Gear.BOOTS: "Move {move} step further. No help beside a Horse or the Cart.",
    Gear.HORSE: "Move {move} steps further. No help beside the Cart.",
    Gear.POTION: "Regain up to {heals} health. Drink it in your turn, before you roll.",
    Gear.COMPASS: "As your whole move, jump from a red space or the White Village to the next "
    "one in that row or column of tiles.",
    Gear.ARMBAND: "Whenever you would lose 1 health, you may give up 1 gold or 1 cube instead.",
    Gear.CART: "Move {move} steps a turn. It takes no slot, but stays behind at a secret passage.",
}


def dots_text(dots: Dots) -> str:
    skills = (f"{skill} {modifier:+}" if modifier else skill for skill, modifier in dots.items())
    return in_words(skills, "or").replace(" -", "\N{NO-BREAK SPACE}\N{MINUS SIGN}")


def penalty_text(enemy: Enemy) -> str:
    if enemy.takes is Asset.CUBE:
        return counted(enemy.penalty, "cube")
    return f"{enemy.penalty} {enemy.takes}"


def reward_text(reward: Reward) -> str:
    parts = []
    if reward.stones:
        parts.append(counted(reward.stones, "Solution Stone"))
    if reward.improvements:
        parts.append(f"+{reward.improvements} in a skill")
    if reward.cubes:
        parts.append(counted(reward.cubes, "cube"))
    if reward.gold:
        parts.append(f"{reward.gold} gold")
    if reward.gold_dice:
        parts.append("1 to 6 gold")
    if reward.counter:
        parts.append(_prize_text(COUNTERS[reward.counter]))
    return in_words(parts)


def _prize_text(prize: Counter) -> str:
    if isinstance(prize, Item) and prize.artificial_health:
        return f"{prize.term.name} (+{prize.artificial_health} armor)"
    return "a Grail clue" if isinstance(prize, Clue) else prize.term.name


def stakes_text(enemy: Enemy) -> str:
    return f"A win brings {reward_text(enemy.reward)}. A loss costs {penalty_text(enemy)}."


def power_text(companion: Companion) -> str:
    skills = in_words(companion.passes, "or") if companion.passes else ""
    return f"Once, {companion.name} {POWERS[companion.power].format(skills=skills)}."


@singledispatch
def about(counter: Counter) -> str:
    """A few sentences on what the counter does."""
    raise NotImplementedError


@about.register
def _(counter: Companion) -> str:
    return f"Joins you, and adds 1 to {in_words(counter.bonus, 'or')}. {power_text(counter)}"


@about.register
def _(counter: Clue) -> str:
    return (
        f"Win this clue by a trial in {dots_text(counter.dots)}. "
        f"It then adds 1 to {in_words(counter.bonus, 'or')}."
    )


@about.register
def _(counter: Enemy) -> str:
    skills = "the skill in which you have the fewest cubes"
    sentences = [f"Fight with {skills if counter.grey else dots_text(counter.dots)}."]
    if counter.trials > 1:
        sentences.append(f"It takes {counter.trials} passed trials in a row.")
    if counter.id == SHADE:
        sentences.append("Each health that it has taken adds one trial to the fight.")
    return " ".join([*sentences, stakes_text(counter)])


@about.register
def _(counter: Encounter) -> str:
    dots = dots_text(counter.dots) if counter.dots else ""
    return _SERVICES[counter.service].format(cost=counter.cost, wares=counter.wares, dots=dots)


@about.register
def _(counter: Item) -> str:
    bonus = in_words(f"+{amount} {skill}" for skill, amount in counter.bonus.items())
    return _GEAR[counter.gear].format_map(vars(counter) | {"bonus": bonus})


@about.register
def _(counter: Task) -> str:
    return f"Go to {place(counter.destination).name} to earn {reward_text(counter.reward)}."


def raise_text(value: int) -> str:
    """What +1 does to a skill of this value."""
    if value >= HIGHEST_SKILL:
        return f"It is {HIGHEST_SKILL} already, and cannot go higher."
    return f"It goes from {value} to {value + 1}."


def roll_text(target: int, dice: int) -> str:
    kept = "two dice" if dice == KEPT_DICE else f"the lowest two of {dice} dice"
    return f"You need {target} or less on {kept}."
