"""SS-4, SS-8: getting things, using them up, and laying them on the ground."""

from collections import Counter

from msgspec.structs import replace

from app.engine.play import Play
from app.games.star_shield.data.board import Space, place
from app.games.star_shield.data.things import FACE_DOWN, Item, Thing
from app.games.star_shield.queries import carrying, face_down
from app.games.star_shield.rules import common
from app.games.star_shield.state import Hero, Lying, State
from app.text.messages import all_of, say, sentences


def receive(play: Play[State], hero: Hero, item: Item) -> None:
    if carrying.has_room(hero, item):
        familiar = any(other.holding(item.thing) for other in play.state.heroes)
        hero.items.append(item)
        line = say("{player} gets the {item}.", player=hero.player, item=item.term)
        play.report(line if familiar else sentences(line, item.thing.token.about))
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
    if len(heaps) > 1:
        line = say(
            "A {thing} lies face down on each of the spaces {spaces}.",
            thing=thing.term,
            spaces=all_of(heaps),
        )
    else:
        line = say("A {thing} lies face down on space {space}.", thing=thing.term, space=spaces[0])
    piled = (
        say("Space {space} has {count}.", space=space, count=size)
        for space, size in heaps.items()
        if size > 1
    )
    play.report(sentences(line, *piled))


def turn_up(play: Play[State], space: Space, hidden: Item) -> Item:
    state, thing = play.state, hidden.thing
    shown = Item(thing, play.draw(f"{thing} tokens", face_down.unseen_faces(state, thing)))
    state.seen_faces.append(shown)
    state.ground[state.ground.index(Lying(space, hidden))] = Lying(space, shown)
    return shown
