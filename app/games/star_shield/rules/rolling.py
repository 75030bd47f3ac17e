"""SS-27, SS-29, SS-30, SS-46: a fighter's roll, and every way to better it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from app.engine.decisions import SeatDecision
from app.engine.odds import percent
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.star_shield.data.creatures import DieKind
from app.games.star_shield.data.things import Item, Thing
from app.games.star_shield.queries import cautions, combat, foes, odds, rolls, scoring
from app.games.star_shield.rules import belongings, common, horned_falcon
from app.games.star_shield.state import Hero, Public, State, Throw
from app.text.messages import Message, Text, all_of, plural, say


class RollWindow(SeatDecision[State], frozen=True):
    """About the dice of `seat`. The horned falcon may fly meanwhile."""

    def choices(self, state: State) -> Iterator[Offer]:
        raise NotImplementedError

    def offers(self, state: State) -> Iterator[Offer]:
        yield from self.choices(state)
        yield from horned_falcon.offers(state)


def _how_it_counts(throw: Throw, foe: foes.Foe) -> Text:
    if throw.bow_style:
        return say("You roll one die at a time, and only the last one counts.")
    if throw.helm:
        return say("Your best die counts, or your equal dice together.")
    if foe.dice is None:
        return say("Add your best die to your strength, and reach the wolf's number.")
    return say("Add your best die to your strength, and beat the foe's total.")


class Roll(RollWindow, frozen=True):
    def foregone(self, state: State) -> Step[State] | None:
        """A fighter who has just said to fight need not be asked to roll as well."""
        current = combat.current(state)
        goes_on_alone = current.rounds > 1 and len(current.fighters) == 1
        has_choice = odds.has_black_die(state.heroes[self.seat])
        at_once = current.charging or goes_on_alone
        return RollDice(self.seat) if at_once and not has_choice else None

    def presumed(self, state: State) -> Step[State]:
        return RollDice(self.seat, black=odds.has_black_die(state.heroes[self.seat]))

    def prompt(self, state: State) -> Prompt:
        player, foe = state.heroes[self.seat].player, foes.in_battle(state)
        return Prompt(
            say("Your roll, {player}", player=player),
            _how_it_counts(rolls.throw_of(state, self.seat), foe),
            say("{player} rolls against the {foe}.", player=player, foe=foe.term),
        )

    def choices(self, state: State) -> Iterator[Offer]:
        hero, foe = state.heroes[self.seat], foes.in_battle(state)
        own, best = (hand(hero, foe, hero.willpower) for hand in (odds.own_hand, odds.best_hand))
        if not rolls.wizard(state):
            own, best = own._replace(turns=False), best._replace(turns=False)
        if best != own:
            step, label = RollDice(self.seat, black=True), say("Roll the black die")
            yield Offer(
                self.seat, label, step, likeliest=True, dice=1, odds=rolls.chance(state, 0, best)
            )
        label = say("Shoot") if own.bow_style else plural("Roll {n} die", "Roll {n} dice", own.dice)
        step, dice = RollDice(self.seat), 1 if own.bow_style else own.dice
        yield Offer(
            self.seat,
            label,
            step,
            likeliest=best == own,
            dice=dice,
            odds=rolls.chance(state, 0, own),
        )


class RollDice(Step[State], frozen=True):
    seat: Seat
    black: bool = False

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.heroes[self.seat]
        throw = rolls.throw_of(state, self.seat)
        by_bow = throw.bow_style and not self.black
        count = 1 if self.black or by_bow else hero.dice
        kind = DieKind.BLACK if self.black else DieKind.HERO
        score = partial(scoring.score_of_faces, throw)
        matters = partial(_if_kept, state, hero) if by_bow else score
        tumble = common.roll_into_tray(play, kind, count, self.seat, matters)
        faces = all_of(die.face for die in state.tray[-count:])
        play.tell("{player} rolls {faces}.", tumble, player=hero.player, faces=faces)
        play.then(Aim(self.seat) if by_bow else Keep(self.seat))


def _if_kept(public: Public, hero: Hero, faces: list[int]) -> int | None:
    """To the stakes, all the faces that a bow would shoot again on are alike."""
    dice_left = hero.dice - len(public.dice_of(hero.seat)) - 1
    return faces[0] if odds.worth_stopping(faces[0], dice_left) else None


class Aim(RollWindow, frozen=True):
    def dice_left(self, public: Public) -> int:
        return public.heroes[self.seat].dice - len(public.dice_of(self.seat))

    def foregone(self, state: State) -> Step[State] | None:
        best_possible = state.tray[-1].face == max(DieKind.HERO.faces) or rolls.tames_already(state)
        return Keep(self.seat) if best_possible or not self.dice_left(state) else None

    def presumed(self, state: State) -> Step[State]:
        stops = rolls.stops_at(state, state.tray[-1].face, self.dice_left(state))
        return Keep(self.seat) if stops else RollDice(self.seat)

    def prompt(self, state: State) -> Prompt:
        player = state.heroes[self.seat].player
        return Prompt(
            say("Shoot again, {player}?", player=player),
            plural(
                "Only your last die counts. You have {n} die left.",
                "Only your last die counts. You have {n} dice left.",
                self.dice_left(state),
            ),
            say("{player} may shoot again.", player=player),
        )

    def choices(self, state: State) -> Iterator[Offer]:
        face, left = state.tray[-1].face, self.dice_left(state)
        stop = rolls.stops_at(state, face, left)
        label = say("Keep the {face}", face=face)
        yield Offer(self.seat, label, Keep(self.seat), likeliest=stop, odds=rolls.chance(state))
        yield Offer(self.seat, say("Shoot again"), RollDice(self.seat), likeliest=not stop, dice=1)


class Keep(Step[State], frozen=True):
    seat: Seat

    def run(self, play: Play[State]) -> None:
        play.then(OfferTurn(self.seat), Boost(self.seat))


class OfferTurn(RollWindow, frozen=True):
    def waits_for(self, state: State) -> tuple[Seat, ...]:
        wizard = rolls.wizard(state)
        return (wizard.seat,) if wizard else ()

    def foregone(self, state: State) -> Step[State] | None:
        helps = (
            rolls.wizard(state)
            and rolls.gains_by_turning(state, self.seat)
            and not rolls.tames_already(state)
        )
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
        gains = rolls.gains_by_turning(state, self.seat)
        for face, gain in gains.items():
            adds = say("It adds {gain}.", gain=gain)
            yield Offer(
                wizard,
                say("Turn the {face} into a {other}", face=face, other=kind.opposite(face)),
                TurnDie(self.seat, face),
                likeliest=face == max(gains, key=gains.__getitem__),
                about=adds if gain > 0 else say("It pays off with a brew."),
            )
        yield Offer(wizard, say("Leave it"), common.Pass())


class TurnDie(Step[State], frozen=True):
    seat: Seat
    face: int

    def run(self, play: Play[State]) -> None:
        state = play.state
        dice = scoring.counting_dice(state, rolls.throw_of(state, self.seat))
        die = next(die for die in dice if die.face == self.face)
        die.face, die.turned = die.kind.opposite(die.face), True
        play.tell("The wizard turns the {old} into a {new}.", old=self.face, new=die.face)


class Boost(RollWindow, frozen=True):
    def foregone(self, state: State) -> Step[State] | None:
        return (
            None
            if rolls.boosts(state, self.seat) and not rolls.beats_already(state)
            else common.Pass()
        )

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
        gains = rolls.boosts(state, self.seat)
        unaided = rolls.chance(state)
        aided = {item: rolls.chance(state, gain) for item, gain in gains.items()}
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
                about=cautions.on_using_up(state, item) or _to_finish_it(state, gain),
            )


def _to_finish_it(public: Public, gain: int) -> Message | None:
    """A round that is won either way may still differ in whether it ends the battle."""
    if foes.in_battle(public).dice is None:
        return None
    outright = rolls.chance_to_finish(public, gain)
    if not outright:
        return None
    return say("{chance} to defeat it in this round.", chance=percent(outright))


class UseBoost(Step[State], frozen=True):
    seat: Seat
    item: Item

    def run(self, play: Play[State]) -> None:
        hero, throw = play.state.heroes[self.seat], rolls.throw_of(play.state, self.seat)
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
