"""What a fight is worth, before it is joined."""

from app.games.talisman.bot import chances, gear
from app.games.talisman.bot.chances import Chances
from app.games.talisman.bot.outlook import GOLD, TALISMAN, Outlook, might, standing
from app.games.talisman.data.board import is_inner
from app.games.talisman.data.quests import Quest
from app.games.talisman.data.terms import STATS, Asset, Power
from app.games.talisman.queries import fights, powers, totals
from app.games.talisman.state import Approach, Fight, Fighter
from app.games.talisman.state.pieces import Character

WOUNDING, FINISHING = 2.0, 5.0
TRIAL_WON, BRIDGE_WON = 10.0, 10.0
BEGUILING_CHANCE = 0.3


def chances_against(outlook: Outlook, stat: Asset, value: int) -> Chances:
    me = outlook.me
    fight = Fight(stat, me.space, Fighter(me.seat))
    own = totals.roller(outlook.view, fight, fight.attacker)
    unopposed = stat is Asset.STRENGTH and outlook.has(Power.ASSASSIN)
    return chances.in_fight(outlook.might[stat] - value, own, totals.Roller(0 if unopposed else 1))


def trophy(outlook: Outlook, stat: Asset, value: int) -> float:
    deed = TALISMAN * (outlook.me.quest is Quest.KILL_AN_ENEMY)
    return outlook.price(stat) * value / outlook.view.rules.trophy_rate + deed


def defeat(outlook: Outlook, stat: Asset) -> float:
    """Its cost, allowing for armour."""
    saves = [card.type.traits.save or gear.NO_SAVE for card in outlook.me.objects]
    armoured = stat is Asset.STRENGTH and not outlook.has(Power.NO_ARMOUR)
    save = min(saves, default=gear.NO_SAVE) if armoured else gear.NO_SAVE
    return outlook.life_price * (save - 1) / 6


def wounding(outlook: Outlook, rival: Character) -> float:
    """Taking a life from them."""
    if outlook.me.quest is Quest.TAKE_A_LIFE or is_inner(rival.space):
        return 2 * TALISMAN
    ahead = standing(outlook.view, rival) >= standing(outlook.view, outlook.me)
    return FINISHING if rival.life == 1 and ahead else WOUNDING


def loot(outlook: Outlook, rival: Character) -> float:
    return max(gear.best_gain(outlook, powers.exposed(rival)), GOLD * bool(rival.gold))


def _duel_loss(outlook: Outlook, stat: Asset) -> float:
    dearest = (gear.worth(outlook, card) for card in powers.exposed(outlook.me))
    return max([defeat(outlook, stat), *dearest])


def confrontation(outlook: Outlook, rival: Character, approach: Approach) -> float:
    match approach:
        case Approach.STEAL:
            return loot(outlook, rival)
        case Approach.BEGUILE:
            return loot(outlook, rival) * BEGUILING_CHANCE
        case Approach.LURE | Approach.SERENADE:
            return gear.best_gain(outlook, rival.followers)
        case Approach.SWAP:
            cheapest = min((gear.worth(outlook, card) for card in outlook.me.objects), default=0.0)
            return loot(outlook, rival) - cheapest
    stat = STATS[approach is Approach.PSYCHIC]
    odds = chances.in_fight(outlook.might[stat] - might(outlook.view, rival, stat))
    prize = max(wounding(outlook, rival), loot(outlook, rival))
    return odds.win * prize - odds.lose * _duel_loss(outlook, stat)


def stakes(outlook: Outlook, fight: Fight) -> tuple[float, float]:
    """What winning gains, and what losing costs."""
    if fight.defender:
        other = next(side for side in fight.fighters if side.seat != outlook.me.seat)
        rival = outlook.view.characters[other.seat]
        return max(wounding(outlook, rival), loot(outlook, rival)), _duel_loss(outlook, fight.stat)
    prize = sum(
        trophy(outlook, fight.stat, foe.value) for foe in fight.foes if foe.card is not None
    )
    prize += TRIAL_WON * is_inner(fight.space) + BRIDGE_WON * is_at_bridge(fight)
    return prize, defeat(outlook, fight.stat)


def is_at_bridge(fight: Fight) -> bool:
    return fights.THE_SENTINEL in fight.foes


def prospect(outlook: Outlook, fight: Fight, bonus: int = 0) -> float:
    """Of the fight in hand, with a bonus to one's own side."""
    view = outlook.view
    sides = totals.report(view, fight)
    lead = sides.attacker.total - sides.defender.total
    own, other = totals.roller(view, fight, fight.attacker), totals.foe_roller(view, fight)
    if fight.attacker.seat != outlook.me.seat:
        lead, own, other = -lead, other, own
    odds = chances.in_fight(lead + bonus, own, other)
    prize, loss = stakes(outlook, fight)
    return odds.win * prize - odds.lose * loss


def own_fight(outlook: Outlook) -> Fight | None:
    """None once its last foe has gone, though Spells may still be cast before it is wound up."""
    fight = outlook.view.fight
    if not (fight and (fight.foes or fight.defender)):
        return None
    return fight if fight.fighter(outlook.me.seat) else None


def boost(outlook: Outlook, bonus: int) -> float:
    """What a bonus would add to the fight in hand."""
    fight = own_fight(outlook)
    return prospect(outlook, fight, bonus) - prospect(outlook, fight) if fight else 0.0


def escape(outlook: Outlook) -> float:
    """What evading the fight in hand would gain. Evading the Sentinel is as good as a win."""
    fight = own_fight(outlook)
    return BRIDGE_WON * is_at_bridge(fight) - prospect(outlook, fight) if fight else 0.0
