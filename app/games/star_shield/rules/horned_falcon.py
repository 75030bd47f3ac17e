"""SS-65: the horned falcon in a battle."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace

from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Decision, Step
from app.games.star_shield.data.things import Thing
from app.games.star_shield.queries import combat, foes, odds, rolls
from app.games.star_shield.rules import belongings, common
from app.games.star_shield.state import State
from app.text.messages import say


def offers(state: State) -> Iterator[Offer]:
    if hero := rolls.falconer(state):
        label = say("Send the {falcon}", falcon=Thing.HORNED_FALCON.term)
        about = say("The foe's next roll is a single die.")
        yield Offer(hero.seat, label, Distract(hero.seat), ask_again=True, about=about)


class LastCall(Decision[State], frozen=True):
    """SS-3: the horned falcon's holder is waited for only when fighting."""

    def waits_for(self, state: State) -> tuple[Seat, ...]:
        hero = rolls.falconer(state)
        return (hero.seat,) if hero and hero.seat in combat.current(state).fighters else ()

    def foregone(self, state: State) -> Step[State] | None:
        return None if self.waits_for(state) and not rolls.beats_already(state) else common.Pass()

    def presumed(self, state: State) -> Step[State]:
        return common.Pass()

    def prompt(self, state: State) -> Prompt:
        player = state.heroes[self.waits_for(state)[0]].player
        return Prompt(
            say("Send the horned falcon, {player}?", player=player),
            say("It flies once a day."),
            say("{player} may send the horned falcon.", player=player),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        label, (seat,) = say("Let the foe roll"), self.waits_for(state)
        yield Offer(seat, label, common.Pass(), likeliest=True, odds=rolls.chance(state))
        one_die = odds.foes_hand(state, foes.in_battle(state))._replace(dice=1)
        chance = odds.to_win([], one_die, rolls.lead(state))
        yield from (replace(offer, odds=chance) for offer in offers(state))


class Distract(Step[State], frozen=True):
    seat: Seat

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seat]
        belongings.use_for_today(hero, Thing.HORNED_FALCON.new())
        combat.current(play.state).distracted = True
        play.tell("{player}'s horned falcon dives at the foe.", player=hero.player)
