"""SS-24, SS-74, SS-83: all that can be fought, in one shape."""

from collections.abc import Iterator

from msgspec import Struct

from app.games.star_shield.data import events, star_cards
from app.games.star_shield.data.board import Space
from app.games.star_shield.data.creatures import CREATURES, THREE_RED, TWO_RED, FoeDice
from app.games.star_shield.data.figures import WOLF_VALUE_PER_STRENGTH
from app.games.star_shield.data.foes import FOE_TERMS
from app.games.star_shield.data.heroes import HeroKind
from app.games.star_shield.data.star_cards import Search
from app.games.star_shield.data.things import Thing
from app.games.star_shield.data.threats import GENTLE_SHARE, THREATS, ThreatKind
from app.games.star_shield.queries import clues, legend_track
from app.games.star_shield.state import Creature, Hero, Public, SearchStage, Threat, Wolf
from app.games.star_shield.state.pieces import THREAT_PIECE
from app.text.messages import Term

KEN_DORR_PIECE = "ken-dorr"


class Foe(Struct, frozen=True):
    piece: str
    id: str
    """A key of `FOE_TERMS`."""
    spaces: tuple[Space, ...]
    strength: int
    willpower: int
    dice: FoeDice | None
    """None for a wolf, which does not roll, and whose value depends on the hero."""
    figure: Creature | Threat | Wolf | None

    def strength_against(self, hero: Hero) -> int:
        return self.strength if self.dice else WOLF_VALUE_PER_STRENGTH * hero.strength

    @property
    def term(self) -> Term:
        return FOE_TERMS[self.id]


KEN_DORR_AS_FOE = Foe(
    KEN_DORR_PIECE,
    "ken-dorr",
    (star_cards.KEN_DORR_SPACE,),
    star_cards.KEN_DORR_STRENGTH,
    star_cards.KEN_DORR_WILLPOWER,
    TWO_RED,
    figure=None,
)


def _besides_creatures(public: Public) -> Iterator[Foe]:
    if public.threat and not public.last_foe_beaten:
        yield threat_as_foe(public, public.threat)
    for wolf in public.pack.wild:
        yield Foe(
            wolf.piece, "alpha-wolf" if wolf.alpha else "wolf", (wolf.space,), 0, 1, None, wolf
        )
    if clues.seeking(public) is Search.KEN_DORR:
        yield KEN_DORR_AS_FOE


def creature_as_foe(public: Public, creature: Creature) -> Foe:
    card = CREATURES[creature.kind]
    foe_id = "tower-skral" if creature.on_tower else creature.kind.value
    strength = card.strength
    if creature.on_tower:
        strength = legend_track.legend_two_level(public).tower_strength.of(public.headcount)
    strength += events.BLOODLUST in public.events_in_force
    spaces = (creature.space,)
    return Foe(creature.piece, foe_id, spaces, strength, card.willpower, card.dice, creature)


def threat_as_foe(public: Public, threat: Threat) -> Foe:
    part = THREATS[threat.kind].parts[threat.parts_beaten]
    strength = part.strength.of(public.headcount)
    if public.star and public.star.gentle:
        strength = round(strength * GENTLE_SHARE)
    if threat.kind is ThreatKind.KRAHDER:
        strength += len(public.creatures)
    if public.star and public.star.stage is SearchStage.VARKUR_WON:
        strength += star_cards.VARKUR_STRENGTH
    return Foe(THREAT_PIECE, part.id, threat.spaces, strength, part.willpower, THREE_RED, threat)


def find(public: Public, piece: str) -> Foe | None:
    for creature in public.creatures:
        if creature.piece == piece:
            return creature_as_foe(public, creature)
    return next((foe for foe in _besides_creatures(public) if foe.piece == piece), None)


def in_battle(public: Public) -> Foe:
    foe = public.battle and find(public, public.battle.foe)
    assert foe
    return foe


def shoots(hero: Hero) -> bool:
    return hero.kind is HeroKind.ARCHER or bool(hero.holding(Thing.BOW))


def _within_reach(public: Public, hero: Hero) -> set[Space]:
    return {hero.space, *public.ways[hero.space]} if shoots(hero) else {hero.space}


def reaches(public: Public, hero: Hero, foe: Foe) -> bool:
    return not _within_reach(public, hero).isdisjoint(foe.spaces)


def in_reach(public: Public, hero: Hero) -> list[Foe]:
    near = _within_reach(public, hero)
    creatures = [creature_as_foe(public, each) for each in public.creatures if each.space in near]
    return creatures + [foe for foe in _besides_creatures(public) if near.intersection(foe.spaces)]
