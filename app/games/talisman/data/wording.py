"""Card texts are written from the cards' data, so the two cannot disagree."""

from collections.abc import Iterator
from functools import cache, singledispatch

from app.games.talisman.data import effects as fx
from app.games.talisman.data.board import SPACES, place
from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.characters import CHARACTERS
from app.games.talisman.data.glossary import BUSY_SPACES, DEEDS, POWERS
from app.games.talisman.data.spells import SPELLS, WINDOW_WORDS, Spell
from app.games.talisman.data.terms import REACH_WORDS, Asset, Power
from app.games.talisman.data.types import Traits

_HOLDING = {
    Power.HOLY_WARD: "have the Cross",
    Power.DESERT_PROOF: "have a Water Bottle or the Holy Grail",
    Power.ROYAL: "have the Prince or the Princess",
    Power.PATHFINDER: "are the Dwarf",
}
_PLACES = {"Market": "the Village, the Market or Market Day", "pray": "a prayer"}


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}." if clause else ""


@singledispatch
def describe(effect: fx.Effect) -> str:
    """A clause in lower case, or nothing for an effect that the player need not read."""
    return ""


@describe.register
def _(effect: fx.Plain) -> str:
    return DEEDS[effect.deed]


@describe.register
def _(effect: fx.Gain) -> str:
    return f"{'gain' if effect.amount > 0 else 'lose'} {effect.asset.counted(abs(effect.amount))}"


@describe.register
def _(effect: fx.LoseAll) -> str:
    names = {
        Asset.SPELL: "Spells",
        Asset.STRENGTH: "Strength counters",
        Asset.CRAFT: "Craft counters",
    }
    return f"lose all {names.get(effect.asset, effect.asset)}"


@describe.register
def _(effect: fx.Heal) -> str:
    return f"heal {Asset.LIFE.counted(effect.most)}" if effect.most else "heal fully"


@describe.register
def _(effect: fx.Restore) -> str:
    what = "heal lives" if effect.asset is Asset.LIFE else "refill fate"
    return f"{what} for 1 gold each" + (f", {effect.most} at most" if effect.most else "")


@describe.register
def _(effect: fx.Align) -> str:
    return f"turn {effect.alignment}"


@describe.register
def _(effect: fx.Combat) -> str:
    return f"fight a {effect.name} of {effect.stat} {effect.value}"


@describe.register
def _(effect: fx.Teleport) -> str:
    return f"go to {place(effect.space).name}"


@describe.register
def _(effect: fx.TeleportWithin) -> str:
    return f"go {REACH_WORDS[effect.reach]}"


@describe.register
def _(effect: fx.OfferMove) -> str:
    return f"next turn you may go {REACH_WORDS[effect.reach]}"


@describe.register
def _(effect: fx.PlaceAt) -> str:
    names = ", ".join(SPACES[space].name for space in effect.spaces)
    return f"it goes to the {names}" if len(effect.spaces) == 1 else f"a die sends it to: {names}"


@describe.register
def _(effect: fx.Shop) -> str:
    return "buy for gold: " + ", ".join(f"{name} {price}" for name, price in effect.prices)


@describe.register
def _(effect: fx.Sell) -> str:
    magic = f", magic ones for {effect.magic_price}" if effect.magic_price > 1 else ""
    return f"sell Objects for 1 gold each{magic}"


@describe.register
def _(effect: fx.Stock) -> str:
    return f"the first four visitors may each gain {effect.asset.counted(1)}"


@describe.register
def _(effect: fx.Sweep) -> str:
    return f"every {effect.kind} on the board is discarded"


@describe.register
def _(effect: fx.All) -> str:
    clauses = [clause for clause in map(describe, effect.effects) if clause]
    branches = any(isinstance(part, fx.If) for part in effect.effects)
    return (". Then " if branches else ", and ").join(clauses)


@describe.register
def _(effect: fx.If) -> str:
    if effect.then == fx.NOTHING and isinstance(effect.otherwise, fx.If):
        return f"{describe(effect.otherwise)} (not if you {_test(effect.test)})"
    if effect.otherwise and effect.then == fx.NOTHING:
        return f"unless you {_test(effect.test)}, {describe(effect.otherwise)}"
    otherwise = f"; otherwise {describe(effect.otherwise)}" if effect.otherwise else ""
    return f"if you {_test(effect.test)}, {describe(effect.then)}{otherwise}"


@describe.register
def _(effect: fx.Table) -> str:
    rows, lowest = [], effect.dice
    for row in effect.rows:
        totals = str(lowest) if row.up_to == lowest else f"{lowest}–{row.up_to}"
        rows.append(f"{totals} {describe(row.effect)}")
        lowest = row.up_to + 1
    return f"roll {'a die' if effect.dice == 1 else 'two dice'} ({'; '.join(rows)})"


