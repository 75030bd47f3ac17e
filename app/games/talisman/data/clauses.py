"""Each effect in words, built of whole clauses."""

from functools import lru_cache, reduce, singledispatch
from typing import NamedTuple

from app.games.talisman.data import effects as fx
from app.games.talisman.data.board import place
from app.games.talisman.data.cards import price_list
from app.games.talisman.data.creatures import CREATURES
from app.games.talisman.data.glossary import DEEDS, MOVES, MOVES_NEXT_TURN
from app.games.talisman.data.passages import Passage, Passages, prose, row, sentence
from app.games.talisman.data.terms import Asset, Power
from app.text.messages import Message, Text, any_of, clause, plural, say


class Description(NamedTuple):
    clause: Text
    """In lower case and with no full stop, so that it can stand inside a sentence."""
    rest: Passages = ()
    """What follows that sentence."""

    @property
    def passages(self) -> Passages:
        return (Passage(sentence(self.clause)), *self.rest)

    def reworded(self, wording: Text) -> "Description":
        return Description(wording, self.rest)

    def followed_by(self, *more: Text) -> "Description":
        return Description(self.clause, self.rest + prose(*more))


_HOLDING = {
    Power.HOLY_WARD: clause("you have the Cross"),
    Power.DESERT_PROOF: clause("you have a Water Bottle or the Holy Grail"),
    Power.ROYAL: clause("you have the Prince or the Princess"),
    Power.PATHFINDER: clause("you are the Dwarf"),
}
_LOSING_ALL = {
    Asset.STRENGTH: clause("lose all Strength counters"),
    Asset.CRAFT: clause("lose all Craft counters"),
    Asset.FATE: clause("lose all fate"),
    Asset.GOLD: clause("lose all gold"),
    Asset.SPELL: clause("lose all Spells"),
}


def by_choice(effect: fx.Effect) -> Description:
    """The effect as something that one may do. A card that is used up is then the price."""
    if isinstance(effect, fx.All) and fx.GONE in effect.effects:
        gain = describe(fx.All(tuple(part for part in effect.effects if part != fx.GONE)))
        return gain.reworded(clause("discard this card to {action}", action=gain.clause))
    if isinstance(effect, fx.OfferMove):
        return Description(MOVES_NEXT_TURN[effect.reach])
    return describe(effect)


@lru_cache(maxsize=1024)
def gist(effect: fx.Effect) -> Text | None:
    """For a button, on which a whole die table or price list would not fit."""
    last = effect.effects[-1] if isinstance(effect, fx.All) else effect
    if isinstance(last, fx.Table):
        worst, best = result_of(last.rows[0]), result_of(last.rows[-1])
        return say("A gamble: from “{worst}” to “{best}”.", worst=worst, best=best)
    if isinstance(effect, fx.Shop):
        prices = [price for _, price in effect.prices]
        return say("Buy gear for {least} to {most} gold.", least=min(prices), most=max(prices))
    if isinstance(effect, fx.All | fx.Restore | fx.Sell):
        return sentence(describe(effect).clause)
    return None


def result_of(table_row: fx.Row) -> Text:
    return table_row.gist or describe(table_row.effect).clause


@singledispatch
def describe(effect: fx.Effect) -> Description:
    raise NotImplementedError(effect)


@describe.register
def _(effect: fx.Plain) -> Description:
    return Description(DEEDS[effect.deed])


@describe.register
def _(effect: fx.Gain) -> Description:
    amount = effect.asset.counted(abs(effect.amount))
    if effect.amount > 0:
        return Description(clause("gain {amount}", amount=amount))
    return Description(clause("lose {amount}", amount=amount))


@describe.register
def _(effect: fx.LoseAll) -> Description:
    return Description(_LOSING_ALL[effect.asset])


@describe.register
def _(effect: fx.Heal) -> Description:
    if effect.most:
        return Description(plural("heal {n} life", "heal {n} lives", effect.most))
    return Description(clause("heal fully"))


@describe.register
def _(effect: fx.Restore) -> Description:
    heals = effect.asset is Asset.LIFE
    action = (
        clause("heal lives for 1 gold each") if heals else clause("refill fate for 1 gold each")
    )
    if effect.most:
        return Description(clause("{action}, {most} at most", action=action, most=effect.most))
    return Description(action)


@describe.register
def _(effect: fx.Align) -> Description:
    return Description(clause("turn {alignment}", alignment=effect.alignment.label))


@describe.register
def _(effect: fx.Combat) -> Description:
    foe, stat = CREATURES[effect.creature], effect.stat.label
    return Description(
        clause("fight a {foe} of {stat} {value}", foe=foe, stat=stat, value=effect.value)
    )


@describe.register
def _(effect: fx.Teleport) -> Description:
    return Description(clause("go to {space}", space=place(effect.space).name))


@describe.register
def _(effect: fx.TeleportWithin) -> Description:
    return Description(MOVES[effect.reach])


@describe.register
def _(effect: fx.OfferMove) -> Description:
    return Description(clause("you may {action}", action=MOVES_NEXT_TURN[effect.reach]))


