"""Every figure and token on the map, each with what it says when tapped."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice

from msgspec.structs import replace

from app.games.star_shield.data import events, figures, star_cards, threats
from app.games.star_shield.data.board import CASTLE, Space
from app.games.star_shield.data.creatures import CREATURES, CreatureKind
from app.games.star_shield.data.heroes import HERO_BOARDS, ROLE_BY_ID, HeroKind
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
from app.text.messages import Term, counted

FIRE = Term("fire", "flame", "fire")
FEVER = Term("fever", "thermometer-hot", "bad-event")
SHIP = Term("ship", "sailboat", "gold")
BEATEN = Term("beaten creatures", "tombstone")

_CREATURE_REGIONS = [f"creatures-{batch}" for batch in range(BATCHES)]
_TOKEN_REGIONS = [f"tokens-{batch}" for batch in range(BATCHES)]


def on_the_map(view: View) -> dict[str, tuple[Piece, ...]]:
    """By the region that draws them."""
    regions = {
        hero.piece: [_hero(hero.piece, hero.kind, hero.role, hero.space, hero.day_ended)]
        for hero in view.heroes
    }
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


def _capital(name: str) -> str:
    return name[0].upper() + name[1:]


def _count(amount: int) -> str:
    return f"\N{MULTIPLICATION SIGN}{amount}" if amount > 1 else ""


@lru_cache(maxsize=4096)
def _hero(name: str, kind: HeroKind, role: str, space: Space, day_ended: bool) -> Piece:
    board = HERO_BOARDS[kind]
    ended = ", whose day has ended" if day_ended else ""
    return Piece(
        space,
        Term(board.name, tone=kind),
        f"The {board.name.lower()}{ended}. {board.ability}",
        name,
        style="figure resting" if day_ended else "figure",
        portrait=ROLE_BY_ID[role].portrait,
    )


def _figures_of(foe: foes.Foe) -> str:
    assert foe.dice
    name, dice = _capital(foe.term.name), dice_in_words(foe.dice)
    return f"{name}: strength {foe.strength}, willpower {foe.willpower}, {dice}."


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
        facts.append("It never moves, and beating it ends the legend.")
    else:
        reward = CREATURES[kind].reward
        facts.append(f"Beating it pays {reward} in gold or willpower, and moves the Narrator.")
    if has_herb:
        facts.append("It carries the king's herb, and must not reach the castle.")
    tag = "herb" if has_herb else str(foe.strength)
    return Piece(foe.spaces[0], look, " ".join(facts), foe.piece, tag)


def _intruders(view: View) -> Iterator[Piece]:
    """They are seen only while they travel to the castle."""
    for index, kind in enumerate(view.on_shields):
        name = intruder_piece(index)
        yield Piece(CASTLE, kind.term, "", name, style="figure intruder", at=FIELDS[CASTLE].at)


def _threat(view: View) -> Iterator[Piece]:
    threat = view.threat
    if threat is None or view.last_foe_beaten:
        return
    foe = foes.threat_as_foe(view, threat)
    words = f"The threat. {_figures_of(foe)} {_menace(view, threat)}"
    piece = Piece(threat.space, foe.term, words, foe.piece, str(foe.strength))
    if threat.kind is ThreatKind.IRLOK:
        piece = replace(piece, at=BRIDGES[frozenset(threat.spaces)].at)
    yield piece


def _menace(view: View, threat: Threat) -> str:
    """How near the threat is to winning."""
    match threat.kind:
        case ThreatKind.SIEGE_TOWER:
            steps = counted(len(view.creatures), "space")
            return f"It rolls {steps} at sunrise, one for each creature. At the castle it wins."
        case ThreatKind.KRAHDER:
            walks = f"He walks {threats.KRAHDER_STEPS} spaces at sunrise, and wins at the castle."
            return f"Each creature in the land adds 1 to his strength. {walks}"
        case ThreatKind.CATAPULT:
            return f"It fires at each sunrise. At {threats.FATAL_DAMAGE} damage the castle falls."
        case ThreatKind.DARK_TEMPLE:
            return "Creatures that you beat stand up again here at sunrise."
        case ThreatKind.FIRE_SPIRIT:
            left = counted(threat.fire_supply, "fire token")
            return f"{left} left. Each sunrise needs {view.headcount}, or you lose."
        case ThreatKind.IRLOK:
            ends = " or ".join(map(str, threat.spaces))
            return f"Fight him from {ends}. Bridges destroyed: {view.broken_bridges} of 3."


def _wolves(view: View) -> Iterator[Piece]:
    pack = view.pack
    for wolf in pack.wolves:
        look = figures.ALPHA if wolf.alpha else figures.WOLF
        if pack.strength is None:
            taming = "tames the whole pack" if wolf.alpha else "sends it away"
            words = (
                f"A wild {look.name}. It moves whenever a hero reaches hour {pack.hour}. A roll "
                f"of {figures.WOLF_VALUE_PER_STRENGTH - 1} times your strength {taming}, so a weak "
                "hero does best."
            )
            tag = "alpha" if wolf.alpha else ""
            yield Piece(wolf.space, replace(look, tone="wolf"), words, wolf.piece, tag)
        else:
            words = f"A tamed wolf. It adds {pack.strength} to a battle on its space."
            tag = f"+{pack.strength}"
            yield Piece(wolf.space, replace(look, tone="friend"), words, wolf.piece, tag)


@lru_cache(maxsize=1024)
def _friend(space: Space, who: Term, words: str, name: str = "", tag: str = "") -> Piece:
    return Piece(space, replace(who, tone="friend"), words, name, tag)


def _folk(view: View) -> Iterator[Piece]:
    for space in sorted(set(view.farmers)):
        words = "A farmer. Lead him to the castle, past no creature, for one more golden shield."
        yield _friend(space, figures.FARMER, words, tag=_count(view.farmers.count(space)))
    if view.witch is not None:
        yield _friend(view.witch, figures.WITCH, "The witch. She sells her brew here.", "witch")
    if view.prince is not None and view.star:
        yield _friend(view.prince, figures.PRINCE, "The prince. Lead him to the castle.", "prince")
    elif view.prince is not None:
        words = f"Prince Thorald. He adds {figures.PRINCES_STRENGTH} to a battle on his space."
        yield _friend(view.prince, figures.PRINCE, words, "prince", f"+{figures.PRINCES_STRENGTH}")

    seeking = clues.seeking(view)
    if seeking is Search.MERRIK:
        price = f"{star_cards.MERRIK_GOLD} gold or {star_cards.MERRIK_WILLPOWER} willpower"
        words = f"Merrik. He tells you where the Star Shield is, for {price}."
        yield _friend(star_cards.MERRIK_SPACE, figures.MERRIK, words)
    if seeking is Search.KEN_DORR:
        foe = foes.KEN_DORR_AS_FOE
        words = f"{_figures_of(foe)} Beat him to learn where the Star Shield is."
        yield Piece(star_cards.KEN_DORR_SPACE, foe.term, words, foe.piece, str(foe.strength))


def _tokens(view: View) -> Iterator[Piece]:
    for space in view.fires:
        words = f"Fire. Entering costs {threats.FIRE_LOSS} willpower, and puts it out."
        yield Piece(space, FIRE, words)
    for space in view.star.fever if view.star else ():
        yield Piece(space, FEVER, "Fever. Lead the witch here to cure it.", style="token")
    if events.CARAVAN in view.events_in_force:
        ship = events.EVENTS[events.CARAVAN]
        yield Piece(events.CARAVAN_SPACE, SHIP, f"{ship.title}. {ship.text}", style="token")
    if view.threat and (fallen := view.threat.lying):
        words = f"Lying at the temple until sunrise: {', '.join(fallen)}."
        yield Piece(
            view.threat.space,
            fallen[0].term,
            words,
            tag=_count(len(fallen)),
            style="figure resting",
        )
    yield from _on_the_ground(tuple(view.ground))
    if view.creatures_beaten:
        words = f"{counted(view.creatures_beaten, 'creature')} beaten so far."
        yield Piece(DEFEATED, BEATEN, words, tag=str(view.creatures_beaten), style="token")


@lru_cache(maxsize=1024)
def _on_the_ground(ground: tuple[Lying, ...]) -> tuple[Piece, ...]:
    return tuple(_heap(lying, count) for lying, count in sorted(Counter(ground).items()))


def _heap(lying: Lying, count: int) -> Piece:
    item = lying.item
    words = f"{_capital(item.term.name)}. {item.thing.token.about}"
    style = "token face-down" if item.face_down else "token"
    return Piece(lying.space, item.term, words, tag=_count(count) or tag_of(item), style=style)
