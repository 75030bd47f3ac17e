"""The dice on show, and how each total of a battle round is reached."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from app.games.star_shield.data.creatures import DieKind
from app.games.star_shield.data.figures import PRINCE, WOLF
from app.games.star_shield.data.foes import FOE_TERMS
from app.games.star_shield.data.heroes import ROLE_BY_ID
from app.games.star_shield.data.things import Thing
from app.games.star_shield.display.scenery.geometry import FIELDS, WIDTH
from app.games.star_shield.queries import scoring
from app.games.star_shield.state import Die, Round, Throw
from app.games.star_shield.view import View
from app.text.messages import Term, Text, noun, say

WOLVES = Term(noun("Wolves"), WOLF.icon, "friend")
THORALD = Term(noun("Prince"), PRINCE.icon, "friend")


class ShownDie(Struct, frozen=True):
    number: int
    kind: DieKind
    face: int
    turned: bool
    counts: bool


class Bonus(Struct, frozen=True):
    icon: str
    sign: str
    explanation: Text


class Fighter(Struct, frozen=True):
    who: Term
    strength: int
    portrait: str = ""


class Roll(Struct, frozen=True):
    total: int | None
    """None while the foe's dice are still to come."""
    dice: tuple[ShownDie, ...] = ()
    bonuses: tuple[Bonus, ...] = ()


class Row(Struct, frozen=True):
    """Two regions, since the fighter stays the same from roll to roll."""

    fighter: Fighter | None = None
    roll: Roll | None = None


class Score(Struct, frozen=True):
    heroes: int
    foe: int | None
    """None until it has rolled."""
    foe_name: Text
    willpower: int | None
    """What the foe has left, while the battle lasts."""
    over: bool
    aside: bool
    """The battle is where the tray usually lies."""


def loose_dice(view: View) -> tuple[ShownDie, ...]:
    """Those that were rolled outside a battle."""
    return () if view.round else _shown(view, view.tray, view.tray)


def score(view: View) -> Score | None:
    current = view.round
    if current is None:
        return None
    taming = _is_taming(view)
    return Score(
        scoring.heroes_value(view, current),
        _foes_total(view, current),
        FOE_TERMS[current.foe].name,
        willpower=view.battle.willpower if view.battle and not taming else None,
        over=view.battle is None,
        aside=FIELDS[view.heroes[current.throws[0].seat].space].at.x > WIDTH * 0.6,
    )


def _is_taming(view: View) -> bool:
    return bool(view.battle and view.battle.foe in (wolf.piece for wolf in view.pack.wolves))


def _foes_total(view: View, current: Round) -> int | None:
    return scoring.foes_value(view, current) if current.settled or _is_taming(view) else None


def rows(view: View) -> list[Row]:
    """A place for each hero, one for the allies, and the last for the foe."""
    listed = [Row()] * (view.headcount + 2)
    if current := view.round:
        listed[: len(current.throws)] = [_hero(view, throw) for throw in current.throws]
        if current.allies:
            allies = Fighter(WOLVES if view.star else THORALD, current.allies)
            listed[-2] = Row(allies, Roll(current.allies))
        listed[-1] = _foe(view, current)
    return listed


def _shown(view: View, dice: Sequence[Die], counting: Sequence[Die]) -> tuple[ShownDie, ...]:
    # By identity, since two dice that show the same face are equal.
    return tuple(
        ShownDie(number, die.kind, die.face, die.turned, any(die is each for each in counting))
        for number, die in enumerate(view.tray)
        if any(die is each for each in dice)
    )


def _scoring(dice: Sequence[Die], sums_equals: bool) -> list[Die]:
    equals = [[other for other in dice if other.face == die.face] for die in dice]
    choices = equals if sums_equals else [[die] for die in dice]
    return max(choices, key=lambda chosen: sum(die.face for die in chosen), default=[])


def _hero(view: View, throw: Throw) -> Row:
    hero = view.heroes[throw.seat]
    counting = _scoring(scoring.counting_dice(view, throw), throw.helm and not throw.brew)
    portrait = ROLE_BY_ID[hero.role].portrait
    return Row(
        Fighter(Term(hero.board.title, tone=hero.kind), throw.strength, portrait),
        Roll(
            scoring.fighters_value(view, throw),
            _shown(view, view.dice_of(throw.seat), counting),
            tuple(_bonuses(throw, helm_helps=len(counting) > 1)),
        ),
    )


def _bonuses(throw: Throw, helm_helps: bool) -> Iterator[Bonus]:
    if helm_helps:
        yield Bonus(Thing.HELM.token.icon, "", say("The helm adds up equal dice."))
    if throw.brew:
        yield Bonus(
            Thing.BREW.token.icon, "\N{MULTIPLICATION SIGN}2", say("The brew doubles the die.")
        )
    for thing, value in ((Thing.HERB, throw.herb), (Thing.LIGHT, throw.light)):
        if value:
            adds = say("The {thing} adds {value}.", thing=thing.token.name, value=value)
            yield Bonus(thing.token.icon, f"+{value}", adds)


def _foe(view: View, current: Round) -> Row:
    dice, foe = view.dice_of(None), FOE_TERMS[current.foe]
    return Row(
        Fighter(Term(foe.name, foe.icon), current.foe_strength),
        Roll(_foes_total(view, current), _shown(view, dice, _scoring(dice, sums_equals=True))),
    )
