"""SS-27, SS-29, SS-30, SS-46: a fighter's roll, and every way to better it."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from app.engine.decisions import SeatDecision
from app.engine.odds import percent
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.star_shield.data.creatures import DieKind
from app.games.star_shield.data.heroes import HeroKind
from app.games.star_shield.data.things import Item, Thing
from app.games.star_shield.rules import (
    battle,
    belongings,
    common,
    foes,
    horned_falcon,
    odds,
    scoring,
    tasks,
)
from app.games.star_shield.state import Hero, Public, State, Threat, Throw
from app.text.messages import counted, in_words, say


def throw_of(public: Public, seat: Seat) -> Throw:
    return next(throw for throw in battle.this_round(public).throws if throw.seat == seat)


def lead(public: Public) -> int:
    """By how much the heroes are ahead, with the dice that lie in the tray."""
    current = battle.this_round(public)
    return scoring.heroes_value(public, current) - current.foe_strength


def chance(public: Public, gain: int = 0, *rolling: odds.Hand) -> Fraction:
    """To win this round, with `gain` more points. `rolling` is the next fighter's hand."""
    foe = foes.in_battle(public)
    waiting = [hero for hero in battle.fighters(public) if not public.dice_of(hero.seat)]
    hands = [odds.best_hand(hero, foe, hero.willpower) for hero in waiting[len(rolling) :]]
    if not _wizard(public):
        hands = [hand._replace(turns=False) for hand in hands]
    return odds.to_win([*rolling, *hands], odds.foes_hand(public, foe), lead(public) + gain)


def _wizard(public: Public) -> Hero | None:
    """A fighting wizard who has not turned a die in this round."""
    if any(die.turned for die in public.tray):
        return None
    return next((hero for hero in battle.fighters(public) if hero.kind is HeroKind.WIZARD), None)


def _tames_already(public: Public) -> bool:
    return foes.in_battle(public).dice is None and lead(public) >= 0


def beats_already(public: Public) -> bool:
    """Not even the foe's best roll could save it, so nothing is worth using up."""
    hand = odds.foes_hand(public, foes.in_battle(public))
    if not hand.dice:
        return _tames_already(public)
    return lead(public) - hand.dice * max(hand.kind.faces) >= battle.current(public).willpower


class RollWindow(SeatDecision[State], frozen=True):
    """About the dice of `seat`. The horned falcon may fly meanwhile."""

    def choices(self, state: State) -> Iterator[Offer]:
        raise NotImplementedError

    def offers(self, state: State) -> Iterator[Offer]:
        yield from self.choices(state)
        yield from horned_falcon.offers(state)


class Roll(RollWindow, frozen=True):
    def foregone(self, state: State) -> Step[State] | None:
        """A lone fighter has just said to fight on, and need not be asked to roll as well."""
        current = battle.current(state)
        goes_on_alone = current.rounds > 1 and len(current.fighters) == 1
        has_choice = odds.has_black_die(state.heroes[self.seat])
        return RollDice(self.seat) if goes_on_alone and not has_choice else None

    def presumed(self, state: State) -> Step[State]:
        return RollDice(self.seat, black=odds.has_black_die(state.heroes[self.seat]))

    def prompt(self, state: State) -> Prompt:
        player, foe = state.heroes[self.seat].player, foes.in_battle(state).title
        throw = throw_of(state, self.seat)
        advice = "Your best die counts, or your equal dice together." if throw.helm else ""
        if foes.in_battle(state).dice is None and not advice:
            advice = "Add your best die to your strength, and reach the wolf's number."
        if throw.bow_style:
            advice = "You roll one die at a time, and only the last one counts."
        return Prompt(
            say("Your roll, {player}", player=player),
            say(advice or "Add your best die to your strength, and beat the foe's total."),
            say("{player} rolls against {foe}.", player=player, foe=foe),
        )

    def choices(self, state: State) -> Iterator[Offer]:
        hero, foe = state.heroes[self.seat], foes.in_battle(state)
        own, best = (hand(hero, foe, hero.willpower) for hand in (odds.own_hand, odds.best_hand))
        if not _wizard(state):
            own, best = own._replace(turns=False), best._replace(turns=False)
        if best != own:
            step, label = RollDice(self.seat, black=True), say("Roll the black die")
            yield Offer(self.seat, label, step, likeliest=True, odds=chance(state, 0, best))
        label = say("Shoot" if own.bow_style else f"Roll {counted(own.dice, 'die', 'dice')}")
        step = RollDice(self.seat)
        yield Offer(self.seat, label, step, likeliest=best == own, odds=chance(state, 0, own))


