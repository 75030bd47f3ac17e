"""Whether an effect, a choice or a card would do anything. Only public state is read."""

from collections.abc import Callable, Iterator

from app.games.talisman.data import effects as fx
from app.games.talisman.data.effects import Deed
from app.games.talisman.data.reaper_cards import COURSE_PRICE
from app.games.talisman.data.terms import STATS, Asset
from app.games.talisman.queries import (
    approaches,
    assets,
    encounters,
    held_cards,
    moves,
    powers,
    shops,
)
from app.games.talisman.state import State
from app.games.talisman.state.pieces import Card, Character
from app.text.messages import Message, say

TOO_POOR = say("too little gold")
_FULL = {Asset.LIFE: say("no wounds to heal"), Asset.FATE: say("fate is full")}
_NO_ROOM = say("no room for a Spell")

_NEEDS: dict[Deed, tuple[Callable[[State, Character], object], Message]] = {
    Deed.REFILL: (lambda state, who: assets.lacking(who, Asset.FATE), _FULL[Asset.FATE]),
    Deed.FILL_SPELLS: (lambda state, who: assets.spell_room(state, who), _NO_ROOM),
    Deed.BARTER: (lambda state, who: who.objects, say("no Objects to swap")),
    Deed.WHIRLWIND: (lambda state, who: who.objects, say("no Objects to blow away")),
    Deed.LOSE_CHOSEN_FOLLOWER: (lambda state, who: who.followers, say("no Follower to lose")),
    Deed.STEAL_HORSES: (lambda state, who: held_cards.horses(who), say("no Mule or horse to lose")),
    Deed.RAID: (lambda state, who: who.gold, say("no gold to lose")),
    Deed.GATHER: (lambda state, who: encounters.far_spirits(state, who), say("no Spirit to call")),
    Deed.REAPER_JUMPS: (
        lambda state, who: approaches.in_reapers_reach(state, who),
        say("nobody to send him to"),
    ),
    Deed.ARENA: (lambda state, who: approaches.challenges(state, who), say("nobody to challenge")),
    Deed.ACADEMY: (lambda state, who: who.gold >= COURSE_PRICE, TOO_POOR),
    Deed.TRANSMUTE_COUNTERS: (lambda state, who: _has_counters(who), say("no counters to change")),
    Deed.RUIN: (
        lambda state, who: any(map(_has_counters, state.living)),
        say("nobody has a counter"),
    ),
}
"""What each needs in order to do anything, and what is said when that is missing."""


def why_useless(effect: fx.Effect, state: State, character: Character) -> Message | None:
    """Why it would do nothing, in words that fit any reader. None if it would do something."""
    match effect:
        case fx.All(parts):
            reasons = [why_useless(part, state, character) for part in parts if part != fx.GONE]
            return reasons[0] if all(reasons) else None
        case fx.Plain(Deed.QUEST):
            return _at_the_warlock(state, character)
        case fx.Plain(deed) if deed in _NEEDS:
            need, lack = _NEEDS[deed]
            return None if need(state, character) else lack
        case fx.Heal():
            return _if_full(character, Asset.LIFE)
        case fx.Restore(asset):
            return _if_full(character, asset) or (None if character.gold else TOO_POOR)
        case fx.Shop():
            return _in_shop(effect, state, character)
    return _other_reason(effect, state, character)


def _other_reason(effect: fx.Effect, state: State, character: Character) -> Message | None:
    match effect:
        case fx.Sell() if not character.objects:
            return say("no Objects to sell")
        case fx.Gain(Asset.SPELL) if not assets.spell_room(state, character):
            return _NO_ROOM
        case fx.Gain(Asset.GOLD, amount) if character.toad and amount > 0:
            return say("a Toad carries no gold")
        case fx.TeleportWithin(reach) if not moves.within(state, character, reach):
            return say("nowhere to go")
        case fx.Sweep(kind) if all(card.type.kind is not kind for _, card in state.board_cards()):
            return say("no {kind} lies on the board", kind=kind.label)
    return None


def _has_counters(character: Character) -> bool:
    return any(character.counters(stat) for stat in STATS)


def _if_full(character: Character, asset: Asset) -> Message | None:
    return None if assets.lacking(character, asset) else _FULL[asset]


def _in_shop(shop: fx.Shop, state: State, character: Character) -> Message | None:
    prices = [price for type_id, price in shop.prices if state.stock[type_id]]
    if not prices:
        return say("sold out")
    if min(prices) > character.gold:
        return say("prices start at {price}", price=Asset.GOLD.counted(min(prices)))
    return None if shops.wares(state, character, shop) else say("nothing to buy")


def _at_the_warlock(state: State, character: Character) -> Message | None:
    if character.quest or state.turn.quest_taken:
        return say("the Warlock gives one quest at a time")
    return say("no quest is left") if state.rules.quest_cards and not state.quests else None


def out_of_reach(pick: fx.Pick, state: State, character: Character) -> dict[fx.Choice, Message]:
    """The choices that the character cannot pay for or could make nothing of, and why."""
    reasons = {
        choice: TOO_POOR
        if choice.price > character.gold
        else why_useless(choice.effect, state, character)
        for choice in pick.choices
    }
    return {choice: why for choice, why in reasons.items() if why}


def usable_cards(state: State, character: Character, at_checkpoint: bool) -> Iterator[Card]:
    """TA-73."""
    for card in character.cards:
        printed = card.type
        if not (printed.use and (at_checkpoint or printed.any_time)):
            continue
        on_time = character.seat == state.active or not printed.own_turn_only
        works = card in powers.working(state, character)
        if on_time and works and not why_useless(printed.use, state, character):
            yield card
