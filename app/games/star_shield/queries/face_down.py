"""SS-4, SS-39: the tokens that nobody has seen yet."""

from collections import Counter

from app.games.star_shield.data.things import Thing
from app.games.star_shield.state import FogToken, Hero, Lying, Public


def unseen_faces(public: Public, thing: Thing) -> list[int]:
    seen = Counter(item.value for item in public.seen_faces if item.thing is thing)
    return list((Counter(thing.token.faces) - seen).elements())


def fog_near(public: Public, hero: Hero) -> list[FogToken]:
    near = public.ways[hero.space]
    return [token for token in public.fog if token.space in near and token.face is None]


def tokens_near(public: Public, hero: Hero) -> list[Lying]:
    near = public.ways[hero.space]
    return [lying for lying in public.ground if lying.space in near and lying.item.face_down]
