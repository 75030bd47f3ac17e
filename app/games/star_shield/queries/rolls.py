"""SS-27 to SS-30, SS-65: how a battle round stands, and what could better a roll."""

from fractions import Fraction

from msgspec.structs import replace

from app.engine.seats import Seat
from app.games.star_shield.data.heroes import HeroKind
from app.games.star_shield.data.things import Item, Thing
from app.games.star_shield.queries import combat, foes, odds, scoring
from app.games.star_shield.state import Hero, Public, Threat, Throw


def throw_of(public: Public, seat: Seat) -> Throw:
    return next(throw for throw in combat.this_round(public).throws if throw.seat == seat)


def lead(public: Public) -> int:
    """By how much the heroes are ahead, with the dice that lie in the tray."""
    current = combat.this_round(public)
    return scoring.heroes_value(public, current) - current.foe_strength


def chance(public: Public, gain: int = 0, *rolling: odds.Hand) -> Fraction:
    """To win this round, with `gain` more points. `rolling` is the next fighter's hand."""
    foe = foes.in_battle(public)
    waiting = [hero for hero in combat.fighters(public) if not public.dice_of(hero.seat)]
    hands = [odds.best_hand(hero, foe, hero.willpower) for hero in waiting[len(rolling) :]]
    if not wizard(public):
        hands = [hand._replace(turns=False) for hand in hands]
    return odds.to_win([*rolling, *hands], odds.foes_hand(public, foe), lead(public) + gain)


def wizard(public: Public) -> Hero | None:
    """A fighting wizard who has not turned a die in this round."""
    if any(die.turned for die in public.tray):
        return None
    return next((hero for hero in combat.fighters(public) if hero.kind is HeroKind.WIZARD), None)


def tames_already(public: Public) -> bool:
    return foes.in_battle(public).dice is None and lead(public) >= 0


def beats_already(public: Public) -> bool:
    """Not even the foe's best roll could save it, so nothing is worth using up."""
    hand = odds.foes_hand(public, foes.in_battle(public))
    if not hand.dice:
        return tames_already(public)
    return lead(public) - hand.dice * max(hand.kind.faces) >= combat.current(public).willpower


def stops_at(public: Public, face: int, dice_left: int) -> bool:
    """Whether a bow does best to keep this die. A wolf's number is known, and `Aim` sees to it."""
    if foes.in_battle(public).dice is None:
        return not dice_left
    return odds.worth_stopping(face, dice_left)


def gains_by_turning(public: Public, seat: Seat) -> dict[int, int]:
    """For each face that is worth turning over, what it adds: at once, or else with a brew."""
    throw = throw_of(public, seat)
    dice = scoring.counting_dice(public, throw)
    ways = [throw, *(replace(throw, brew=True) for _ in public.heroes[seat].holding(Thing.BREW))]
    faces, gains = [die.face for die in dice], {}
    for index, die in enumerate(dice):
        turned = [*faces[:index], die.kind.opposite(die.face), *faces[index + 1 :]]
        more = [scoring.score_of_faces(w, turned) - scoring.score_of_faces(w, faces) for w in ways]
        if max(more) > 0:
            gains[die.face] = more[0]
    return gains


def face_to_turn(public: Public, seat: Seat) -> int | None:
    """The wizard's best. A gain of 1 is passed up while a hero with one die has yet to roll."""
    gains = gains_by_turning(public, seat)
    to_roll = (each for each in combat.fighters(public) if not public.dice_of(each.seat))
    least = 2 if any(each.dice == 1 for each in to_roll) else 1
    best = max(gains, key=gains.__getitem__)
    return best if gains[best] >= least else None


def chance_to_finish(public: Public, gain: int = 0) -> Fraction:
    """Winning the round by the foe's whole willpower ends the battle."""
    return chance(public, gain + 1 - combat.current(public).willpower)


def boosts(public: Public, seat: Seat) -> dict[Item, int]:
    """What the fighter could still use on this roll, and what each would add."""
    hero, throw = public.heroes[seat], throw_of(public, seat)
    found: dict[Item, int] = {}
    if brews := hero.holding(Thing.BREW):
        brewed = scoring.dice_score(public, replace(throw, brew=True))
        if (gain := brewed - scoring.dice_score(public, throw)) > 0:
            found[brews[0]] = gain
    if not throw.herb:
        found |= {herb: herb.value for herb in hero.holding(Thing.HERB)}
    lights = hero.holding(Thing.LIGHT)
    if lights and not throw.light and isinstance(foes.in_battle(public).figure, Threat):
        found |= {light: light.value for light in lights}
    return found


def falconer(public: Public) -> Hero | None:
    """Who could have the horned falcon take a die from the foe."""
    for hero in public.heroes:
        if hero.ready(Thing.HORNED_FALCON) and not hero.day_ended:
            return hero if odds.foes_hand(public, foes.in_battle(public)).dice > 1 else None
    return None
