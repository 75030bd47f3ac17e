"""GQ-28: the ways to end a move where the hero stands."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.engine.offers import MORE, Offer, Target
from app.engine.play import Play
from app.engine.steps import Step
from app.games.grail_quest.data.counters import CLUES
from app.games.grail_quest.data.terms import BOOK_SLOTS
from app.games.grail_quest.data.wording import roll_text
from app.games.grail_quest.queries import challenges
from app.games.grail_quest.queries.arrival import what_awaits
from app.games.grail_quest.queries.challenges import Approach
from app.games.grail_quest.queries.fights import must_fight
from app.games.grail_quest.queries.piles import to_uncover
from app.games.grail_quest.queries.search import may_search_at, search_leads
from app.games.grail_quest.rules import (
    actions,
    clues,
    free,
    health,
    movement,
)
from app.games.grail_quest.state import Stage, State
from app.text.messages import say


def offers(state: State) -> Iterator[Offer]:
    hero = state.hero
    covered = bool(to_uncover(state, hero.space))
    if not covered and not must_fight(state):
        for rest in free.beside(health.rest_offers(state)):
            yield replace(rest, likeliest=not search_leads(state))
    moved = state.turn.steps > 0
    open_actions = actions.any_open(state, Stage.ENCOUNTER)
    tries = [] if moved or covered else list(_tries_on_the_spot(state))
    yield from tries
    worthwhile = not tries and (moved or covered or open_actions or state.enemy_at(hero.space))
    yield Offer(
        hero.seat,
        say("Stop here") if moved else say("Stay here"),
        movement.Arrive(),
        likeliest=may_search_at(state, hero.space) or (moved and open_actions),
        target=Target(hero.space, with_button=True),
        about=what_awaits(state, (hero.space,)),
        # As the only big button, it would be pressed by mistake.
        menu=None if worthwhile else MORE,
    )


def _tries_on_the_spot(state: State) -> Iterator[Offer]:
    """Staying and trying in one tap, where a clue is all that there is to stay for."""
    hero, lying = state.hero, state.lying_at(state.hero.space)
    if len(lying) != 1 or lying[0] not in CLUES or len(hero.book) == BOOK_SLOTS:
        return
    if actions.open_stages(state) != [Stage.TREASURE]:
        return
    clue = CLUES[lying[0]]
    challenge = challenges.against(hero, clue)
    approach = max(challenge.rolls(), key=challenge.odds)
    yield Offer(
        hero.seat,
        say("Stay and try for {clue}", clue=clue.term),
        StayAndTry(clue.id, approach),
        odds=challenge.odds(approach),
        about=roll_text(challenge.target(approach), challenge.dice(approach)),
    )


class StayAndTry(Step[State], frozen=True):
    clue: str
    approach: Approach

    def run(self, play: Play[State]) -> None:
        movement.Arrive().run(play)
        play.then(clues.TryForClue(self.clue, self.approach))
