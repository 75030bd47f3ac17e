"""Every figure and token on the map, each with what it says when tapped."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, islice

from msgspec.structs import replace

from app.games.star_shield.data import events, figures, star_cards, things, threats
from app.games.star_shield.data.board import CASTLE, Space
from app.games.star_shield.data.creatures import CREATURES, CreatureKind
from app.games.star_shield.data.heroes import ROLE_BY_ID, HeroKind, board_of
from app.games.star_shield.data.star_cards import Search
from app.games.star_shield.data.threats import ThreatKind
from app.games.star_shield.display.faces import dice_in_words
from app.games.star_shield.display.layout import Piece, arranged
from app.games.star_shield.display.scenery import BATCHES, DEFEATED
from app.games.star_shield.display.scenery.geometry import BRIDGES, FIELDS
from app.games.star_shield.display.sheets import tag_of
from app.games.star_shield.queries import clues, foes
from app.games.star_shield.state import Creature, Lying, Threat
from app.games.star_shield.state.pieces import intruder_piece
from app.games.star_shield.view import View
from app.text.messages import (
    Term,
    Text,
    Verbatim,
    any_of,
    commas,
    noun,
    plural,
    say,
    say_in,
    sentences,
    signed,
)

FIRE = Term(noun("fire"), "flame", "fire")
FEVER = Term(noun("fever"), "thermometer-hot", "bad-event")
SHIP = Term(noun("ship"), "sailboat", "gold")
BEATEN = Term(noun("beaten creatures"), "tombstone")

_ABOUT_FIRE = say(
    "Fire. Entering costs {loss}, and puts it out.", loss=things.willpower(threats.FIRE_LOSS).name
)
_CREATURE_REGIONS = [f"creatures-{batch}" for batch in range(BATCHES)]
_TOKEN_REGIONS = [f"tokens-{batch}" for batch in range(BATCHES)]


def heroes(view: View) -> tuple[Piece, ...]:
    return tuple(
        [
            _hero(hero.piece, hero.kind, hero.role, hero.space, hero.day_ended)
            for hero in view.heroes
        ]
    )


def on_the_map(view: View, heroes: tuple[Piece, ...]) -> dict[str, tuple[Piece, ...]]:
    """By the region that draws them."""
    regions = {hero.name: [hero] for hero in heroes}
    regions |= {name: [] for name in _CREATURE_REGIONS}
    for creature in view.creatures:
        regions[_CREATURE_REGIONS[creature.id % BATCHES]].append(_creature(view, creature))
    regions |= {
        "intruders": list(_intruders(view)),
        "threat": list(_threat(view)),
        "wolves": list(_wolves(view)),
        "folk": list(_folk(view)),
    }
    regions |= {name: [] for name in _TOKEN_REGIONS}
    for token in _tokens(view):
        regions[_TOKEN_REGIONS[token.space % BATCHES]].append(token)
    placed = iter(arranged(chain(*regions.values())))
    return {name: tuple(islice(placed, len(pieces))) for name, pieces in regions.items()}


def _count(amount: int) -> Verbatim | None:
    return Verbatim(f"\N{MULTIPLICATION SIGN}{amount}") if amount > 1 else None


@lru_cache(maxsize=4096)
def _hero(name: str, kind: HeroKind, role: str, space: Space, day_ended: bool) -> Piece:
    board = board_of(kind, role)
    if day_ended:
        who = say("The {hero}, whose day has ended.", hero=board.name)
    else:
        who = say("The {hero}.", hero=board.name)
    return Piece(
        space,
        Term(board.title, tone=kind),
        sentences(who, board.ability),
        name,
        style="figure resting" if day_ended else "figure",
        portrait=ROLE_BY_ID[role].portrait,
    )


def _figures_of(foe: foes.Foe) -> Text:
    assert foe.dice
    return say(
        "{Foe}: strength {strength}, willpower {willpower}, {dice}.",
        foe=foe.term.name,
        strength=foe.strength,
        willpower=foe.willpower,
        dice=dice_in_words(foe.dice),
    )


def _creature(view: View, creature: Creature) -> Piece:
    foe = foes.creature_as_foe(view, creature)
    return _creature_piece(
        replace(foe, figure=None), creature.kind, creature.on_tower, creature.has_herb
    )


@lru_cache(maxsize=4096)
def _creature_piece(foe: foes.Foe, kind: CreatureKind, on_tower: bool, has_herb: bool) -> Piece:
    look, facts = kind.term, [_figures_of(foe)]
    if on_tower:
        look = Term(foe.term.name, "stone-tower", "threat")
        facts.append(say("It never moves, and beating it ends the legend."))
    else:
        reward = CREATURES[kind].reward
        facts.append(
            say(
                "Beating it pays {reward} in gold or willpower, and moves the Narrator.",
                reward=reward,
            )
        )
    if has_herb:
        facts.append(say("It carries the king's herb, and must not reach the castle."))
    tag: Text = say_in("tag on a piece", "herb") if has_herb else foe.strength
    style = "figure great" if on_tower else "figure"
    return Piece(foe.spaces[0], look, sentences(*facts), foe.piece, tag, style, drawing=foe.id)


def _intruders(view: View) -> Iterator[Piece]:
    """They are seen only while they travel to the castle."""
    for index, kind in enumerate(view.on_shields):
        yield _intruder(index, kind)


@cache
def _intruder(index: int, kind: CreatureKind) -> Piece:
    name = intruder_piece(index)
    piece = Piece(CASTLE, kind.term, None, name, style="figure intruder", drawing=kind.value)
    return replace(piece, at=FIELDS[CASTLE].at)


def _threat(view: View) -> Iterator[Piece]:
    threat = view.threat
    if threat and not view.last_foe_beaten:
        foe = replace(foes.threat_as_foe(view, threat), figure=None)
        yield _threat_piece(foe, threat.kind, _menace(view, threat))


@lru_cache(maxsize=1024)
def _threat_piece(foe: foes.Foe, kind: ThreatKind, menace: Text) -> Piece:
    words = sentences(say("The threat."), _figures_of(foe), menace)
    piece = Piece(
        foe.spaces[0], foe.term, words, foe.piece, foe.strength, "figure great", drawing=kind.value
    )
    if kind is ThreatKind.IRLOK:
        return replace(piece, at=BRIDGES[frozenset(foe.spaces)].at)
    return piece


def _menace(view: View, threat: Threat) -> Text:
    """How near the threat is to winning."""
    match threat.kind:
        case ThreatKind.SIEGE_TOWER:
            return plural(
                "It rolls {n} space at sunrise, one for each creature. At the castle it wins.",
                "It rolls {n} spaces at sunrise, one for each creature. At the castle it wins.",
                len(view.creatures),
            )
        case ThreatKind.KRAHDER:
            return plural(
                "Each creature in the land adds 1 to his strength. He walks {n} space at "
                "sunrise, and wins at the castle.",
                "Each creature in the land adds 1 to his strength. He walks {n} spaces at "
                "sunrise, and wins at the castle.",
                threats.KRAHDER_STEPS,
            )
        case ThreatKind.CATAPULT:
            return say(
                "It fires at each sunrise. At {fatal} damage the castle falls.",
                fatal=threats.FATAL_DAMAGE,
            )
        case ThreatKind.DARK_TEMPLE:
            return say("Creatures that you beat stand up again here at sunrise.")
        case ThreatKind.FIRE_SPIRIT:
            return plural(
                "{n} fire token left. Each sunrise needs {needed}, or you lose.",
                "{n} fire tokens left. Each sunrise needs {needed}, or you lose.",
                threat.fire_supply,
                needed=view.headcount,
            )
        case ThreatKind.IRLOK:
            return say(
                "Fight him from {spaces}. Bridges destroyed: {broken} of 3.",
                spaces=any_of(threat.spaces),
                broken=view.broken_bridges,
            )


def _about_a_wild_wolf(alpha: bool, hour: int) -> Text:
    times = figures.WOLF_VALUE_PER_STRENGTH - 1
    moves = say("It moves whenever a hero reaches hour {hour}.", hour=hour)
    if alpha:
        taming = say(
            "A roll of {times} times your strength tames the whole pack, so a weak hero does best.",
            times=times,
        )
        return sentences(say("A wild alpha wolf."), moves, taming)
    driving_off = say(
        "A roll of {times} times your strength sends it away, so a weak hero does best.",
        times=times,
    )
    return sentences(say("A wild wolf."), moves, driving_off)


@lru_cache(maxsize=1024)
def _wild_wolf(name: str, alpha: bool, space: Space, hour: int) -> Piece:
    look = replace(figures.ALPHA if alpha else figures.WOLF, tone="wolf")
    tag = say_in("tag on a piece", "alpha") if alpha else None
    words = _about_a_wild_wolf(alpha, hour)
    return Piece(space, look, words, name, tag, drawing="alpha-wolf" if alpha else "wolf")


def _wolves(view: View) -> Iterator[Piece]:
    pack = view.pack
    for wolf in pack.wolves:
        if pack.strength is None:
            yield _wild_wolf(wolf.piece, wolf.alpha, wolf.space, pack.hour or 0)
        else:
            look = figures.ALPHA if wolf.alpha else figures.WOLF
            words = say(
                "A tamed wolf. It adds {strength} to a battle on its space.", strength=pack.strength
            )
            yield _friend(wolf.space, look, "tame-wolf", words, wolf.piece, signed(pack.strength))


@lru_cache(maxsize=1024)
def _friend(
    space: Space, who: Term, drawing: str, words: Text, name: str = "", tag: Text | None = None
) -> Piece:
    return Piece(space, replace(who, tone="friend"), words, name, tag, drawing=drawing)


def _folk(view: View) -> Iterator[Piece]:
    for space in sorted(set(view.farmers)):
        words = say(
            "A farmer. Lead him to the castle, past no creature, for one more golden shield."
        )
        yield _friend(space, figures.FARMER, "farmer", words, tag=_count(view.farmers.count(space)))
    if view.witch is not None:
        yield _friend(
            view.witch, figures.WITCH, "witch", say("The witch. She sells her brew here."), "witch"
        )
    if view.prince is not None and view.star:
        yield _friend(
            view.prince,
            figures.PRINCE,
            "prince",
            say("The prince. Lead him to the castle."),
            "prince",
        )
    elif view.prince is not None:
        words = say(
            "Prince Thorald. He adds {strength} to a battle on his space.",
            strength=figures.PRINCES_STRENGTH,
        )
        yield _friend(
            view.prince, figures.PRINCE, "prince", words, "prince", signed(figures.PRINCES_STRENGTH)
        )

    seeking = clues.seeking(view)
    if seeking is Search.MERRIK:
        words = say(
            "Merrik. He tells you where the Star Shield is, for {gold} or {willpower}.",
            gold=things.gold(star_cards.MERRIK_GOLD).name,
            willpower=things.willpower(star_cards.MERRIK_WILLPOWER).name,
        )
        yield _friend(star_cards.MERRIK_SPACE, figures.MERRIK, "merrik", words)
    if seeking is Search.KEN_DORR:
        foe = foes.KEN_DORR_AS_FOE
        facts = sentences(_figures_of(foe), say("Beat him to learn where the Star Shield is."))
        yield Piece(
            star_cards.KEN_DORR_SPACE, foe.term, facts, foe.piece, foe.strength, drawing=foe.id
        )


def _tokens(view: View) -> Iterator[Piece]:
    for space in view.fires:
        yield Piece(space, FIRE, _ABOUT_FIRE, drawing="fire")
    for space in view.star.fever if view.star else ():
        yield Piece(space, FEVER, say("Fever. Lead the witch here to cure it."), style="token")
    if events.CARAVAN in view.events_in_force:
        ship = events.EVENTS[events.CARAVAN]
        words = say("{Thing}. {about}", thing=ship.title, about=ship.text)
        yield Piece(events.CARAVAN_SPACE, SHIP, words, style="token")
    if view.threat and (fallen := view.threat.lying):
        names = commas(kind.term.name for kind in fallen)
        words = say("Lying at the temple until sunrise: {creatures}.", creatures=names)
        yield Piece(
            view.threat.space,
            fallen[0].term,
            words,
            tag=_count(len(fallen)),
            style="figure resting",
        )
    yield from _on_the_ground(tuple(view.ground))
    if view.creatures_beaten:
        words = plural(
            "{n} creature beaten so far.", "{n} creatures beaten so far.", view.creatures_beaten
        )
        yield Piece(DEFEATED, BEATEN, words, tag=view.creatures_beaten, style="token")


@lru_cache(maxsize=1024)
def _on_the_ground(ground: tuple[Lying, ...]) -> tuple[Piece, ...]:
    return tuple(_heap(lying, count) for lying, count in sorted(Counter(ground).items()))


def _heap(lying: Lying, count: int) -> Piece:
    item = lying.item
    words = say("{Thing}. {about}", thing=item.term.name, about=item.thing.token.about)
    style = "token face-down" if item.face_down else "token"
    return Piece(lying.space, item.term, words, tag=_count(count) or tag_of(item), style=style)
