"""Starting, joining and leaving a battle."""

from collections.abc import Sequence

from msgspec.structs import replace

from app.engine.bots import OfferIndex
from app.engine.offers import Offer
from app.engine.seats import Seat
from app.games.star_shield.bot import clock, last_battle, outlook, prospects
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
    return None if _called_off(public, foe, [public.hero]) else menu.offer(muster.Attack(foe.piece))


def invite(public: Public, hero: Hero, menu: OfferIndex) -> Offer | None:
    """Everyone against the last foe. Against others, as few as will make short work of it."""
    foe, fighters = foes.in_battle(public), combat.fighters(public)
    if _called_off(public, foe, fighters):
        return menu.first(muster.CallOff)

    def effort(seats: tuple[Seat, ...]) -> float:
        party = [*fighters, *(public.heroes[seat] for seat in seats)]
        if last_battle.is_with(public, foe):
            return -len(party)
        return prospects.here_and_now(public, foe, party).effort * (len(party) + 1)

    seats = min([(), *(step.seats for step in menu.steps(muster.Invite))], key=effort)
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
