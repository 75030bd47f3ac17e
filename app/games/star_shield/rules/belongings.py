"""SS-4, SS-8, SS-15, SS-69: slots, and things on the ground."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from app.engine.decisions import OneByOne
from app.engine.log import Showcase
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.engine.turns import only_step
from app.games.star_shield.data.board import CASTLE, Space, place
from app.games.star_shield.data.things import FACE_DOWN, SLOTS, Item, Thing
from app.games.star_shield.rules import common, search
from app.games.star_shield.state import Hero, Lying, Public, State
from app.text.messages import in_words, say

BAG = "Bag"


def logs_fit(hero: Hero, items: Sequence[Item]) -> bool:
    return sum(item.value for item in items if item.thing is Thing.LOG) < hero.strength


def can_carry(hero: Hero, items: Sequence[Item]) -> bool:
    """Whether this could be all that the hero holds."""
    filled = Counter(item.thing.token.slot for item in items)
    return all(filled[slot] <= room for slot, room in SLOTS.items()) and logs_fit(hero, items)


def has_room(hero: Hero, item: Item) -> bool:
    return can_carry(hero, [*hero.items, item])


def receive(play: Play[State], hero: Hero, item: Item) -> None:
    if has_room(hero, item):
        familiar = any(other.holding(item.thing) for other in play.state.heroes)
        hero.items.append(item)
        wording = "{player} gets the {item}." + ("" if familiar else f" {item.thing.token.about}")
        play.tell(wording, player=hero.player, item=item.term)
    else:
        lay(play.state, hero.space, item)
        play.tell(
            "{player} has no free slot, so the {item} is left on {space}.",
            player=hero.player,
            item=item.term,
            space=place(hero.space),
        )


def receive_from_stock(play: Play[State], hero: Hero, thing: Thing) -> None:
    if play.state.stock(thing):
        receive(play, hero, thing.new())
    else:
        play.tell("There is no {thing} left in stock.", thing=thing.term)


def spend_side(play: Play[State], hero: Hero, item: Item) -> None:
    hero.items.remove(item)
    if item.value > 1:
        hero.items.append(replace(item, value=item.value - 1))
    else:
        play.tell("The {thing} is used up.", thing=item.thing.term)


def use_for_today(hero: Hero, item: Item) -> None:
    hero.items[hero.items.index(item)] = replace(item, used_today=True)


def make_ready(state: State) -> None:
    """SS-17, SS-62."""
    for hero in state.heroes:
        hero.items = [replace(item, used_today=False) for item in hero.items]
    state.ground = [Lying(old.space, replace(old.item, used_today=False)) for old in state.ground]


def lay(state: State, space: Space, item: Item) -> None:
    if item.thing is Thing.GOLD:
        for heap in (lying for lying in state.lying_on(space) if lying.thing is Thing.GOLD):
            state.ground.remove(Lying(space, heap))
            item = Item(Thing.GOLD, item.value + heap.value)
    state.ground.append(Lying(space, item))


def scatter(play: Play[State], thing: Thing, count: int = 0) -> None:
    """Lays all of a kind, or `count` of them, face down on rolled spaces."""
    spaces = sorted(common.rolled_space(play) for _ in range(count or len(thing.token.faces)))
    for space in spaces:
        lay(play.state, space, Item(thing, FACE_DOWN))
    heaps = Counter(spaces)
    wording = "A {thing} lies face down on "
    wording += "each of the spaces {spaces}." if len(heaps) > 1 else "space {spaces}."
    wording += "".join(f" Space {space} has {size}." for space, size in heaps.items() if size > 1)
    play.tell(wording, thing=thing.term, spaces=in_words(heaps))


def unseen_faces(public: Public, thing: Thing) -> list[int]:
    seen = Counter(item.value for item in public.seen_faces if item.thing is thing)
    return list((Counter(thing.token.faces) - seen).elements())


def turn_up(play: Play[State], space: Space, hidden: Item) -> Item:
    state, thing = play.state, hidden.thing
    shown = Item(thing, play.draw(f"{thing} tokens", unseen_faces(state, thing)))
    state.seen_faces.append(shown)
    state.ground[state.ground.index(Lying(space, hidden))] = Lying(space, shown)
    return shown


def _is_with_the_king(hero: Hero, item: Item) -> bool:
    return item.thing is Thing.KINGS_HERB and hero.space == CASTLE


def _article(item: Item) -> str:
    return "" if item.thing is Thing.GOLD else "the "


def too_much_for(public: Public, hero: Hero) -> Item | None:
    """Something that lies on the hero's space, and cannot be picked up."""
    lying = (item for item in public.lying_on(hero.space) if not _is_with_the_king(hero, item))
    return next((item for item in lying if not has_room(hero, item)), None)


def pick_up_offers(state: State, hero: Hero) -> Iterator[Offer]:
    for item in dict.fromkeys(state.lying_on(hero.space)):
        if has_room(hero, item):
            label = say(f"Pick up {_article(item)}{{item}}", item=item.term)
            menu = BAG if _is_with_the_king(hero, item) else ""
            yield Offer(hero.seat, label, PickUp(hero.seat, item), menu=menu)


def put_down_offers(hero: Hero) -> Iterator[Offer]:
    coin = [Item(Thing.GOLD, 1)] if hero.gold else []
    for item in (*sorted(set(hero.items)), *coin):
        step = PutDown(hero.seat, item)
        if _is_with_the_king(hero, item):
            yield Offer(hero.seat, say("Hand over the {item}", item=item.term), step)
        else:
            yield Offer(hero.seat, say("Put down: {item}", item=item.term), step, menu=BAG)


class PickUp(Step[State], frozen=True):
    seat: Seat
    item: Item

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.heroes[self.seat]
        item, cues = self.item, []
        if item.face_down:
            item = turn_up(play, hero.space, item)
            cues.append(Showcase(item.term, item.thing.token.about))
        state.ground.remove(Lying(hero.space, item))
        if item.thing is Thing.GOLD:
            hero.gold += item.value
        else:
            hero.items.append(item)
        wording = f"{{player}} picks up {_article(item)}{{item}}."
        play.tell(wording, *cues, player=hero.player, item=item.term)
        search.notice_belongings(play)


class PutDown(Step[State], frozen=True):
    seat: Seat
    item: Item

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seat]
        if self.item.thing is Thing.GOLD:
            hero.gold -= self.item.value
        else:
            hero.items.remove(self.item)
        lay(play.state, hero.space, self.item)
        wording = f"{{player}} leaves {_article(self.item)}{{item}} on {{space}}."
        if _is_with_the_king(hero, self.item):
            wording = "{player} hands over the {item}. The king will live!"
        play.tell(wording, player=hero.player, item=self.item.term, space=place(hero.space))


class ShedLogs(OneByOne[State], frozen=True):
    """SS-69. It follows whatever may cost strength, before the hero can move on."""

    def yet_to_answer(self, state: State) -> tuple[Seat, ...]:
        return tuple(hero.seat for hero in state.heroes if not logs_fit(hero, hero.items))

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