@describe.register
def _(effect: fx.Pick) -> str:
    def priced(choice: fx.Choice) -> str:
        if choice.effect == fx.NOTHING:
            return f"pay {choice.price} gold"
        return describe(choice.effect) + (f" for {choice.price} gold" if choice.price else "")

    choices = " / ".join(map(priced, effect.choices))
    if len(effect.choices) == 1:
        return f"if you wish, {choices}"
    return f"{'you may ' if effect.optional else ''}choose one: {choices}"


@describe.register
def _(effect: fx.Each) -> str:
    return f"everyone{' in this Region' if effect.region_only else ''}: {describe(effect.effect)}"


@describe.register
def _(effect: fx.Skippable) -> str:
    return describe(effect.effect)


def _test(test: fx.Test) -> str:
    match test:
        case fx.Aligned(alignment):
            return f"are {alignment}"
        case fx.AtLeast(asset, amount):
            return f"have {asset.counted(amount)} or more"
        case fx.Has(power):
            return _HOLDING[power]
        case fx.HasFollowers():
            return "have a Follower"
        case fx.RoomForSpell():
            return "have room for a Spell"


def _traits(traits: Traits) -> Iterator[str]:
    if traits.weapon:
        yield "A weapon."
    bonuses = {
        "Strength": traits.strength,
        "Craft": traits.craft,
        "in battle": traits.battle,
        "in psychic combat": traits.psychic,
        "to the Objects that you can carry": traits.carry,
    }
    yield from (f"+{amount} {what}." for what, amount in bonuses.items() if amount)
    if traits.save:
        yield f"Armour: a life lost in battle is saved on a roll of {traits.save} or more."
    yield from (POWERS[power] for power in traits.powers)
    if traits.skips:
        yield f"You need not roll in the {' or the '.join(traits.skips)}."
    yield from (f"You may evade in the {name}." for name in traits.evades_in)
    for luck, amounts in traits.adjusts.items():
        roll = _PLACES.get(luck, f"your roll in the {luck}")
        yield f"You may add {' or '.join(map(str, amounts))} to {roll}."
    for name, effect in traits.at.items():
        yield f"At {_PLACES.get(name, f'the {name}')}: {describe(effect)}."


@cache
def card_text(name: str) -> str:
    card = CARDS[name]
    parts = [POWERS[quirk] for quirk in card.quirks]
    triggers = {
        "When drawn, ": card.reveal,
        "": card.meet,
        "Use it in your turn: " if card.own_turn_only else "Use it at any time: ": card.use,
        "If you kill it: ": card.kill,
        "If it defeats you: ": card.defeat,
    }
    parts += [sentence(lead + describe(effect)) for lead, effect in triggers.items() if effect]
    if held := list(_traits(card.traits)):
        parts += ["As a Follower:", *held] if card.kind.is_enemy else held
    extras = (
        (card.wound and f"When it kills or takes a life in battle, {describe(card.wound)}."),
        (card.gold and f"Gain {card.gold} gold."),
        (card.cost and f"It costs {card.cost.counted(1)} to take."),
        (card.barred and f"Not for the {card.barred}."),
        (card.forced and "You cannot refuse it or drop it."),
        card.note,
    )
    return " ".join([*parts, *(extra for extra in extras if isinstance(extra, str) and extra)])


@cache
def character_text(name: str) -> str:
    character = CHARACTERS[name]
    kit = [*character.purchases]
    kit += [Asset.SPELL.counted(character.spells)] if character.spells else []
    kit += [Asset.GOLD.counted(character.gold)] if character.gold > 1 else []
    start = [f"You start with {' and '.join(kit)}."] if kit else []
    return " ".join([*start, *_traits(character.traits)])


@cache
def space_text(space: str) -> str:
    terrain = SPACES[space]
    if terrain.name in BUSY_SPACES:
        return BUSY_SPACES[terrain.name]
    effect = terrain.effect if terrain.effect != fx.Plain(fx.Deed.TRIAL) else None
    draw = f"Draw {terrain.draw} card{'s' if terrain.draw > 1 else ''}." if terrain.draw else ""
    return " ".join(
        filter(None, [sentence(describe(effect)) if effect else "", draw, terrain.note])
    )


def spell_text(spell: Spell) -> str:
    card = SPELLS[spell]
    return f"{card.text} Cast it {', or '.join(WINDOW_WORDS[window] for window in card.windows)}."
