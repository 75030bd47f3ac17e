"""What each counter says of itself. The figures come from its data, so the two cannot disagree."""

from functools import cache

from app.games.grail_quest.data.board import place
from app.games.grail_quest.data.counters import (
    CLUES,
    COMPANIONS,
    COUNTERS,
    ENCOUNTERS,
    ENEMIES,
    ITEMS,
    SHADE,
    TASKS,
)
from app.games.grail_quest.data.encounters import CHANCE_PRIZE, COMMISSION, GEESE_RANGE
from app.games.grail_quest.data.terms import (
    HIGHEST_SKILL,
    KEPT_DICE,
    Skill,
    any_skill_of,
    cubes_of_any_colour,
    gold,
    health,
    steps,
    stones,
)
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
from app.text.messages import Text, Verbatim, all_of, any_of, noun, plural, say, sentences, signed

BACKS = {
    Back.PA: say(
        "A covered counter: a companion, a clue, an enemy, a task or an item. "
        "Stop here to turn it up."
    ),
    Back.SITE: say(
        "A covered site: mostly someone or something helpful, now and then a great enemy. "
        "Stop here to turn it up."
    ),
}


def about(counter: Counter) -> Text:
    """A few sentences on what the counter does."""
    return _ABOUT[counter.id]


@cache
def roll_text(target: int, dice: int) -> Text:
    if dice == KEPT_DICE:
        return say("You need {target} or less on two dice.", target=target)
    return say(
        "You need {target} or less on the lowest two of {dice} dice.", target=target, dice=dice
    )


def raise_text(value: int) -> Text:
    """What +1 does to a skill of this value."""
    if value >= HIGHEST_SKILL:
        return say("It is {highest} already, and cannot go higher.", highest=HIGHEST_SKILL)
    return say("It goes from {before} to {after}.", before=value, after=value + 1)


def penalty_text(enemy: Enemy) -> Text:
    match enemy.takes:
        case Asset.CUBE:
            return cubes_of_any_colour(enemy.penalty)
        case Asset.GOLD:
            return gold(enemy.penalty).name
        case Asset.HEALTH:
            return health(enemy.penalty).name


def reward_text(reward: Reward) -> Text:
    parts = []
    if reward.stones:
        parts.append(stones(reward.stones).name)
    if reward.improvements:
        parts.append(noun("{bonus} in a skill", bonus=signed(reward.improvements)))
    if reward.cubes:
        parts.append(cubes_of_any_colour(reward.cubes))
    if reward.gold:
        parts.append(gold(reward.gold).name)
    if reward.gold_dice:
        parts.append(noun("1 to 6 gold"))
    if reward.counter:
        parts.append(_prize_text(COUNTERS[reward.counter]))
    return all_of(parts)


def stakes_text(enemy: Enemy) -> Text:
    return say(
        "A win brings {reward}. A loss costs {penalty}.",
        reward=reward_text(enemy.reward),
        penalty=penalty_text(enemy),
    )


def power_text(companion: Companion) -> Text:
    name = companion.name
    match companion.power:
        case Power.PASS_TRIAL:
            return say(
                "Once, {companion} passes a trial in {skills} for you, and leaves.",
                companion=name,
                skills=any_skill_of(companion.passes),
            )
        case Power.SWAP_CLUES:
            return say(
                "Once, {companion} makes any two heroes trade a clue, and leaves.", companion=name
            )
        case Power.REMOVE_COMPANION:
            return say(
                "Once, {companion} takes a rival's companion out of the game, and leaves.",
                companion=name,
            )
        case Power.REMOVE_CLUE:
            return say(
                "Once, {companion} tears a clue from a rival's Grail Book, and leaves.",
                companion=name,
            )
        case Power.BECOME_CLUE:
            return say(
                "Once, {companion} enters your Grail Book, and counts as a clue from then on.",
                companion=name,
            )
        case Power.GAIN_STONE:
            return say("Once, {companion} gives you a Solution Stone, and leaves.", companion=name)


def _prize_text(prize: Counter) -> Text:
    if isinstance(prize, Item) and prize.artificial_health:
        return noun(
            "{item} ({bonus} armor)", item=prize.term.name, bonus=signed(prize.artificial_health)
        )
    return noun("a Grail clue") if isinstance(prize, Clue) else prize.term.name


def _dots_text(dots: Dots) -> Text:
    return any_of(_with_modifier(skill, modifier) for skill, modifier in dots.items())


def _with_modifier(skill: Skill, modifier: int) -> Text:
    if not modifier:
        return skill.term.name
    figure = Verbatim(f"{modifier:+}".replace("-", "\N{MINUS SIGN}"))
    return noun("{skill}\N{NO-BREAK SPACE}{modifier}", skill=skill.term.name, modifier=figure)


def _about_companion(companion: Companion) -> Text:
    joins = say("Joins you, and adds 1 to {skills}.", skills=any_skill_of(companion.bonus))
    return sentences(joins, power_text(companion))


