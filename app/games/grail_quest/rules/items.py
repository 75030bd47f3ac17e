"""GQ-19, GQ-53, GQ-56, GQ-59: carrying items, and parting with them."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from app.engine.offers import MORE, Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.grail_quest.data.board import place
from app.games.grail_quest.data.counters import CART, ITEMS
from app.games.grail_quest.data.types import Gear, Item
from app.games.grail_quest.data.wording import about
from app.games.grail_quest.queries.items import in_the_way, is_ware, may_use
from app.games.grail_quest.queries.piles import at_hand
from app.games.grail_quest.rules import common, piles
from app.games.grail_quest.state import Carried, Hero, Stage, State
from app.text.messages import Text, say


def _strength(item: Item) -> int:
    return sum(item.bonus.values())


def offers_to_gain(
    hero: Hero,
    item: Item,
    label: Callable[[Item, Item | None], Text],
    step: Callable[[str], Step[State]],
) -> Iterator[Offer]:
    """`label` is given the item and what to drop for it, and `step` the id of what to drop."""
    if not may_use(hero, item):
        return
    blocking = in_the_way(hero, item)
    if not blocking:
        yield Offer(hero.seat, label(item, None), step(""), likeliest=True, about=about(item))
    for old in blocking:
        yield Offer(
            hero.seat,
            label(item, old),
            step(old.id),
            likeliest=old.gear is item.gear and _strength(item) > _strength(old),
            about=about(item),
            menu=common.room_menu(item) if len(blocking) > 1 else None,
        )


def _taking(item: Item, old: Item | None) -> Text:
    if old:
        return say("Take {item}, and drop {old}", item=item.term, old=old.term)
    return say("Take {counter}", counter=item.term)


def gain(play: Play[State], hero: Hero, item: str, dropping: str) -> None:
    if dropping:
        drop(play, hero, dropping)
    hero.items.append(Carried(item))


def give_up(hero: Hero, item: str) -> Carried:
    held = next(held for held in hero.items if held.counter == item)
    hero.items.remove(held)
    return held


def drop(play: Play[State], hero: Hero, item: str) -> None:
    give_up(hero, item)
    player, dropped = hero.player, ITEMS[item].term
    if is_ware(item):
        play.state.stock.append(item)
        play.tell(
            "{player} drops {item}, which goes back to the markets.", player=player, item=dropped
        )
    else:
        # What a buyer drops in another's turn may be taken at once.
        put_down = piles.leave_behind if hero.seat == play.state.active else piles.lay
        put_down(play.state, item, hero.space)
        play.tell(
            "{player} leaves {item} at {space}.",
            player=player,
            item=dropped,
            space=place(hero.space),
        )


def leave_cart(play: Play[State]) -> None:
    if play.state.hero.has(Gear.CART):
        drop(play, play.state.hero, CART)


def use_up(state: State, item: str) -> None:
    give_up(state.hero, item)
    (state.stock if is_ware(item) else state.removed).append(item)


def damage(play: Play[State], item: str) -> None:
    hero = play.state.hero
    index = [held.counter for held in hero.items].index(item)
    hero.items[index] = worn = Carried(item, hero.items[index].damage + 1)
    if worn.damage == worn.item.artificial_health:
        use_up(play.state, item)
        play.tell("That is the end of {item}.", item=worn.item.term)


def take_offers(state: State) -> Iterator[Offer]:
    for item in at_hand(state, Item):
        yield from offers_to_gain(state.hero, item, _taking, partial(TakeItem, item.id))


def _pick_up(play: Play[State], item: str, dropping: str) -> None:
    hero = play.state.hero
    piles.lift(play.state, item)
    gain(play, hero, item, dropping)
    play.tell("{player} takes {item}.", player=hero.player, item=ITEMS[item].term)
    piles.claim(play, item)


class TakeItem(Step[State], frozen=True):
    item: str
    dropping: str = ""

    def run(self, play: Play[State]) -> None:
        common.take_action(play.state, Stage.TREASURE)
        _pick_up(play, self.item, self.dropping)


class MakeRoomForPrize(ActiveDecision[State], frozen=True):
    """The item is a reward, and lies on the hero's space."""

    item: str

    def prompt(self, state: State) -> Prompt:
        item = ITEMS[self.item].term
        return Prompt(
            say("No room for {item}", item=item),
            say("Drop something for it, or leave it here for anyone to take."),
            say("{player} is making room for {item}.", player=state.hero.player, item=item),
        )

    def foregone(self, state: State) -> Step[State] | None:
        return None if in_the_way(state.hero, ITEMS[self.item]) else TakePrize(self.item)

    def offers(self, state: State) -> Iterator[Offer]:
        item = ITEMS[self.item]
        yield from offers_to_gain(state.hero, item, _taking, partial(TakePrize, item.id))
        yield Offer(state.active, say("Leave it here"), LeavePrize(item.id))


class TakePrize(Step[State], frozen=True):
    """Unlike `TakeItem`, it is no action."""

    item: str
    dropping: str = ""

    def run(self, play: Play[State]) -> None:
        _pick_up(play, self.item, self.dropping)


class LeavePrize(Step[State], frozen=True):
    item: str

    def run(self, play: Play[State]) -> None:
        state = play.state
        state.turn.spent.append(self.item)
        play.tell("{player} lets {item} lie.", player=state.hero.player, item=ITEMS[self.item].term)


def drop_offers(state: State) -> list[Offer]:
    return [_drop_offer(state.active, held.counter) for held in state.hero.items]


@cache
def _drop_offer(seat: Seat, item: str) -> Offer:
    label = say("Drop {counter}", counter=ITEMS[item].term)
    fate = say("It goes back to the markets.") if is_ware(item) else say("Anyone may take it.")
    return Offer(seat, label, DropItem(item), ask_again=True, about=fate, menu=MORE)


class DropItem(Step[State], frozen=True):
    item: str

    def run(self, play: Play[State]) -> None:
        drop(play, play.state.hero, self.item)