@describe.register
def _(effect: fx.PlaceAt) -> Description:
    spaces = any_of(place(space).name for space in effect.spaces)
    if len(effect.spaces) == 1:
        return Description(clause("it goes to {space}", space=spaces))
    return Description(clause("a die sends it to {spaces}", spaces=spaces))


@describe.register
def _(effect: fx.Shop) -> Description:
    prices = say("Prices in gold: {prices}.", prices=price_list(effect))
    return Description(clause("you may buy gear"), prose(prices))


@describe.register
def _(effect: fx.Sell) -> Description:
    if effect.magic_price == 1:
        return Description(clause("sell Objects for 1 gold each"))
    return Description(
        clause(
            "sell Objects for 1 gold each, or {price} if they are magic", price=effect.magic_price
        )
    )


@describe.register
def _(effect: fx.Stock) -> Description:
    amount = effect.asset.counted(1)
    return Description(clause("the first four visitors may each gain {amount}", amount=amount))


@describe.register
def _(effect: fx.Sweep) -> Description:
    return Description(clause("every {kind} on the board is discarded", kind=effect.kind.label))


@describe.register
def _(effect: fx.All) -> Description:
    # A perk is written on the character or the card that has it.
    parts = [part for part in effect.effects if not isinstance(part, fx.Perks)]
    used_up = len(parts) > 1 and parts[-1] == fx.GONE
    parts = parts[:-1] if used_up else parts
    branches = any(isinstance(part, fx.If | fx.Table) for part in parts)
    whole = reduce(_one_after_another if branches else _together, map(describe, parts))
    if not used_up:
        return whole
    # "That" keeps the discard inside any condition that stands before it.
    return whole.followed_by(
        say("Either way, discard this card.") if branches else say("That uses up this card.")
    )


def _one_after_another(first: Description, second: Description) -> Description:
    then = Passage(say("Then {action}.", action=second.clause))
    return Description(first.clause, (*first.rest, then, *second.rest))


def _together(first: Description, second: Description) -> Description:
    wording = clause("{first}, and {second}", first=first.clause, second=second.clause)
    return Description(wording, first.rest + second.rest)


@describe.register
def _(effect: fx.If) -> Description:
    condition, then = _condition(effect.test), describe(effect.then)
    met = clause("if {condition}, {result}", condition=condition, result=then.clause)
    if effect.otherwise is None:
        return then.reworded(met)
    otherwise, chained = describe(effect.otherwise), isinstance(effect.otherwise, fx.If)
    if effect.then == fx.NOTHING and chained:
        return otherwise.followed_by(
            say("This does not apply if {condition}.", condition=condition)
        )
    if effect.then == fx.NOTHING:
        return otherwise.reworded(
            clause("{result}, unless {condition}", result=otherwise.clause, condition=condition)
        )
    unmet = otherwise.clause if chained else clause("if not, {result}", result=otherwise.clause)
    return Description(
        clause("{first}; {second}", first=met, second=unmet), then.rest + otherwise.rest
    )


@describe.register
def _(effect: fx.Table) -> Description:
    rows, lowest = [], effect.dice
    for each in effect.rows:
        totals = str(lowest) if each.up_to == lowest else f"{lowest}–{each.up_to}"
        rows.append(row(totals, result_of(each)))
        lowest = each.up_to + 1
    return Description(
        clause("roll a die") if effect.dice == 1 else clause("roll two dice"), tuple(rows)
    )


@describe.register
def _(effect: fx.Pick) -> Description:
    gains = [choice for choice in effect.choices if isinstance(choice.effect, fx.Gain)]
    choices = [_priced(choice) for choice in effect.choices]
    if len(gains) == len(Asset):
        # One of anything: `effects.boon`.
        last = choices[-1]
        return last.reworded(
            clause(
                "gain 1 Strength, Craft, life, fate, gold or Spell, or else {action}",
                action=last.clause,
            )
        )
    actions = any_of(choice.clause for choice in choices)
    wording = clause("you may {action}", action=actions) if effect.optional else actions
    return Description(wording, tuple(passage for choice in choices for passage in choice.rest))


def _priced(choice: fx.Choice) -> Description:
    action, price = by_choice(choice.effect), Asset.GOLD.counted(choice.price)
    if not choice.price:
        return action
    if choice.effect == fx.NOTHING:
        return Description(clause("pay {price}", price=price))
    return action.reworded(clause("pay {price} to {action}", price=price, action=action.clause))


@describe.register
def _(effect: fx.Each) -> Description:
    if effect.region_only:
        return describe(effect.effect).followed_by(say("This goes for everyone in this Region."))
    return describe(effect.effect).followed_by(say("This goes for everyone."))


@describe.register
def _(effect: fx.Skippable) -> Description:
    return describe(effect.effect)


def _condition(test: fx.Test) -> Message:
    match test:
        case fx.Aligned(alignment):
            return clause("you are {alignment}", alignment=alignment.label)
        case fx.AtLeast(asset, amount):
            return clause("you have {amount} or more", amount=asset.counted(amount))
        case fx.Has(power):
            return _HOLDING[power]
        case fx.HasFollowers():
            return clause("you have a Follower")
        case fx.RoomForSpell():
            return clause("you have room for a Spell")
