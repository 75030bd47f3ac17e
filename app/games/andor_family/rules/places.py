"""AF-19, AF-28, AF-29: the wells, the beacon, and buying torches."""

from collections.abc import Iterator

from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.steps import Step
from app.games.andor_family.data.amounts import sun_discs
from app.games.andor_family.data.board import MERCHANT, WATCHTOWER
from app.games.andor_family.data.cards import Task
from app.games.andor_family.data.tokens import BEACON, BEACON_SLOTS, Thing
from app.games.andor_family.queries.advice import beacon_warning
from app.games.andor_family.queries.limits import discs_from_well
from app.games.andor_family.rules import dragon
from app.games.andor_family.state import State
from app.text.messages import say


def offers(state: State) -> Iterator[Offer]:
    hero = state.hero
    if hero.space in state.full_wells:
        gained = sun_discs(discs_from_well(hero))
        yield Offer(
            hero.seat, say("Drink to get back {discs}", discs=gained), Drink(), likeliest=True
        )

    if hero.space == WATCHTOWER and Thing.WOOD in hero.bag and state.wood_burnt < BEACON_SLOTS:
        warning = beacon_warning(state)
        label = say("Light the {beacon}", beacon=BEACON)
        about = warning or say("1 wood drives the dragon back")
        yield Offer(hero.seat, label, BurnWood(), likeliest=not warning, about=about)

    if hero.space in (MERCHANT, state.reka) and Thing.GOLD in hero.bag and state.torches_on_sale:
        # AF-53: warn, but allow it.
        saving = Task.POTION in state.open_tasks
        about = say("Careful: the potion needs 2 gold") if saving else say("It costs 1 gold")
        label = say("Buy {torch}", torch=Thing.TORCH.term)
        yield Offer(hero.seat, label, BuyTorch(), likeliest=not saving, about=about)


class Drink(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        hero = play.state.hero
        gained = discs_from_well(hero)
        hero.discs += gained
        play.state.full_wells.remove(hero.space)
        play.tell(
            "{player} drinks and gets back {discs}.",
            player=hero.player,
            discs=sun_discs(gained),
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
