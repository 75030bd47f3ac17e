"""TA-40, TA-69: what may be done to which other character."""

from fractions import Fraction

from app.engine.odds import D6
from app.games.talisman.data.board import CROWN, TRIALS, is_inner, region_of
from app.games.talisman.data.terms import Alignment, Asset, Power
from app.games.talisman.queries import powers, totals
from app.games.talisman.state import Approach, State
from app.games.talisman.state.pieces import Card, Character

ATTACKS = {Approach.BATTLE: Asset.STRENGTH, Approach.PSYCHIC: Asset.CRAFT}


BEGUILED_ON = {Alignment.GOOD: 6, Alignment.NEUTRAL: 5, Alignment.EVIL: 4}


def lured(rival: Character) -> list[Card]:
    return [
        card for card in rival.followers if card.type_id not in ("maiden", "unicorn", "princess")
    ]


def serenaded(rival: Character) -> list[Card]:
    return [card for card in rival.followers if card.type_id in ("maiden", "princess")]


def open_to(state: State, character: Character, rival: Character) -> list[Approach]:
    def has(power: Power) -> bool:
        return powers.has(state, character, power)

    def can_take(cards: list[Card]) -> bool:
        return bool(powers.takeable(state, character, cards))

    spared = has(Power.CHIVALRY) and rival.alignment is Alignment.GOOD and character.space != CROWN
    has_loot = can_take(powers.exposed(rival)) or rival.gold > 0
    can_swap = bool(character.objects) and can_take(powers.exposed(rival))
    possible = {
        Approach.BATTLE: not spared,
        Approach.PSYCHIC: has(Power.PSYCHIC_ATTACK),
        Approach.STEAL: has(Power.STEALS) and has_loot,
        Approach.BEGUILE: has(Power.BEGUILES) and has_loot,
        Approach.LURE: has(Power.BEGUILES) and can_take(lured(rival)),
        Approach.SERENADE: has(Power.MINSTREL) and can_take(serenaded(rival)),
        Approach.SWAP: has(Power.HAGGLES) and can_swap,
    }
    return [approach for approach, allowed in possible.items() if allowed]


def odds(state: State, rival: Character, approach: Approach) -> Fraction | None:
    if approach in ATTACKS:
        return totals.chance_to_win(state, ATTACKS[approach], rival.space, defender=rival.seat)
    if approach is Approach.BEGUILE:
        return Fraction(sum(face >= BEGUILED_ON[rival.alignment] for face in D6), len(D6))
    return None


def challenges(state: State, character: Character) -> list[tuple[Character, Approach]]:
    if character.space in TRIALS or powers.is_barred(state, character.space):
        return []
    return [
        (rival, approach)
        for rival in state.living
        if rival is not character and region_of(rival.space) is region_of(character.space)
        for approach in open_to(state, character, rival)
        if approach in ATTACKS
    ]


def in_reapers_reach(state: State, sender: Character) -> list[Character]:
    """TA-69."""
    return [other for other in state.living if other is not sender and not is_inner(other.space)]
