"""AF-19, AF-28, AF-29: the wells, the beacon, and buying torches."""

from collections.abc import Iterator

from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.steps import Step
from app.games.andor_family.data.board import LAST_CLOUD, MERCHANT, WATCHTOWER
from app.games.andor_family.data.cards import Task
from app.games.andor_family.data.tokens import BEACON_SLOTS, WELL_DISCS, Thing
from app.games.andor_family.rules import dragon, movement
from app.games.andor_family.state import Hero, State
from app.text.messages import Term, say

BEACON = Term("beacon", "campfire", "fire")


def discs_from_well(hero: Hero) -> int:
    return min(WELL_DISCS, hero.board.discs - hero.discs)


def offers(state: State) -> Iterator[Offer]:
    hero = state.hero
    if hero.space in state.full_wells:
        gained = movement.sun_discs(discs_from_well(hero))
        yield Offer(
            hero.seat, say("Drink to get back {discs}", discs=gained), Drink(), likeliest=True
        )

    if hero.space == WATCHTOWER and Thing.WOOD in hero.bag and state.wood_burnt < BEACON_SLOTS:
        warning = _beacon_warning(state)
        label = say("Light the {beacon}", beacon=BEACON)
        about = warning or "1 wood drives the dragon back"
        yield Offer(hero.seat, label, BurnWood(), likeliest=not warning, about=about)

    if hero.space in (MERCHANT, state.reka) and Thing.GOLD in hero.bag and state.torches_on_sale:
        # AF-53: warn, but allow it.
        saving = Task.POTION in state.open_tasks
        about = "Careful: the potion needs 2 gold" if saving else "It costs 1 gold"
        label = say("Buy {torch}", torch=Thing.TORCH.term)
        yield Offer(hero.seat, label, BuyTorch(), likeliest=not saving, about=about)


def _beacon_warning(state: State) -> str:
    if state.dragon == LAST_CLOUD:
        return "Careful: the dragon cannot go further back"
    return "Careful: the bridge needs 3 wood" if Task.BRIDGE in state.open_tasks else ""


class Drink(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        hero = play.state.hero
        gained = discs_from_well(hero)
        hero.discs += gained
        play.state.full_wells.remove(hero.space)
        play.tell(
            "{player} drinks and gets back {discs}.",
            player=hero.player,
            discs=movement.sun_discs(gained),
        )


class BurnWood(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        play.state.hero.bag.remove(Thing.WOOD)
        play.state.wood_burnt += 1
        play.tell(
            "{player} burns wood, and the {beacon} blazes.",
            player=play.state.hero.player,
            beacon=BEACON,
        )
        dragon.retreat(play)


class BuyTorch(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        hero = play.state.hero
        hero.bag.remove(Thing.GOLD)
        hero.bag.append(Thing.TORCH)
        play.state.torches_on_sale -= 1
        play.tell("{player} buys {torch} for 1 gold.", player=hero.player, torch=Thing.TORCH.term)
