"""SS-39, SS-42, SS-45, SS-63 to SS-66: wells, and the articles that are used as free actions."""

from collections.abc import Iterator
from functools import cache

from app.engine import trading
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.star_shield.data import things
from app.games.star_shield.data.board import CASTLE, Space, place
from app.games.star_shield.data.heroes import MOST_WILLPOWER, HeroKind
from app.games.star_shield.data.things import HOURGLASS_HOURS, Item, Thing
from app.games.star_shield.queries import cautions, face_down, turn_order
from app.games.star_shield.rules import (
    belongings,
    common,
    creatures,
    fog,
    hero_board,
    offered_hours,
)
from app.games.star_shield.state import Hero, State
from app.text.messages import Message, Player, say


def well_offers(state: State, hero: Hero) -> Iterator[Offer]:
    full = hero.space in state.wells and hero.space not in state.empty_wells
    if full and hero.willpower < MOST_WILLPOWER:
        gain = things.willpower(hero.board.from_a_well)
        label = say("Drink at the well: +{gain}", gain=gain)
        about = cautions.on_gaining((hero, hero.board.from_a_well))
        yield Offer(hero.seat, label, Drink(hero.seat), about=about)


class Drink(Step[State], frozen=True):
    seat: Seat

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seat]
        play.state.empty_wells.append(hero.space)
        play.tell("{player} empties the well.", player=hero.player)
        hero_board.gain_willpower(play, hero, hero.board.from_a_well)


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    seat = hero.seat
    ready = {item.thing for item in hero.items if not item.used_today}
    if Thing.TELESCOPE in ready and (
        face_down.fog_near(state, hero) or face_down.tokens_near(state, hero)
    ):
        label = say("Look through the {telescope}", telescope=Thing.TELESCOPE.term)
        yield Offer(seat, label, LookAround(seat), about=Thing.TELESCOPE.token.about)
    for herb in dict.fromkeys(hero.holding(Thing.HERB)):
        label = say("Eat the {herb} for willpower", herb=herb.term)
        about = cautions.on_gaining((hero, herb.value)) or cautions.on_using_up(state, herb)
        yield Offer(seat, label, EatHerb(seat, herb), about=about)
    if Thing.FLUTE in ready:
        label = say("Play the {flute}", flute=Thing.FLUTE.term)
        yield Offer(seat, label, PlayFlute(seat), dice=1, about=Thing.FLUTE.token.about)
    if Thing.HOURGLASS in ready:
        yield from _hourglass_offers(state, hero)
    if Thing.TORCH in ready:
        yield from _torch_offers(state, hero)


class LookAround(Step[State], frozen=True):
    seat: Seat

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seat]
        play.tell("{player} looks through the telescope.", player=hero.player)
        for token in face_down.fog_near(play.state, hero):
            find = fog.turn_up(play, token).term
            play.tell("The fog on {space} hides {find}.", space=place(token.space), find=find)
        for lying in face_down.tokens_near(play.state, hero):
            item = belongings.turn_up(play, lying.space, lying.item)
            play.tell("On {space} lies a {item}.", space=place(lying.space), item=item.term)


class EatHerb(Step[State], frozen=True):
    seat: Seat
    herb: Item

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seat]
        hero.items.remove(self.herb)
        play.tell("{player} eats the {herb}.", player=hero.player, herb=self.herb.term)
        hero_board.gain_willpower(play, hero, self.herb.value)


class PlayFlute(Step[State], frozen=True):
    seat: Seat

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.heroes[self.seat]
        belongings.use_for_today(hero, Thing.FLUTE.new())
        face, tumble = common.roll_in_view(play, self.seat)
        play.tell(
            "{player} plays the flute, and rolls {face}.", tumble, player=hero.player, face=face
        )
        (die,) = state.tray
        if hero.kind is HeroKind.WIZARD and die.kind.opposite(face) > face:
            die.face, die.turned = die.kind.opposite(face), True
            play.tell("The wizard turns the {old} into a {new}.", old=face, new=die.face)
        for listener in state.heroes_on(hero.space, *state.ways[hero.space]):
            hero_board.gain_willpower(play, listener, die.face)


def _hourglass_offers(state: State, hero: Hero) -> Iterator[Offer]:
    for target in state.heroes:
        may_ask = target is hero or state.offered_hours is None
        if may_ask and target.hour >= HOURGLASS_HOURS:
            label = _hourglass_label(None if target is hero else target.player)
            about = cautions.on_the_hourglass(target)
            yield Offer(hero.seat, label, AcceptHours(target.seat, hero.seat), about=about)


@cache
def _hourglass_label(for_another: Player | None) -> Message:
    hourglass = Thing.HOURGLASS.term
    if for_another is None:
        return say("Turn the {hourglass}", hourglass=hourglass)
    return say("Turn the {hourglass} for {player}", hourglass=hourglass, player=for_another)


class AcceptHours(trading.Proposal[State], frozen=True):
    seat: Seat
    holder: Seat

    def proposer(self, state: State) -> Seat:
        return self.holder

    def partner(self) -> Seat:
        return self.seat

    def foregone(self, state: State) -> Step[State] | None:
        return TurnHourglass(self.seat, self.holder) if self.seat == self.holder else None

    def set_aside(self, state: State) -> Step[State]:
        return offered_hours.OfferHours(self.holder, self.seat)

    def prompt(self, state: State) -> Prompt:
        player, holder = state.heroes[self.seat].player, state.heroes[self.holder].player
        return Prompt(
            say("Three more hours, {player}?", player=player),
            say("{holder} offers to set your time marker back.", holder=holder),
            say("{holder} offers the hourglass to {player}.", holder=holder, player=player),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        step = TurnHourglass(self.seat, self.holder)
        yield Offer(self.seat, say("Yes, please"), step, likeliest=True, consents_to=self.holder)
        yield from self.refusals(state, common.Refuse(self.seat))
        for hero in turn_order.awaited(state):
            if hero.seat not in (self.seat, self.holder):
                line = say("{player} plays on, so the offer is off.", player=hero.player)
                yield Offer(hero.seat, say("Play on without waiting"), common.Pass(), preface=line)


class TurnHourglass(Step[State], frozen=True):
    target: Seat
    holder: Seat

    def run(self, play: Play[State]) -> None:
        target = play.state.heroes[self.target]
        belongings.use_for_today(play.state.heroes[self.holder], Thing.HOURGLASS.new())
        target.hour -= HOURGLASS_HOURS
        play.tell(
            "The {hourglass} sets {player} back to hour {hour}.",
            hourglass=Thing.HOURGLASS.term,
            player=target.player,
            hour=target.hour,
        )


def _torch_offers(state: State, hero: Hero) -> Iterator[Offer]:
    creature = state.creature_on(hero.space)
    if creature is None or (state.battle and state.battle.foe == creature.piece):
        return
    for space in state.ways[hero.space]:
        if space != CASTLE and not state.creature_on(space):
            yield Offer(
                hero.seat,
                say(
                    "Drive the {creature} to {space}",
                    creature=creature.kind.term,
                    space=place(space),
                ),
                WaveTorch(hero.seat, space),
                about=say("The farmer there would be lost.") if space in state.farmers else None,
            )


class WaveTorch(Step[State], frozen=True):
    seat: Seat
    space: Space

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seat]
        creature = play.state.creature_on(hero.space)
        assert creature
        belongings.use_for_today(hero, Thing.TORCH.new())
        play.tell("{player} waves the {torch}.", player=hero.player, torch=Thing.TORCH.term)
        creatures.move(play, creature, (hero.space, self.space))
