"""The decisions within a battle."""

from app.engine.offers import Offer
from app.games.star_shield.bot import clock, errands, last_battle, outlook, prospects
from app.games.star_shield.bot.menu import Menu
from app.games.star_shield.data.things import Thing
from app.games.star_shield.rules import (
    allies,
    battle,
    common,
    foes,
    forecast,
    muster,
    rolling,
    time_track,
)
from app.games.star_shield.state import Hero, Public


def _is_last_battle(public: Public) -> bool:
    last = last_battle.foe(public)
    return last is not None and last.piece == battle.current(public).foe


def _all_at_stake(public: Public) -> bool:
    return bool(forecast.next_sunrise(public).doom) or outlook.last_day(public) == 0


def invite(public: Public, hero: Hero, menu: Menu) -> Offer | None:
    foe, fighters = foes.in_battle(public), battle.fighters(public)
    if muster.warning(public, foe):
        return menu.first(muster.CallOff)

    def effort(seats: tuple[int, ...]) -> float:
        party = [*fighters, *(public.heroes[seat] for seat in seats)]
        each = prospects.here_and_now(public, foe, party).effort
        return -len(party) if _is_last_battle(public) else each * (len(party) + 1)

    seats = min([(), *(step.seats for step in menu.steps(muster.Invite))], key=effort)
    if seats:
        return menu.offer(muster.Invite(seats))
    prospect = prospects.here_and_now(public, foe, fighters)
    if public.declined and not prospects.bearable(prospect, fighters) and not _all_at_stake(public):
        return menu.first(muster.CallOff)
    return menu.first(battle.BeginRound)


def join(public: Public, hero: Hero, menu: Menu) -> Offer | None:
    foe, current = foes.in_battle(public), battle.current(public)
    party = [public.heroes[seat] for seat in (*current.fighters, *current.undecided)]
    joins = _worth_a_round(public, foe, party)
    return menu.offer(muster.Answer(hero.seat, joins))


def stay_or_leave(public: Public, hero: Hero, menu: Menu) -> Offer | None:
    foe = foes.in_battle(public)
    if foe.dice:
        stays = _worth_a_round(public, foe, battle.fighters(public))
    else:
        (wolf,) = (each for each in public.pack.wild if each.piece == foe.piece)
        space = outlook.wolfs_space(public, wolf, hero.hour + 1 == public.pack.hour)
        in_reach = foes.reaches(public, hero, foe._replace(spaces=(space,)))
        stays = in_reach and prospects.can_tame(hero) and clock.at_a_pinch(public, hero) > 0
    return menu.offer(battle.Resolve(hero.seat, stays))


def _worth_a_round(public: Public, foe: foes.Foe, party: list[Hero]) -> bool:
    if muster.warning(public, foe):
        return False
    wounded = foe._replace(willpower=battle.current(public).willpower)
    prospect = prospects.here_and_now(public, foe, party)
    if _is_last_battle(public):
        boosts = sum(map(prospects.boosts, party)) // last_battle.ROUNDS
        prospect = prospects.of_battle(
            wounded, party, allies.strength_on(public, foe.spaces) + boosts
        )
    if _all_at_stake(public):
        return prospect.rounds <= prospects.HOPELESS_ROUNDS
    hours = max(clock.at_a_pinch(public, hero) for hero in party)
    willpower = max(hero.willpower - time_track.cost(public, hero) for hero in party)
    return prospect.rounds <= hours + 1.5 and prospect.loss < willpower + 1


def parry(public: Public, hero: Hero, menu: Menu) -> Offer | None:
    (blow,) = menu.steps(battle.TakeBlow)
    cheap = hero.holding(Thing.SHIELD) or _is_last_battle(public)
    if blow.loss >= hero.willpower or (cheap and blow.loss >= 3):
        return menu.first(battle.Parry)
    return menu.offer(blow)


def turn_die(public: Public, hero: Hero, menu: Menu) -> Offer | None:
    """The wizard saves the turn while those who have yet to roll are likely to gain more."""
    turns = menu.steps(rolling.TurnDie)
    gains = rolling.gains_by_turning(public, turns[0].seat)
    to_roll = [each for each in battle.fighters(public) if not public.dice_of(each.seat)]
    later = any(each.dice == 1 for each in to_roll)
    if max(gains.values()) > later:
        return menu.best(rolling.TurnDie, lambda step: gains[step.face])
    return menu.first(common.Pass)


def boost(public: Public, hero: Hero, menu: Menu) -> Offer | None:
    foe = foes.in_battle(public)
    gains = rolling.boosts(public, hero.seat)
    spare = {item: gain for item, gain in gains.items() if not errands.worth(public, item)}
    if not spare:
        return menu.first(common.Pass)
    item = max(spare, key=spare.__getitem__)
    gain, willpower = spare[item], battle.current(public).willpower
    if foe.dice is None:
        pays = rolling.lead(public) + gain >= 0
    else:
        finishes = rolling.chance(public, 1 - willpower)
        hours = min(clock.at_a_pinch(public, each) for each in battle.fighters(public))
        if _is_last_battle(public):
            pays = finishes < 0.85 and (gain >= 4 or hours <= 1)
        else:
            helps = rolling.chance(public, 1 - willpower + gain) - finishes
            pays = helps > 0.3 and hours <= 1 and _all_at_stake(public)
    return menu.offer(rolling.UseBoost(hero.seat, item)) if pays else menu.first(common.Pass)


def send_falcon(public: Public, menu: Menu) -> Offer | None:
    """It is kept for the last foe on a day when that may be fought."""
    offer = menu.first(rolling.Distract)
    if offer and (_is_last_battle(public) or not last_battle.party_for_today(public)):
        return offer
    return None
