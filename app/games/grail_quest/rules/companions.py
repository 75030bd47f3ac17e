"""GQ-35: recruiting and dismissing."""

from collections.abc import Iterator
from functools import cache

from app.engine.offers import MORE, Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.grail_quest.data.board import place
from app.games.grail_quest.data.counters import COMPANIONS
from app.games.grail_quest.data.terms import COMPANION_SLOTS
from app.games.grail_quest.data.types import Companion
from app.games.grail_quest.data.wording import about
from app.games.grail_quest.queries.piles import at_hand
from app.games.grail_quest.rules import bonuses, common, piles
from app.games.grail_quest.state import Assigned, Hero, Stage, State
from app.text.messages import say


def recruit_offers(state: State) -> Iterator[Offer]:
    hero = state.hero
    for new in at_hand(state, Companion):
        if len(hero.companions) < COMPANION_SLOTS:
            label = say("Recruit {new}", new=new.term)
            yield Offer(hero.seat, label, Recruit(new.id), likeliest=True, about=about(new))
            continue
        for old in (COMPANIONS[held.counter] for held in hero.companions):
            yield Offer(
                hero.seat,
                say("Recruit {new} in place of {old}", new=new.term, old=old.term),
                Recruit(new.id, old.id),
                about=say("{companion} stays here, covered.", companion=old.name),
                menu=common.room_menu(new),
            )


class Recruit(Step[State], frozen=True):
    companion: str
    dismissing: str = ""

    def run(self, play: Play[State]) -> None:
        state = play.state
        common.take_action(state, Stage.ENCOUNTER)
        state.turn.recruited = self.companion
        play.then(bonuses.ChooseBonus(state.active, self.companion))
        if self.dismissing:
            play.then(Dismiss(state.active, self.dismissing))


def dismiss_offers(hero: Hero) -> list[Offer]:
    return [_dismiss_offer(hero.seat, held) for held in hero.companions]


@cache
def _dismiss_offer(seat: Seat, held: Assigned) -> Offer:
    return Offer(
        seat,
        say("Dismiss {companion}", companion=COMPANIONS[held.counter].term),
        Dismiss(seat, held.counter),
        ask_again=True,
        about=say(
            "You lose +1 {skill}. The counter stays on your space, covered.",
            skill=held.skill.term.name,
        ),
        menu=MORE,
    )


class Dismiss(Step[State], frozen=True):
    seat: Seat
    companion: str

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.heroes[self.seat]
        common.release(hero, self.companion)
        piles.cover_again(state, self.companion, hero.space)
        if hero.seat == state.active:
            state.put_down.append(self.companion)
        play.tell(
            "{player} parts with {companion} at {space}.",
            player=hero.player,
            companion=COMPANIONS[self.companion].term,
            space=place(hero.space),
        )
