"""SS-15, SS-69: picking things up, and putting them down."""

from collections.abc import Iterator
from functools import cache

from app.engine.decisions import OneByOne
from app.engine.log import Showcase
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.engine.turns import only_step
from app.games.star_shield.data.board import place
from app.games.star_shield.data.things import Item, Thing
from app.games.star_shield.queries import carrying
from app.games.star_shield.rules import belongings, common, search
from app.games.star_shield.rules.common import BAG
from app.games.star_shield.state import Hero, Lying, State
from app.text.messages import say

_COIN = Item(Thing.GOLD, 1)


def pick_up_offers(state: State, hero: Hero) -> Iterator[Offer]:
    for item in dict.fromkeys(state.lying_on(hero.space)):
        if carrying.has_room(hero, item):
            if item.thing is Thing.GOLD:
                label = say("Pick up {gold}", gold=item.term)
            else:
                label = say("Pick up the {item}", item=item.term)
            menu = BAG if carrying.is_with_the_king(hero, item) else None
            yield Offer(hero.seat, label, PickUp(hero.seat, item), menu=menu)


def put_down_offers(hero: Hero) -> Iterator[Offer]:
    coin = [_COIN] if hero.gold else []
    for item in (*sorted(set(hero.items)), *coin):
        yield _put_down(hero.seat, item, carrying.is_with_the_king(hero, item))


@cache
def _put_down(seat: Seat, item: Item, with_the_king: bool) -> Offer:
    if with_the_king:
        return Offer(seat, say("Hand over the {item}", item=item.term), PutDown(seat, item))
    return Offer(seat, say("Put down: {item}", item=item.term), PutDown(seat, item), menu=BAG)


class PickUp(Step[State], frozen=True):
    seat: Seat
    item: Item

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.heroes[self.seat]
        item, cues = self.item, []
        if item.face_down:
            item = belongings.turn_up(play, hero.space, item)
            cues.append(Showcase(item.term, item.thing.token.about))
        state.ground.remove(Lying(hero.space, item))
        if item.thing is Thing.GOLD:
            hero.gold += item.value
            play.tell("{player} picks up {gold}.", player=hero.player, gold=item.term)
        else:
            hero.items.append(item)
            play.tell("{player} picks up the {item}.", *cues, player=hero.player, item=item.term)
        search.notice_belongings(play)


class PutDown(Step[State], frozen=True):
    seat: Seat
    item: Item

    def run(self, play: Play[State]) -> None:
        hero, item = play.state.heroes[self.seat], self.item
        player, space = hero.player, place(hero.space)
        belongings.lay(play.state, hero.space, item)
        if item.thing is Thing.GOLD:
            hero.gold -= item.value
            play.tell(
                "{player} leaves {gold} on {space}.", player=player, gold=item.term, space=space
            )
            return
        hero.items.remove(item)
        if carrying.is_with_the_king(hero, item):
            play.tell(
                "{player} hands over the {item}. The king will live!", player=player, item=item.term
            )
        else:
            play.tell(
                "{player} leaves the {item} on {space}.", player=player, item=item.term, space=space
            )


class ShedLogs(OneByOne[State], frozen=True):
    """SS-69. It follows whatever may cost strength, before the hero can move on."""

    def yet_to_answer(self, state: State) -> tuple[Seat, ...]:
        return tuple(hero.seat for hero in state.heroes if not carrying.logs_fit(hero, hero.items))

    def foregone(self, state: State) -> Step[State] | None:
        return only_step(self.offers(state), common.Pass())

    def presumed(self, state: State) -> Step[State]:
        return common.first_answer(self, state)

    def prompt(self, state: State) -> Prompt:
        player = state.heroes[self.waits_for(state)[0]].player
        return Prompt(
            say("Too heavy, {player}", player=player),
            say("Your logs must add up to less than your strength. Drop one."),
            say("{player} has to drop a log.", player=player),
        )

    def answers(self, state: State, seat: Seat) -> Iterator[Offer]:
        for log in state.heroes[seat].holding(Thing.LOG):
            yield Offer(seat, say("Drop the {log}", log=log.term), DropLog(seat, log))


class DropLog(Step[State], frozen=True):
    seat: Seat
    log: Item

    def run(self, play: Play[State]) -> None:
        play.then(PutDown(self.seat, self.log), ShedLogs())
