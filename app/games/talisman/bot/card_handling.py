"""Taking, buying, using and giving up things."""

from app.games.talisman.bot import combat, effect_worth, gear, spaces
from app.games.talisman.bot.outlook import GOLD, TURN, Outlook, standing
from app.games.talisman.bot.scoring import NEVER, Scorers
from app.games.talisman.data import effects as fx
from app.games.talisman.data.board import CRYPT, PLAIN_OF_PERIL
from app.games.talisman.data.characters import CHARACTERS
from app.games.talisman.data.reaper_cards import COURSE_PRICE
from app.games.talisman.data.terms import STATS, Asset
from app.games.talisman.queries import powers, totals, trophies
from app.games.talisman.rules import (
    card_choices,
    card_use,
    drawing,
    effects,
    end_step,
    inner_region,
    losses,
    new_character,
    possessions,
    rewards,
    rivals,
    shopping,
)
from app.games.talisman.state.pieces import Card

POTION_BONUS = 2
WORTH_A_CURE = 12.0


def _worth(outlook: Outlook, card: int) -> float:
    return gear.worth(outlook, outlook.view.card(card))


def _score_enter(step: new_character.Enter, outlook: Outlook) -> float:
    kind = CHARACTERS[step.type_id]
    return 2 * (kind.strength + kind.traits.battle) + kind.craft + kind.life + kind.fate / 2


def _score_do(step: effects.Do, outlook: Outlook) -> float:
    worth = effect_worth.worth(step.effect, outlook) + outlook.gain(Asset.GOLD, -step.price)
    card = outlook.view.find(step.card)
    parts = step.effect.effects if isinstance(step.effect, fx.All) else (step.effect,)
    if card and card in outlook.me.cards and fx.GONE in parts:
        return worth - gear.worth(outlook, card)
    return worth


def _potion(outlook: Outlook) -> float:
    if fight := combat.own_fight(outlook):
        return combat.boost(outlook, POTION_BONUS * totals.is_battle(fight)) - GOLD
    setting_out = outlook.me.space == PLAIN_OF_PERIL and outlook.is_asked(inner_region.Advance)
    return 1.0 if setting_out and outlook.ascents[CRYPT] == max(outlook.ascents.values()) else 0.0


def _use(outlook: Outlook, card: Card) -> float:
    use = card.type.use
    parts = use.effects if isinstance(use, fx.All) else ()
    if fx.Plain(fx.Deed.POTION) in parts:
        return _potion(outlook)
    if fx.Heal() in parts:
        return effect_worth.worth(use, outlook) - WORTH_A_CURE
    if fx.Plain(fx.Deed.RUIN) in parts:
        counters = (rival.strength + rival.craft for rival in outlook.rivals)
        return max(counters, default=0) - card_choices.RUINED_COUNTERS + 1
    return 0.0 if outlook.view.fight or outlook.me.life == 1 else effect_worth.worth(use, outlook)


def _score_use(step: card_use.Use, outlook: Outlook) -> float:
    return _use(outlook, outlook.view.card(step.card))


def _score_pouch(step: possessions.Pouch, outlook: Outlook) -> float:
    is_empty = not any(card.pouched for card in outlook.me.cards)
    return _worth(outlook, step.card) if is_empty else NEVER


def _score_pick_up(step: possessions.PickUp, outlook: Outlook) -> float:
    card = outlook.view.card(step.card)
    cost = outlook.gain(card.type.cost, -1) if card.type.cost else 0.0
    return gear.gain(outlook, card) + cost - gear.TRINKET / 2


def _score_give_up(
    step: possessions.Drop | losses.LoseFollower | rivals.Swap, outlook: Outlook
) -> float:
    return -_worth(outlook, step.card)


def _score_take(step: possessions.Take, outlook: Outlook) -> float:
    if step.card is None:
        return GOLD
    card = outlook.view.card(step.card)
    if step.victim == outlook.me.seat:
        return -gear.worth(outlook, card)
    return gear.gain(outlook, card)


def _score_loot(step: rewards.Loot, outlook: Outlook) -> float:
    return GOLD if step.card is None else gear.gain(outlook, outlook.view.card(step.card))


def _score_take_grave_good(step: card_choices.TakeGraveGood, outlook: Outlook) -> float:
    return 0.0 if step.kept is None else gear.gain(outlook, outlook.view.card(step.kept))


def _score_buy(step: shopping.Buy, outlook: Outlook) -> float:
    return gear.purchase(outlook, step.type_id, step.price)


def _score_sell(step: shopping.Sell, outlook: Outlook) -> float:
    return gear.sale(outlook, outlook.view.card(step.card), step.price)


def _score_barter(step: shopping.Barter, outlook: Outlook) -> float:
    return gear.TRINKET * 2 - _worth(outlook, step.card)


def _score_trade(step: end_step.Trade, outlook: Outlook) -> float:
    return trophies.worth(step.type_ids, step.stat) // outlook.view.rules.trophy_rate


def _score_study(step: card_choices.Study, outlook: Outlook) -> float:
    learnt = outlook.gain(Asset.STRENGTH, step.strength) + outlook.gain(Asset.CRAFT, step.craft)
    courses = step.strength + step.craft
    return learnt - courses * TURN + outlook.gain(Asset.GOLD, -courses * COURSE_PRICE)


def _score_counters(step: card_choices.Counters, outlook: Outlook) -> float:
    if step.seat == outlook.me.seat:
        return outlook.gain(Asset.STRENGTH, step.strength) + outlook.gain(Asset.CRAFT, step.craft)
    view, victim = outlook.view, outlook.view.characters[step.seat]
    strength, craft = (powers.stat(view, victim, stat) for stat in STATS)
    return standing(view, victim) - step.strength * strength - step.craft * craft


def _score_redraw(step: drawing.Redraw, outlook: Outlook) -> float:
    return spaces.unknown_card(outlook) - spaces.meeting(outlook, outlook.view.card(step.card))


def _score_lose_lives(step: losses.LoseLives, outlook: Outlook) -> float:
    return outlook.gain(Asset.LIFE, -step.lives) / step.lives


def _score_feed_vampire(step: inner_region.FeedVampire, outlook: Outlook) -> float:
    return -_worth(outlook, step.card)


SCORERS: Scorers = {
    new_character.Enter: _score_enter,
    effects.Do: _score_do,
    card_use.Use: _score_use,
    possessions.Pouch: _score_pouch,
    possessions.PickUp: _score_pick_up,
    possessions.Drop: _score_give_up,
    losses.LoseFollower: _score_give_up,
    rivals.Swap: _score_give_up,
    possessions.Take: _score_take,
    rewards.Loot: _score_loot,
    card_choices.TakeGraveGood: _score_take_grave_good,
    shopping.Buy: _score_buy,
    shopping.Sell: _score_sell,
    shopping.Barter: _score_barter,
    end_step.Trade: _score_trade,
    card_choices.Study: _score_study,
    card_choices.Counters: _score_counters,
    drawing.Redraw: _score_redraw,
    losses.LoseLives: _score_lose_lives,
    inner_region.FeedVampire: _score_feed_vampire,
}
