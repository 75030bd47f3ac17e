"""Taking, buying, using and giving up things."""

from app.games.talisman import powers, totals
from app.games.talisman.bot import combat, effects, gear, spaces
from app.games.talisman.bot.outlook import GOLD, TURN, Outlook, standing
from app.games.talisman.bot.scoring import NEVER, score
from app.games.talisman.data import effects as fx
from app.games.talisman.data.board import CRYPT, PLAIN_OF_PERIL
from app.games.talisman.data.characters import CHARACTERS
from app.games.talisman.data.terms import STATS, Asset
from app.games.talisman.pieces import Card
from app.games.talisman.rules import (
    arrival,
    belongings,
    doing,
    drawing,
    harm,
    holding,
    inner,
    rewards,
    rivals,
    trading,
    trophies,
    visitors,
)

POTION_BONUS = 2
WORTH_A_CURE = 12.0


def _worth(outlook: Outlook, card: int) -> float:
    return gear.worth(outlook, outlook.view.card(card))


@score.register
def _(step: arrival.Enter, outlook: Outlook) -> float:
    kind = CHARACTERS[step.name]
    return 2 * (kind.strength + kind.traits.battle) + kind.craft + kind.life + kind.fate / 2


@score.register
def _(step: doing.Do, outlook: Outlook) -> float:
    worth = effects.worth(step.effect, outlook) + outlook.gain(Asset.GOLD, -step.price)
    card = outlook.view.find(step.card)
    parts = step.effect.effects if isinstance(step.effect, fx.All) else (step.effect,)
    if card and card in outlook.me.cards and fx.GONE in parts:
        return worth - gear.worth(outlook, card)
    return worth


def _potion(outlook: Outlook) -> float:
    if fight := combat.own_fight(outlook):
        return combat.boost(outlook, POTION_BONUS * totals.is_battle(fight)) - GOLD
    setting_out = outlook.me.space == PLAIN_OF_PERIL and outlook.is_asked(inner.Advance)
    return 1.0 if setting_out and outlook.ascents[CRYPT] == max(outlook.ascents.values()) else 0.0


def _use(outlook: Outlook, card: Card) -> float:
    use = card.type.use
    parts = use.effects if isinstance(use, fx.All) else ()
    if fx.Plain(fx.Deed.POTION) in parts:
        return _potion(outlook)
    if fx.Heal() in parts:
        return effects.worth(use, outlook) - WORTH_A_CURE
    if fx.Plain(fx.Deed.RUIN) in parts:
        counters = (rival.strength + rival.craft for rival in outlook.rivals)
        return max(counters, default=0) - visitors.RUINED_COUNTERS + 1
    return 0.0 if outlook.view.fight or outlook.me.life == 1 else effects.worth(use, outlook)


@score.register
def _(step: belongings.Use, outlook: Outlook) -> float:
    return _use(outlook, outlook.view.card(step.card))


@score.register
def _(step: holding.Pouch, outlook: Outlook) -> float:
    is_empty = not any(card.pouched for card in outlook.me.cards)
    return _worth(outlook, step.card) if is_empty else NEVER


@score.register
def _(step: holding.PickUp, outlook: Outlook) -> float:
    card = outlook.view.card(step.card)
    cost = outlook.gain(card.type.cost, -1) if card.type.cost else 0.0
    return gear.gain(outlook, card) + cost - gear.TRINKET / 2


@score.register
def _(step: holding.Drop | harm.LoseFollower | rivals.Swap, outlook: Outlook) -> float:
    return -_worth(outlook, step.card)


@score.register
def _(step: holding.Take, outlook: Outlook) -> float:
    if step.card is None:
        return GOLD
    card = outlook.view.card(step.card)
    if step.victim == outlook.me.seat:
        return -gear.worth(outlook, card)
    return gear.gain(outlook, card)


@score.register
def _(step: rewards.Loot, outlook: Outlook) -> float:
    return GOLD if step.card is None else gear.gain(outlook, outlook.view.card(step.card))


@score.register
def _(step: visitors.TakeGraveGood, outlook: Outlook) -> float:
    return 0.0 if step.kept is None else gear.gain(outlook, outlook.view.card(step.kept))


@score.register
def _(step: trading.Buy, outlook: Outlook) -> float:
    return gear.purchase(outlook, step.name, step.price)


@score.register
def _(step: trading.Sell, outlook: Outlook) -> float:
    return gear.sale(outlook, outlook.view.card(step.card), step.price)


@score.register
def _(step: trading.Barter, outlook: Outlook) -> float:
    return gear.TRINKET * 2 - _worth(outlook, step.card)


@score.register
def _(step: trophies.Trade, outlook: Outlook) -> float:
    return trophies.worth(list(step.names), step.stat) // outlook.view.rules.trophy_rate


@score.register
def _(step: visitors.Study, outlook: Outlook) -> float:
    learnt = outlook.gain(Asset.STRENGTH, step.strength) + outlook.gain(Asset.CRAFT, step.craft)
    courses = step.strength + step.craft
    return learnt - courses * TURN + outlook.gain(Asset.GOLD, -courses * visitors.COURSE_PRICE)


@score.register
def _(step: visitors.Counters, outlook: Outlook) -> float:
    if step.seat == outlook.me.seat:
        return outlook.gain(Asset.STRENGTH, step.strength) + outlook.gain(Asset.CRAFT, step.craft)
    view, victim = outlook.view, outlook.view.characters[step.seat]
    strength, craft = (powers.stat(view, victim, stat) for stat in STATS)
    return standing(view, victim) - step.strength * strength - step.craft * craft


@score.register
def _(step: drawing.Redraw, outlook: Outlook) -> float:
    return spaces.unknown_card(outlook) - spaces.meeting(outlook, outlook.view.card(step.card))


@score.register
def _(step: harm.LoseLives, outlook: Outlook) -> float:
    return outlook.gain(Asset.LIFE, -step.lives) / step.lives


@score.register
def _(step: inner.FeedVampire, outlook: Outlook) -> float:
    return -_worth(outlook, step.card)