def _about_clue(clue: Clue) -> Text:
    return sentences(
        say("Win this clue by a trial in {skills}.", skills=_dots_text(clue.dots)),
        say("It then adds 1 to {skills}.", skills=any_skill_of(clue.bonus)),
    )


def _about_enemy(enemy: Enemy) -> Text:
    if enemy.grey:
        lines = [say("Fight with the skill in which you have the fewest cubes.")]
    else:
        lines = [say("Fight with {skills}.", skills=_dots_text(enemy.dots))]
    if enemy.trials > 1:
        lines.append(say("It takes {trials} passed trials in a row.", trials=enemy.trials))
    if enemy.id == SHADE:
        lines.append(say("Each health that it has taken adds one trial to the fight."))
    return sentences(*lines, stakes_text(enemy))


def _about_encounter(encounter: Encounter) -> Text:
    cost, skills = gold(encounter.cost).name, _dots_text(encounter.dots)
    by_service = {
        Service.BOAT: say("While it lies at the West Jetty, everyone crosses the lake for free."),
        Service.RANGER: say(
            "He makes the secret passage to the White Village a road for everyone."
        ),
        Service.TEACHER: say(
            "A lesson costs {cost}. Fail a trial in {skills}, and that skill grows by 1. "
            "Pass it, and you had nothing to learn.",
            cost=cost,
            skills=skills,
        ),
        Service.FOUNTAIN: say("Drink for free, and regain 1 to 6 health."),
        Service.MARKET: say(
            "Shows {count} items. Buy them, or sell them to other heroes and earn {commission} "
            "a sale.",
            count=encounter.wares,
            commission=gold(COMMISSION).name,
        ),
        Service.GEESE: say(
            "For {cost} they fly you to a beige space up to {tiles} tiles away, and stay there.",
            cost=cost,
            tiles=GEESE_RANGE,
        ),
        Service.CHANCE: say(
            "Stake 1 gold, health or cube, and name two numbers. "
            "If the die shows one, you win {prize}.",
            prize=gold(CHANCE_PRIZE).name,
        ),
        Service.PORTAL: say(
            "Pay {cost} and pass a trial in {skills} to swap any two tiles, "
            "with all that is on them.",
            cost=cost,
            skills=skills,
        ),
        Service.RIDDLE: say(
            "Give up a Solution Stone for its hidden reward. Two of the four Riddles hide a clue."
        ),
        Service.ABBEY: say(
            "Pass a trial in {skills} to find what it hides: a clue, Excalibur, or a wraith that "
            "guards a clue. Failing costs nothing.",
            skills=skills,
        ),
        Service.CART_MAKER: say("Sells the only Cart, for {cost}.", cost=cost),
    }
    return by_service[encounter.service]


def _about_item(item: Item) -> Text:
    bonuses = all_of(
        say("{bonus} {skill}", bonus=signed(amount), skill=skill.term.name)
        for skill, amount in item.bonus.items()
    )
    points, move = item.artificial_health, steps(item.move).name
    by_gear = {
        Gear.WEAPON: say("Weapon: {bonuses}.", bonuses=bonuses),
        Gear.ARMOR: plural(
            "Armor: absorbs {n} lost health, then breaks.",
            "Armor: absorbs {n} lost health, then breaks.",
            points,
        ),
        Gear.SHIELD: plural(
            "Shield: absorbs {n} lost health, then breaks.",
            "Shield: absorbs {n} lost health, then breaks.",
            points,
        ),
        Gear.HELMET: plural(
            "Helmet: absorbs {n} lost health, then breaks.",
            "Helmet: absorbs {n} lost health, then breaks.",
            points,
        ),
        Gear.BOOTS: say("Move {steps} further. No help beside a Horse or the Cart.", steps=move),
        Gear.HORSE: say("Move {steps} further. No help beside the Cart.", steps=move),
        Gear.POTION: say(
            "Regain up to {health}. Drink it in your turn, before you roll.",
            health=health(item.heals).name,
        ),
        Gear.COMPASS: say(
            "As your whole move, jump from a red space or the White Village to the next one in "
            "that row or column of tiles."
        ),
        Gear.ARMBAND: say(
            "Whenever you would lose 1 health, you may give up 1 gold or 1 cube instead."
        ),
        Gear.CART: say(
            "Move {steps} a turn. It takes no slot, but stays behind at a secret passage.",
            steps=move,
        ),
    }
    return by_gear[item.gear]


def _about_task(task: Task) -> Text:
    return say(
        "Go to {space} to earn {reward}.",
        space=place(task.destination).name,
        reward=reward_text(task.reward),
    )


_ABOUT = {
    **{companion.id: _about_companion(companion) for companion in COMPANIONS.values()},
    **{clue.id: _about_clue(clue) for clue in CLUES.values()},
    **{enemy.id: _about_enemy(enemy) for enemy in ENEMIES.values()},
    **{encounter.id: _about_encounter(encounter) for encounter in ENCOUNTERS.values()},
    **{item.id: _about_item(item) for item in ITEMS.values()},
    **{task.id: _about_task(task) for task in TASKS.values()},
}
