"""CQ-27 to CQ-29: what the three charms do."""

from collections.abc import Iterator
from itertools import combinations

from msgspec.structs import replace

from app.engine.log import Showcase, Travel
from app.engine.offers import MORE, Barred, Offer, Prompt, Target
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.cauldron_quest.data.components import (
    SUPER_POWER_STEPS,
    Charm,
)
from app.games.cauldron_quest.queries.routes import flights, most_wanted_first
from app.games.cauldron_quest.rules import bottles
from app.games.cauldron_quest.state import State
from app.text.messages import plural, say


class GiveUpCharm(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        play.tell("{player} lets the charm go.", player=play.state.player)


class ChooseReveal(ActiveDecision[State], frozen=True):
    """CQ-27."""

    def foregone(self, state: State) -> Step[State] | None:
        return RevealBottle(state.hidden[0].number) if len(state.hidden) == 1 else None

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            say("Reveal a bottle"),
            say("{player}, tap a hidden bottle to see what is inside.", player=state.player),
            say("{player} is choosing a bottle to reveal.", player=state.player),
            barred=(Barred("", "", say("Only a hidden bottle can be revealed.")),),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        for bottle in state.hidden:
            label = say("Reveal {bottle}", bottle=bottle.term)
            yield Offer(
                state.active, label, RevealBottle(bottle.number), target=Target(bottle.spot)
            )


class RevealBottle(Step[State], frozen=True):
    number: int

    def run(self, play: Play[State]) -> None:
        bottle = play.state.bottle(self.number)
        bottle.revealed = True
        play.reveal()
        found = bottle.ingredient.term
        if bottle.ingredient in play.state.recipe:
            line = say(
                "Bottle {number} holds {it}. The potion needs it!",
                number=self.number,
                it=bottle.term,
            )
            showcase = Showcase(replace(found, tone="sun"), say("In the recipe!"))
        else:
            line = say("Bottle {number} holds {it}, a decoy.", number=self.number, it=bottle.term)
            showcase = Showcase(replace(found, tone="ring"), say("Only a decoy"))
        play.report(line, showcase)


class ChooseSwap(ActiveDecision[State], frozen=True):
    """CQ-28."""

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            say("Swap two bottles"),
            say("{player}, tap two bottles to make them trade places.", player=state.player),
            say("{player} is choosing two bottles to swap.", player=state.player),
            barred=(Barred("", "", say("A swap takes two bottles that are still on the board.")),),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        for one, other in combinations(state.in_play, 2):
            yield Offer(
                state.active,
                say("Swap {one} and {other}", one=one.term, other=other.term),
                SwapBottles(one.number, other.number),
                target=Target(other.spot, one.spot, (one.spot, other.spot), either_way=True),
            )


class SwapBottles(Step[State], frozen=True):
    one: int
    other: int

    def run(self, play: Play[State]) -> None:
        one, other = play.state.bottle(self.one), play.state.bottle(self.other)
        play.tell(
            "{player} swaps {one} and {other}.",
            Travel(one.spot, (one.space, other.space)),
            Travel(other.spot, (other.space, one.space)),
            player=play.state.player,
            one=one.term,
            other=other.term,
        )
        one.space, other.space = other.space, one.space


class ChooseFlight(ActiveDecision[State], frozen=True):
    """CQ-29."""

    def prompt(self, state: State) -> Prompt:
        too_far = plural(
            "A bottle flies {n} space at most, and cannot land on the Wizard or a blocker.",
            "A bottle flies {n} spaces at most, and cannot land on the Wizard or a blocker.",
            SUPER_POWER_STEPS,
        )
        return Prompt(
            say("Fly a bottle"),
            plural(
                "{player}, tap a bottle, then a glowing space. It flies up to {n} space, "
                "even over a blocker or the Wizard.",
                "{player}, tap a bottle, then a glowing space. It flies up to {n} spaces, "
                "even over a blocker or the Wizard.",
                SUPER_POWER_STEPS,
                player=state.player,
            ),
            say("{player} is flying a bottle with Super Power.", player=state.player),
            barred=(*bottles.barred_from_cauldron(state), Barred("", "", too_far)),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        for bottle in most_wanted_first(state):
            for route in flights(state, bottle):
                yield bottles.move_offer(state, bottle, route)
        yield Offer(state.active, say("Move nothing"), GiveUpCharm(), menu=MORE)


CASTING: dict[Charm, Step[State]] = {
    Charm.REVEAL: ChooseReveal(),
    Charm.SWAP: ChooseSwap(),
    Charm.SUPER_POWER: ChooseFlight(),
}
