"""Starting, joining and leaving a battle."""

from collections.abc import Sequence
from itertools import combinations

from msgspec.structs import replace

from app.engine.bots import OfferIndex
from app.engine.offers import Offer
from app.engine.seats import Seat
from app.games.star_shield.bot import clock, last_battle, outlook, prospects
from app.games.star_shield.data.things import Thing
from app.games.star_shield.queries import combat, foes, forecast, legend_end, time_track
from app.games.star_shield.rules import battle, muster
from app.games.star_shield.state import Hero, Public, Wolf

LUCK = 1.5
"""A battle goes on while it needs at most this many more rounds than there are hours."""


def all_at_stake(public: Public) -> bool:
    return bool(forecast.next_sunrise(public).doom) or outlook.last_day(public) == 0


def _worth_a_round(public: Public, foe: foes.Foe, party: Sequence[Hero]) -> bool:
    if legend_end.victory_loses(public, foe):
        return False
    boosts = last_battle.boosts_a_round(party) if last_battle.is_with(public, foe) else 0
    prospect = prospects.here_and_now(public, foe, party, boosts)
    if all_at_stake(public):
        return not prospect.hopeless
    hours = max(clock.at_a_pinch(public, hero) for hero in party)
    willpower = max(hero.willpower - time_track.cost(public, hero) for hero in party)
    return prospect.rounds <= hours + LUCK and prospect.loss < willpower + 1


def _called_off(public: Public, foe: foes.Foe, fighters: Sequence[Hero]) -> bool:
    """Both `attack` and `invite` go by this, so an attack that is called off is not repeated."""
    if legend_end.victory_loses(public, foe):
        return True
    party = [*fighters, *combat.invitable(public, foe)]
    return bool(public.declined) and not _worth_a_round(public, foe, party)


def attack(public: Public, menu: OfferIndex, foe: foes.Foe) -> Offer | None:
    if _called_off(public, foe, [public.hero]):
        return None
    party = _best_party(public, foe, [public.hero])
    charge = (
        None if _falcon_needs_time(public, party) else menu.offer(muster.Charge(foe.piece, party))
    )
    return charge or menu.offer(muster.Attack(foe.piece))


def _falcon_needs_time(public: Public, invited: tuple[Seat, ...]) -> bool:
    """SS-65: play does not wait for a holder who is not fighting."""
    bystanders = (hero for hero in public.from_leader[1:] if hero.seat not in invited)
    return any(hero.ready(Thing.HORNED_FALCON) and not hero.day_ended for hero in bystanders)


def _best_party(public: Public, foe: foes.Foe, fighters: Sequence[Hero]) -> tuple[Seat, ...]:
    """Everyone against the last foe. Against others, as few as will make short work of it."""

    def effort(helpers: tuple[Hero, ...]) -> float:
        party = [*fighters, *helpers]
        if last_battle.is_with(public, foe):
            return -len(party)
        return prospects.here_and_now(public, foe, party).effort * (len(party) + 1)

    others = combat.invitable(public, foe)
    sizes = (0, *range(len(others), 0, -1))
    parties = (party for size in sizes for party in combinations(others, size))
    return tuple(hero.seat for hero in min(parties, key=effort)) if others else ()


def invite(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    foe, fighters = foes.in_battle(public), combat.fighters(public)
    if _called_off(public, foe, fighters):
        return menu.first(muster.CallOff)
    seats = _best_party(public, foe, fighters)
    return menu.offer(muster.Invite(seats) if seats else battle.BeginRound())


def join(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    foe, current = foes.in_battle(public), combat.current(public)
    party = [public.heroes[seat] for seat in (*current.fighters, *current.undecided)]
    return menu.offer(muster.Answer(hero.seat, joins=_worth_a_round(public, foe, party)))


def stay_or_leave(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    foe = foes.in_battle(public)
    if isinstance(foe.figure, Wolf):
        stays = can_face(public, hero, foe.figure)
    else:
        stays = _worth_a_round(public, foe, combat.fighters(public))
    return menu.offer(battle.Resolve(hero.seat, stays))


def can_face(public: Public, hero: Hero, wolf: Wolf) -> bool:
    """SS-83: the hour that the round costs may send the wolf out of reach."""
    foe = foes.find(public, wolf.piece)
    assert foe
    space = outlook.wolfs_space(public, wolf, runs=hero.hour + 1 == public.pack.hour)
    in_reach = foes.reaches(public, hero, replace(foe, spaces=(space,)))
    return in_reach and prospects.can_tame(hero) and clock.at_a_pinch(public, hero) > 0
