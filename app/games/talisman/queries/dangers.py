"""How many lives a card or a space can cost at worst. It keeps the stakes quick to work out."""

from collections.abc import Hashable
from functools import cache

from app.games.talisman.data import effects as fx
from app.games.talisman.data.board import SPACES, VAMPIRE
from app.games.talisman.data.card_types import THINGS
from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.effects import Deed
from app.games.talisman.data.terms import Asset, Kind, Power
from app.games.talisman.state import Public

VAMPIRES_MOST = 3
_HARMFUL_DEEDS = (Deed.CHASM, Deed.DRYAD, Deed.GATHER, Deed.GO_HOME, Deed.LEPER, Deed.TRIAL)


def lives_on(public: Public, space: str) -> int:
    """Without the cards that are still to be drawn."""
    hexes = sum(lasting.space == space for lasting in public.lasting)
    return _of_space(space) + hexes + sum(_of_card(card.type_id) for card in public.cards_on(space))


def may_look_again(public: Public) -> bool:
    """Whether a forecast stops before the fight or roll that a new card or a teleport brought.

    On a last life it goes on through them. With more lives, that would put a warning on every draw.
    """
    turn = public.turn
    if turn.over or (public.fight and public.fight.rolled):
        return False
    if turn.visit.drawn:
        return turn.visit.life_at_draw > 1
    return len(turn.visited) > 1 and public.character.life > 1


def time_may_run_out(public: Public) -> bool:
    """In the round before the last too, since everyone might miss their last turn."""
    return 0 < public.rules.time_limit <= public.round + 1


def kind_of_card(public: Public, alone: bool, type_id: str) -> Hashable:
    """Cards of one kind are equally likely to kill whoever draws them."""
    if public.round == public.rules.time_limit:
        # Anything can change the score.
        return type_id
    if public.turn.visit.life_at_draw > 1:
        # Only an Event can take a life before the table asks again.
        return type_id if CARDS[type_id].kind is Kind.EVENT and _of_card(type_id) else None
    return _kind_of_card(type_id, alone)


@cache
def _kind_of_card(type_id: str, alone: bool) -> Hashable:
    card = CARDS[type_id]
    if card.kind.is_enemy and not (card.quirks or card.meet or card.reveal):
        return card.kind, card.strength, card.craft
    # Among other cards, one that does no harm itself may still spare a fight, or a weapon.
    is_idle = alone or card.number == THINGS
    return None if is_idle and not _of_card(type_id) else type_id


@cache
def _of_space(space: str) -> int:
    return VAMPIRES_MOST if space == VAMPIRE else _of_effect(SPACES[space].effect)


@cache
def _of_card(type_id: str) -> int:
    card = CARDS[type_id]
    if card.kind.is_enemy:
        return 1 + (Power.CURSES in card.quirks) + (Power.CALLS_STORM in card.quirks)
    return _of_effect(card.meet)


def _of_effect(effect: fx.Effect | None) -> int:
    """One that moves you counts as a life. What may be declined counts as none."""
    match effect:
        case fx.Gain(Asset.LIFE, amount):
            return max(-amount, 0)
        case fx.Combat() | fx.Teleport():
            return 1
        case fx.Plain(deed):
            return int(deed in _HARMFUL_DEEDS)
        case fx.All(parts):
            return sum(map(_of_effect, parts))
        case fx.If(_, then, otherwise):
            return max(_of_effect(then), _of_effect(otherwise))
        case fx.Table(rows=branches) | fx.Pick(choices=branches, optional=False):
            return max(_of_effect(branch.effect) for branch in branches)
        case fx.Each(inner) | fx.Skippable(_, inner):
            return _of_effect(inner)
    return 0