class RollDice(Step[State], frozen=True):
    seat: Seat
    black: bool = False

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.heroes[self.seat]
        throw = throw_of(state, self.seat)
        by_bow = throw.bow_style and not self.black
        count = 1 if self.black or by_bow else hero.dice
        kind = DieKind.BLACK if self.black else DieKind.HERO
        score = partial(scoring.score_of_faces, throw)
        matters = partial(_if_kept, state, hero) if by_bow else score
        tumble = common.roll_into_tray(play, kind, count, self.seat, matters)
        faces = in_words(die.face for die in state.tray[-count:])
        play.tell("{player} rolls {faces}.", tumble, player=hero.player, faces=faces)
        play.then(Aim(self.seat) if by_bow else Keep(self.seat))


def _stops_at(public: Public, face: int, dice_left: int) -> bool:
    """Whether a bow does best to keep this die. A wolf's number is known, and `Aim` sees to it."""
    if foes.in_battle(public).dice is None:
        return not dice_left
    return odds.worth_stopping(face, dice_left)


def _if_kept(public: Public, hero: Hero, faces: list[int]) -> int | None:
    """To the stakes, all the faces that a bow would shoot again on are alike."""
    dice_left = hero.dice - len(public.dice_of(hero.seat)) - 1
    return faces[0] if odds.worth_stopping(faces[0], dice_left) else None


class Aim(RollWindow, frozen=True):
    def dice_left(self, public: Public) -> int:
        return public.heroes[self.seat].dice - len(public.dice_of(self.seat))

    def foregone(self, state: State) -> Step[State] | None:
        best_possible = state.tray[-1].face == max(DieKind.HERO.faces) or _tames_already(state)
        return Keep(self.seat) if best_possible or not self.dice_left(state) else None

    def presumed(self, state: State) -> Step[State]:
        stops = _stops_at(state, state.tray[-1].face, self.dice_left(state))
        return Keep(self.seat) if stops else RollDice(self.seat)

    def prompt(self, state: State) -> Prompt:
        player = state.heroes[self.seat].player
        left = counted(self.dice_left(state), "die", "dice")
        return Prompt(
            say("Shoot again, {player}?", player=player),
            say("Only your last die counts. You have {left} left.", left=left),
            say("{player} may shoot again.", player=player),
        )

    def choices(self, state: State) -> Iterator[Offer]:
        face, left = state.tray[-1].face, self.dice_left(state)
        stop = _stops_at(state, face, left)
        label = say("Keep the {face}", face=face)
        yield Offer(self.seat, label, Keep(self.seat), likeliest=stop, odds=chance(state))
        yield Offer(self.seat, say("Shoot again"), RollDice(self.seat), likeliest=not stop)


class Keep(Step[State], frozen=True):
    seat: Seat

    def run(self, play: Play[State]) -> None:
        play.then(OfferTurn(self.seat), Boost(self.seat))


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


class OfferTurn(RollWindow, frozen=True):
    def waits_for(self, state: State) -> tuple[Seat, ...]:
        wizard = _wizard(state)
        return (wizard.seat,) if wizard else ()

    def foregone(self, state: State) -> Step[State] | None:
        helps = _wizard(state) and gains_by_turning(state, self.seat) and not _tames_already(state)
        return None if helps else common.Pass()

    def presumed(self, state: State) -> Step[State]:
        """As the odds assume: the wizard turns only the wizard's own die."""
        is_own = self.waits_for(state) == (self.seat,)
        return common.first_answer(self, state) if is_own else common.Pass()

    def prompt(self, state: State) -> Prompt:
        wizard = state.heroes[self.waits_for(state)[0]].player
        return Prompt(
            say("Turn a die over, {wizard}?", wizard=wizard),
            say("You may turn one die in each round, right after it is rolled."),
            say("{wizard} may turn a die over.", wizard=wizard),
        )

    def choices(self, state: State) -> Iterator[Offer]:
        (wizard,), kind = self.waits_for(state), state.tray[-1].kind
        gains = gains_by_turning(state, self.seat)
        for face, gain in gains.items():
            yield Offer(
                wizard,
                say("Turn the {face} into a {other}", face=face, other=kind.opposite(face)),
                TurnDie(self.seat, face),
                likeliest=face == max(gains, key=gains.__getitem__),
                about=f"It adds {gain}." if gain > 0 else "It pays off with a brew.",
            )
        yield Offer(wizard, say("Leave it"), common.Pass())


