"""A battle on the stage: both sides, how each total is reached, and the verdict."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from app.games.star_shield.data.figures import PRINCE, WOLF
from app.games.star_shield.data.foes import FOE_TERMS
from app.games.star_shield.data.things import Thing
from app.games.star_shield.data.threats import THREATS
from app.games.star_shield.display import tray
from app.games.star_shield.queries import allies, combat, foes, scoring
from app.games.star_shield.state import Die, Hero, Round, Throw
from app.games.star_shield.view import View
from app.text.messages import Term, Text, noun, say

WOLVES = Term(noun("Wolves"), WOLF.icon, "friend")
THORALD = Term(noun("Prince"), PRINCE.icon, "friend")

_THREAT_OF_PART = {part.id: kind for kind, card in THREATS.items() for part in card.parts}
_WILD_WOLVES = ("wolf", "alpha-wolf")


class Bonus(Struct, frozen=True):
    icon: str
    explanation: Text
    adds: int = 0
    """0 if it changes what the dice count."""


class Roll(Struct, frozen=True):
    dice: tuple[tray.ShownDie, ...]
    score: int


_NO_DICE = Roll((), 0)


class Fighter(Struct, frozen=True):
    who: Term
    role: str
    strength: int
    roll: Roll
    bonuses: tuple[Bonus, ...]


class Helpers(Struct, frozen=True):
    who: Term
    drawing: str
    strength: int


class Party(Struct, frozen=True):
    fighters: tuple[Fighter, ...]
    helpers: Helpers | None
    total: int


class Opponent(Struct, frozen=True):
    who: Term
    drawing: str
    great: bool
    strength: int
    roll: Roll | None
    """None while its dice are still to come."""
    total: int
    willpower: int | None
    """What it has left, while the battle lasts."""


class Verdict(Struct, frozen=True):
    words: Text
    outcome: str


class Fight(Struct, frozen=True):
    party: Party
    foe: Opponent
    verdict: Verdict | None
    over: bool


def fight(view: View) -> Fight | None:
    current = view.round
    if current is None:
        return _face_off(view)
    fighters = tuple(_fighter(view, throw) for throw in current.throws)
    party = Party(fighters, _helpers(view, current.allies), scoring.heroes_value(view, current))
    foe = _opponent(view, current.foe, current.foe_strength, _foes_roll(view, current))
    verdict = _verdict(current, party.total - foe.total) if current.settled else None
    return Fight(party, foe, verdict, over=view.battle is None)


def _face_off(view: View) -> Fight | None:
    """The sides between rolls. Any dice in the tray are not this battle's."""
    foe = view.battle and foes.find(view, view.battle.foe)
    if not foe:
        return None
    fighters = tuple(
        Fighter(_term(hero), hero.role, hero.battle_strength, _NO_DICE, ())
        for hero in combat.fighters(view)
    )
    help_at_hand = allies.strength_on(view, foe.spaces)
    total = help_at_hand + sum(fighter.strength for fighter in fighters)
    party = Party(fighters, _helpers(view, help_at_hand), total)
    roll = None if foe.dice else _NO_DICE
    return Fight(party, _opponent(view, foe.id, foe.strength_against(view.hero), roll), None, False)


def _verdict(current: Round, lead: int) -> Verdict:
    is_wolf = current.foe in _WILD_WOLVES
    if current.decisive and is_wolf:
        return Verdict(say("Tamed!") if current.foe == "alpha-wolf" else say("Driven off!"), "won")
    if current.decisive:
        return Verdict(say("Defeated!"), "won")
    if is_wolf:
        return Verdict(say("Not enough"), "lost")
    if lead > 0:
        return Verdict(say("Round won by {lead}", lead=lead), "won")
    if lead < 0:
        return Verdict(say("Round lost by {lead}", lead=-lead), "lost")
    return Verdict(say("A tie"), "")


def _helpers(view: View, strength: int) -> Helpers | None:
    who, drawing = (WOLVES, "tame-wolf") if view.star else (THORALD, "prince")
    return Helpers(who, drawing, strength) if strength else None


def _term(hero: Hero) -> Term:
    return Term(hero.board.title, tone=hero.kind)


def _scoring(dice: Sequence[Die], sums_equals: bool) -> list[Die]:
    equals = [[other for other in dice if other.face == die.face] for die in dice]
    choices = equals if sums_equals else [[die] for die in dice]
    return max(choices, key=lambda chosen: sum(die.face for die in chosen), default=[])


def _fighter(view: View, throw: Throw) -> Fighter:
    hero = view.heroes[throw.seat]
    counting = _scoring(scoring.counting_dice(view, throw), throw.helm and not throw.brew)
    return Fighter(
        _term(hero),
        hero.role,
        throw.strength,
        Roll(tray.shown(view, view.dice_of(throw.seat), counting), scoring.dice_score(view, throw)),
        tuple(_bonuses(throw, helm_helps=len(counting) > 1)),
    )


def _bonuses(throw: Throw, helm_helps: bool) -> Iterator[Bonus]:
    if helm_helps:
        yield Bonus(Thing.HELM.token.icon, say("The helm adds up equal dice."))
    if throw.brew:
        yield Bonus(Thing.BREW.token.icon, say("The brew doubles the die."))
    for thing, value in ((Thing.HERB, throw.herb), (Thing.LIGHT, throw.light)):
        if value:
            adds = say("The {thing} adds {value}.", thing=thing.token.name, value=value)
            yield Bonus(thing.token.icon, adds, value)


def _foes_roll(view: View, current: Round) -> Roll | None:
    if current.foe in _WILD_WOLVES:
        return _NO_DICE
    if not current.settled:
        return None
    dice = view.dice_of(None)
    shown = tray.shown(view, dice, _scoring(dice, sums_equals=True))
    return Roll(shown, scoring.foes_dice_score(view))


def _opponent(view: View, foe: str, strength: int, roll: Roll | None) -> Opponent:
    threat = _THREAT_OF_PART.get(foe)
    return Opponent(
        FOE_TERMS[foe],
        threat.value if threat else foe,
        great=threat is not None or foe == "tower-skral",
        strength=strength,
        roll=roll,
        total=strength + (roll.score if roll else 0),
        willpower=view.battle.willpower if view.battle and foe not in _WILD_WOLVES else None,
    )
