"""SS-23, SS-70, SS-71: whom a hero could lead away."""

from collections import Counter

from app.engine import trading
from app.games.star_shield.data.board import Space
from app.games.star_shield.data.figures import Follower
from app.games.star_shield.data.tasks import Task
from app.games.star_shield.state import Hero, Public, Walk


def standing_on(public: Public, space: Space) -> list[Follower]:
    found = [Follower.FARMER] * public.farmers.count(space)
    task = public.star.task if public.star else None
    if task is Task.FEVER and public.witch == space:
        found.append(Follower.WITCH)
    if task is Task.PRINCE_THORALD and public.prince == space:
        found.append(Follower.PRINCE)
    return found


def present(public: Public, led: list[Follower], space: Space) -> list[Follower]:
    """Those of them who stand there. One may have been lost, or led off by another hero."""
    return list((Counter(led) & Counter(standing_on(public, space))).elements()) if led else []


def still_following(public: Public, hero: Hero) -> list[Follower]:
    """Of those whom the hero led here."""
    return present(public, hero.leading, hero.space)


def planned_walk(public: Public) -> Walk:
    """The walk under way, or else a new one with whoever still follows."""
    return public.walk or Walk(leading=still_following(public, public.hero))


def waiting(public: Public, walk: Walk) -> list[Follower]:
    """Those on the mover's space who are not being led."""
    here = standing_on(public, public.hero.space)
    return trading.without(here, walk.leading) if here else []
