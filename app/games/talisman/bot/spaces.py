"""What meeting a card, or landing on a space, is worth."""

from app.games.talisman.bot import combat, effect_worth, gear, journey
from app.games.talisman.bot.outlook import DRAW, GOLD, Outlook
from app.games.talisman.data.board import SPACES
from app.games.talisman.data.sites import Site
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import STATS, Asset, Power
from app.games.talisman.queries import totals
from app.games.talisman.state import Approach
from app.games.talisman.state.pieces import Card

DRAW_RISK = 0.12
"""How often an unknown card costs a life."""


def _stat_against(outlook: Outlook, card: Card) -> Asset:
    stats = [stat for stat in STATS if card.type.value(stat)] or [Asset.CRAFT]
    return max(stats, key=lambda stat: outlook.might[stat])


def _enemies(outlook: Outlook, cards: list[Card], bonus: int = 0) -> tuple[float, float]:
    """The worth of fighting them all, and the chance of getting past."""
    total, reached = 0.0, 1.0
    for stat in STATS:
        if group := [card for card in cards if _stat_against(outlook, card) is stat]:
            value = sum(card.type.value(stat) + card.counters for card in group)
            mirrored = any(Power.MIRRORS in card.type.quirks for card in group)
            against = value + bonus + outlook.might[stat] * mirrored
            odds = combat.chances_against(outlook, stat, against)
            won = odds.win * combat.trophy(outlook, stat, value)
            total += reached * (won - odds.lose * combat.defeat(outlook, stat))
            reached *= odds.win
    return total, reached


def meeting(outlook: Outlook, card: Card) -> float:
    if card.is_enemy:
        return _enemies(outlook, [card])[0]
    if card.started_by is not None:
        return 0.0
    if card.is_object or card.is_follower:
        gain = gear.gain(outlook, card)
        return gain if card.type.forced else max(gain, 0.0)
    return effect_worth.worth(card.type.meet, outlook)


def unknown_card(outlook: Outlook) -> float:
    return DRAW - DRAW_RISK * outlook.life_price


def exploring(outlook: Outlook, space: str) -> float:
    view, terrain = outlook.view, SPACES[space]
    cards = view.cards_on(space)
    enemies = [card for card in cards if card.is_enemy]
    fights, reached = _enemies(outlook, enemies, totals.RUNES_BONUS * (terrain.site is Site.RUNES))
    finds = sum(meeting(outlook, card) for card in cards if not card.is_enemy)
    finds += GOLD * view.gold_lying.get(space, 0)
    wanted = terrain.draw + outlook.has(Power.DRAW_MORE) if terrain.draw else 0
    draws = max(wanted - len(cards), 0) * unknown_card(outlook)
    return fights + reached * finds + draws + effect_worth.worth(terrain.effect, outlook)


def landing(outlook: Outlook, space: str) -> float:
    if space not in outlook.landings:
        approach = Approach.STEAL if outlook.has(Power.STEALS) else Approach.BATTLE
        raids = (
            combat.confrontation(outlook, rival, approach)
            for rival in outlook.rivals
            if rival.space == space
        )
        hexed = any(hex_.space == space for hex_ in outlook.view.in_force(Spell.HEX))
        visit = max([exploring(outlook, space), *raids]) - outlook.life_price * hexed
        outlook.landings[space] = visit + journey.progress(outlook, space)
    return outlook.landings[space]
