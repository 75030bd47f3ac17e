"""SS-48: the events that roll a die or ask the heroes something."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from msgspec.structs import replace

from app.engine.chance import none_of_it
from app.engine.decisions import OneByOne, SeatDecision
from app.engine.log import Showcase
from app.engine.offers import Menu, Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.star_shield.data import things
from app.games.star_shield.data.board import RIVER_BANK
from app.games.star_shield.data.events import (
    DRILLED_HEROES,
    EVENTS,
    LOWEST_GOOD_BERRY,
    MEAL_WILLPOWER,
    PEDLARS_PRICE,
    VIGIL_STRENGTH,
    VIGIL_WILLPOWER,
    LeftBehind,
    Special,
)
from app.games.star_shield.data.things import WARES, Thing
from app.games.star_shield.queries import carrying, cautions, event_targets
from app.games.star_shield.rules import belongings, common, hero_board, picking_up, tolls
from app.games.star_shield.state import Hero, Omen, State
from app.text.messages import Text, say, sentences

PEDLARS_WARES = Menu("see-the-wares", say("See the wares"))


def _seats(heroes: Iterable[Hero]) -> tuple[Seat, ...]:
    return tuple(hero.seat for hero in heroes)


def resolve(play: Play[State], effect: Special) -> None:
    state = play.state
    everyone = _seats(state.from_leader)
    questions: dict[Special, Step[State]] = {
        Special.PEDLAR: Pedlar(everyone),
        Special.HOT_MEAL: HotMeal(everyone),
        Special.FASTING: Vigil(everyone),
        Special.WAGER: Berries(_seats(state.by_rank[:1])),
        Special.DRILL: Drill(),
        Special.OLD_WOUND: OldWound(),
    }
    match effect:
        case Special.DRIFTING_WINESKINS:
            for hero in state.heroes_on(*RIVER_BANK):
                belongings.receive_from_stock(play, hero, Thing.WINESKIN)
        case Special.SECOND_WIND:
            for hero in state.from_leader:
                if event_targets.concerns(effect, hero):
                    hero_board.gain_willpower(play, hero, common.harmless_d6(play))
        case Special.SHARED_LOSS:
            tolls.roll_shared_loss(play)
        case Special.OMEN:
            _show_omen(play)
        case _:
            play.then(questions[effect])


def leave_behind(play: Play[State], left: LeftBehind) -> None:
    state = play.state
    if state.stock(left.thing):
        belongings.lay(state, left.space, left.thing.new())
        play.then(FirstClaim(_seats(state.heroes_on(left.space)), left.thing))
    else:
        play.tell("There is no {thing} left in stock.", thing=left.thing.term)


def _event_prompt(state: State, seat: Seat) -> Prompt:
    assert state.latest_event
    card, player = EVENTS[state.latest_event], state.heroes[seat].player
    return Prompt(
        say("{event}: your choice, {player}", event=card.term, player=player),
        card.text,
        say("{event}: {player} has a choice to make.", player=player, event=card.term),
    )


class Bargain(OneByOne[State], frozen=True):
    """Put to each of these seats in turn, if it can take it."""

    seats: tuple[Seat, ...]

    def terms(self, state: State, hero: Hero) -> Iterator[Offer]:
        raise NotImplementedError

    def for_the_rest(self) -> Step[State]:
        return type(self)(self.seats[1:])

    def yet_to_answer(self, state: State) -> tuple[Seat, ...]:
        return self.seats

    def foregone(self, state: State) -> Step[State] | None:
        if self.seats and not any(self.terms(state, state.heroes[self.seats[0]])):
            return self.for_the_rest()
        return super().foregone(state)

    def presumed(self, state: State) -> Step[State]:
        return self.for_the_rest()

    def prompt(self, state: State) -> Prompt:
        return _event_prompt(state, self.seats[0])

    def answers(self, state: State, seat: Seat) -> Iterator[Offer]:
        yield from self.terms(state, state.heroes[seat])
        yield Offer(seat, say("No, thanks"), self.for_the_rest())


class Pedlar(Bargain, frozen=True):
    def terms(self, state: State, hero: Hero) -> Iterator[Offer]:
        for thing in WARES if event_targets.concerns(Special.PEDLAR, hero) else ():
            if state.stock(thing) and carrying.has_room(hero, thing.new()):
                label = say("Take a {thing}", thing=thing.term)
                step = BuyFromPedlar(self.seats, thing)
                yield Offer(hero.seat, label, step, about=thing.token.about, menu=PEDLARS_WARES)


class BuyFromPedlar(Step[State], frozen=True):
    seats: tuple[Seat, ...]
    thing: Thing

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seats[0]]
        hero_board.lose_willpower(play, hero, PEDLARS_PRICE)
        belongings.receive(play, hero, self.thing.new())
        play.then(Pedlar(self.seats[1:]))


class HotMeal(Bargain, frozen=True):
    def terms(self, state: State, hero: Hero) -> Iterator[Offer]:
        if event_targets.concerns(Special.HOT_MEAL, hero):
            label = say("Eat, for {price}", price=things.gold(1))
            about = cautions.on_gaining((hero, MEAL_WILLPOWER))
            yield Offer(hero.seat, label, EatMeal(self.seats), about=about)


class EatMeal(Step[State], frozen=True):
    seats: tuple[Seat, ...]

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seats[0]]
        hero.gold -= 1
        play.tell("{player} pays {gold} for a meal.", player=hero.player, gold=things.gold(1))
        hero_board.gain_willpower(play, hero, MEAL_WILLPOWER)
        play.then(HotMeal(self.seats[1:]))


class Vigil(Bargain, frozen=True):
    def terms(self, state: State, hero: Hero) -> Iterator[Offer]:
        if event_targets.concerns(Special.FASTING, hero):
            loss, gain = things.strength(VIGIL_STRENGTH), things.willpower(VIGIL_WILLPOWER)
            label = say("Give {loss} for {gain}", loss=loss, gain=gain)
            about = cautions.on_gaining((hero, VIGIL_WILLPOWER))
            yield Offer(hero.seat, label, KeepVigil(hero.seat), about=about)


class KeepVigil(Step[State], frozen=True):
    seat: Seat

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seat]
        hero_board.lose_strength(play, hero, VIGIL_STRENGTH)
        hero_board.gain_willpower(play, hero, VIGIL_WILLPOWER)


class Berries(Bargain, frozen=True):
    def terms(self, state: State, hero: Hero) -> Iterator[Offer]:
        good = Fraction(7 - LOWEST_GOOD_BERRY, 6)
        about: Text = say("That is the chance to gain.")
        if hero.willpower < LOWEST_GOOD_BERRY:
            about = sentences(about, say("A loss could make you collapse."))
        yield Offer(hero.seat, say("Eat them"), EatBerries(hero.seat), odds=good, about=about)


class EatBerries(Step[State], frozen=True):
    seat: Seat

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seat]
        face, tumble = common.roll_in_view(play, self.seat)
        play.tell("{player} rolls a {face}.", tumble, player=hero.player, face=face)
        if face >= LOWEST_GOOD_BERRY:
            hero_board.gain_willpower(play, hero, face)
        else:
            hero_board.lose_willpower(play, hero, face)


class FirstClaim(Bargain, frozen=True):
    thing: Thing

    def for_the_rest(self) -> Step[State]:
        return FirstClaim(self.seats[1:], self.thing)

    def terms(self, state: State, hero: Hero) -> Iterator[Offer]:
        if carrying.has_room(hero, self.thing.new()):
            label = say("Take the {thing}", thing=self.thing.term)
            step = picking_up.PickUp(hero.seat, self.thing.new())
            yield Offer(hero.seat, label, step, likeliest=True)


class PickHero(ActiveDecision[State], frozen=True):
    """A group decision. Each offer names a hero."""

    def prompt(self, state: State) -> Prompt:
        return _event_prompt(state, state.active)

    def foregone(self, state: State) -> Step[State] | None:
        offers = list(self.offers(state))
        if len(offers) > self.picks():
            return None
        return offers[0].step if offers else common.Pass()

    def presumed(self, state: State) -> Step[State]:
        return common.first_answer(self, state)

    def picks(self) -> int:
        return 1


class Drill(PickHero, frozen=True):
    drilled: tuple[Seat, ...] = ()

    def picks(self) -> int:
        return DRILLED_HEROES - len(self.drilled)

    def offers(self, state: State) -> Iterator[Offer]:
        for hero in state.heroes if self.picks() else ():
            if event_targets.concerns(Special.DRILL, hero) and hero.seat not in self.drilled:
                label = say("{player} gains {gain}", player=hero.player, gain=things.strength(1))
                yield Offer(state.active, label, DrillHero((*self.drilled, hero.seat)))


class DrillHero(Step[State], frozen=True):
    drilled: tuple[Seat, ...]

    def run(self, play: Play[State]) -> None:
        hero_board.gain_strength(play, play.state.heroes[self.drilled[-1]], 1)
        play.then(Drill(self.drilled))


class OldWound(PickHero, frozen=True):
    def offers(self, state: State) -> Iterator[Offer]:
        for hero in state.heroes:
            if event_targets.concerns(Special.OLD_WOUND, hero):
                label = say("{player} loses {loss}", player=hero.player, loss=things.strength(1))
                yield Offer(state.active, label, WoundHero(hero.seat))


class WoundHero(Step[State], frozen=True):
    seat: Seat

    def run(self, play: Play[State]) -> None:
        hero_board.lose_strength(play, play.state.heroes[self.seat], 1)


def _show_omen(play: Play[State]) -> None:
    state, seer = play.state, play.state.by_rank[-1]
    state.omen = Omen(seer.seat)
    state.foreseen = play.draw("event deck", [*state.unseen_events], none_of_it)
    card = EVENTS[state.foreseen]
    showcase = Showcase(card.term, card.text)
    play.whisper([seer.seat], "You foresee {event}.", showcase, event=card.term)
    play.then(JudgeOmen(seer.seat))


class JudgeOmen(SeatDecision[State], frozen=True):
    def presumed(self, state: State) -> Step[State]:
        return HeedOmen(keep=True)

    def prompt(self, state: State) -> Prompt:
        return replace(_event_prompt(state, self.seat), private=True)

    def offers(self, state: State) -> Iterator[Offer]:
        assert state.foreseen
        card = EVENTS[state.foreseen]
        label = say("Let {event} come", event=card.term)
        yield Offer(self.seat, label, HeedOmen(keep=True), about=card.text)
        yield Offer(self.seat, say("Discard it"), HeedOmen(keep=False))


class HeedOmen(Step[State], frozen=True):
    keep: bool

    def run(self, play: Play[State]) -> None:
        omen = play.state.omen
        assert omen
        omen.on_top = self.keep
        player = play.state.heroes[omen.seat].player
        if self.keep:
            play.tell("{player} puts the card back.", player=player)
        else:
            play.tell("{player} discards the card.", player=player)