class TurnDie(Step[State], frozen=True):
    seat: Seat
    face: int

    def run(self, play: Play[State]) -> None:
        state = play.state
        dice = scoring.counting_dice(state, throw_of(state, self.seat))
        die = next(die for die in dice if die.face == self.face)
        die.face, die.turned = die.kind.opposite(die.face), True
        play.tell("The wizard turns the {old} into a {new}.", old=self.face, new=die.face)


def boosts(public: Public, seat: Seat) -> dict[Item, int]:
    """What the fighter could still use on this roll, and what each would add."""
    hero, throw = public.heroes[seat], throw_of(public, seat)
    found: dict[Item, int] = {}
    brewed = scoring.dice_score(public, replace(throw, brew=True))
    if (gain := brewed - scoring.dice_score(public, throw)) > 0:
        found |= dict.fromkeys(hero.holding(Thing.BREW)[:1], gain)
    if not throw.herb:
        found |= {herb: herb.value for herb in hero.holding(Thing.HERB)}
    if not throw.light and isinstance(foes.in_battle(public).figure, Threat):
        found |= {light: light.value for light in hero.holding(Thing.LIGHT)}
    return found


class Boost(RollWindow, frozen=True):
    def foregone(self, state: State) -> Step[State] | None:
        return None if boosts(state, self.seat) and not beats_already(state) else common.Pass()

    def presumed(self, state: State) -> Step[State]:
        return common.Pass()

    def prompt(self, state: State) -> Prompt:
        player = state.heroes[self.seat].player
        return Prompt(
            say("Add to your roll, {player}?", player=player),
            say("Decide before the next roll. One of each kind can count in a round."),
            say("{player} may add to the roll.", player=player),
        )

    def choices(self, state: State) -> Iterator[Offer]:
        gains = boosts(state, self.seat)
        unaided = chance(state)
        aided = {item: chance(state, gain) for item, gain in gains.items()}
        best = max(gains, key=gains.__getitem__, default=None)
        rescues = best is not None and odds.is_poor(unaided) and 2 * aided[best] >= 1
        yield Offer(
            self.seat,
            say("Add nothing"),
            common.Pass(),
            likeliest=not rescues,
            odds=unaided,
            about=_to_finish_it(state, 0),
        )
        for item, gain in gains.items():
            yield Offer(
                self.seat,
                say("Add {gain} with the {thing}", thing=item.thing.term, gain=gain),
                UseBoost(self.seat, item),
                ask_again=True,
                likeliest=rescues and item == best,
                odds=aided[item],
                about=tasks.caution(state, item) or _to_finish_it(state, gain),
            )


def _to_finish_it(public: Public, gain: int) -> str:
    """A round that is won either way may still differ in whether it ends the battle."""
    if foes.in_battle(public).dice is None:
        return ""
    outright = chance(public, gain + 1 - battle.current(public).willpower)
    return f"{percent(outright)} to defeat it in this round." if outright else ""


class UseBoost(Step[State], frozen=True):
    seat: Seat
    item: Item

    def run(self, play: Play[State]) -> None:
        hero, throw = play.state.heroes[self.seat], throw_of(play.state, self.seat)
        play.tell("{player} uses the {item}.", player=hero.player, item=self.item.term)
        if self.item.thing is Thing.BREW:
            belongings.spend_side(play, hero, self.item)
            throw.brew = True
        else:
            hero.items.remove(self.item)
        if self.item.thing is Thing.HERB:
            throw.herb = self.item.value
        elif self.item.thing is Thing.LIGHT:
            throw.light = self.item.value
