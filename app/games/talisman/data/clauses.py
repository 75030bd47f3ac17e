"""Each effect in words."""

from functools import singledispatch

from app.games.talisman.data import effects as fx
from app.games.talisman.data.board import place
from app.games.talisman.data.glossary import DEEDS
from app.games.talisman.data.terms import REACH_WORDS, Asset, Power
from app.text.messages import in_words

_HOLDING = {
    Power.HOLY_WARD: "have the Cross",
    Power.DESERT_PROOF: "have a Water Bottle or the Holy Grail",
    Power.ROYAL: "have the Prince or the Princess",
    Power.PATHFINDER: "are the Dwarf",
}


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}." if clause else ""


def by_choice(effect: fx.Effect) -> str:
    """What follows "you may". A card that is used up is then the price."""
    if isinstance(effect, fx.All) and fx.GONE in effect.effects:
        rest = tuple(part for part in effect.effects if part != fx.GONE)
        return f"discard this card to {describe(fx.All(rest))}"
    return describe(effect).removeprefix("you may ")


def gist(effect: fx.Effect) -> str:
    """For a button, on which a whole die table or price list would not fit."""
    last = effect.effects[-1] if isinstance(effect, fx.All) else effect
    if isinstance(last, fx.Table):
        worst, best = (row.gist or describe(row.effect) for row in (last.rows[0], last.rows[-1]))
        return f"A gamble: from “{worst}” to “{best}”."
    if isinstance(effect, fx.Shop):
        prices = [price for _, price in effect.prices]
        return f"Buy gear for {min(prices)} to {max(prices)} gold."
    if isinstance(effect, fx.All | fx.Restore | fx.Sell):
        return sentence(describe(effect).partition(". ")[0])
    return ""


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
    return f"you may go {REACH_WORDS[effect.reach]} next turn"


@describe.register
def _(effect: fx.PlaceAt) -> str:
    names = in_words((place(space).name for space in effect.spaces), "or")
    return f"it goes to {names}" if len(effect.spaces) == 1 else f"a die sends it to {names}"


@describe.register
def _(effect: fx.Shop) -> str:
    return f"you may buy gear. Prices in gold: {effect.price_list}"


@describe.register
def _(effect: fx.Sell) -> str:
    magic = f", or {effect.magic_price} if they are magic" if effect.magic_price > 1 else ""
    return f"sell Objects for 1 gold each{magic}"


@describe.register
def _(effect: fx.Stock) -> str:
    return f"the first four visitors may each gain {effect.asset.counted(1)}"


@describe.register
def _(effect: fx.Sweep) -> str:
    return f"every {effect.kind} on the board is discarded"


@describe.register
def _(effect: fx.All) -> str:
    used_up = len(effect.effects) > 1 and effect.effects[-1] == fx.GONE
    parts = effect.effects[:-1] if used_up else effect.effects
    branches = any(isinstance(part, fx.If | fx.Table) for part in parts)
    clauses = (". Then " if branches else ", and ").join(filter(None, map(describe, parts)))
    if not used_up:
        return clauses
    # "That" keeps the discard inside any condition that stands before it.
    return f"{clauses}. {'Either way, discard' if branches else 'That uses up'} this card"


@describe.register
def _(effect: fx.If) -> str:
    test, otherwise = _test(effect.test), effect.otherwise
    if otherwise is None:
        return f"if you {test}, {describe(effect.then)}"
    if effect.then == fx.NOTHING:
        if isinstance(otherwise, fx.If):
            return f"{describe(otherwise)}. This does not apply if you {test}"
        return f"{describe(otherwise)}, unless you {test}"
    lead = "" if isinstance(otherwise, fx.If) else "if not, "
    return f"if you {test}, {describe(effect.then)}; {lead}{describe(otherwise)}"


@describe.register
def _(effect: fx.Table) -> str:
    rows, lowest = [], effect.dice
    for row in effect.rows:
        totals = str(lowest) if row.up_to == lowest else f"{lowest}–{row.up_to}"
        rows.append(f"{totals}: {row.gist or describe(row.effect)}")
        lowest = row.up_to + 1
    return f"roll {'a die' if effect.dice == 1 else 'two dice'}. {'. '.join(rows)}"


@describe.register
def _(effect: fx.Pick) -> str:
    gains = [choice.effect for choice in effect.choices if isinstance(choice.effect, fx.Gain)]
    choices = [_priced(choice) for choice in effect.choices]
    if len(gains) == len(Asset):
        # One of anything: `effects.boon`.
        return f"gain 1 {in_words(Asset, 'or')}, or else {choices[-1]}"
    return f"{'you may ' if effect.optional else ''}{in_words(choices, 'or')}"


def _priced(choice: fx.Choice) -> str:
    if not choice.price:
        return by_choice(choice.effect)
    purpose = "" if choice.effect == fx.NOTHING else f" to {by_choice(choice.effect)}"
    return f"pay {choice.price} gold{purpose}"


@describe.register
def _(effect: fx.Each) -> str:
    where = " in this Region" if effect.region_only else ""
    return f"{describe(effect.effect)}. This goes for everyone{where}"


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
