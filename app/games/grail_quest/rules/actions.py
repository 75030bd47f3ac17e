"""GQ-32: the second half of a turn. Everything still open is offered at once, in its order."""

from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from app.engine.offers import Barred, Offer, Prompt
from app.engine.steps import Step
from app.engine.turns import ActiveDecision, one_likeliest
from app.games.grail_quest.data.board import place
from app.games.grail_quest.data.terms import BOOK_SLOTS
from app.games.grail_quest.queries.health import rest_heals
from app.games.grail_quest.queries.search import search_leads
from app.games.grail_quest.rules import (
    clues,
    companions,
    encounters,
    free,
    grail,
    health,
    items,
    powers,
    tasks,
    thieving,
    turn,
)
from app.games.grail_quest.state import Stage, State
from app.text.messages import Player, Text, say, sentences

_TOO_LATE = {
    Stage.PLACE: say("Then it is too late to rest."),
    Stage.ENCOUNTER: say("Then it is too late to meet anyone."),
    Stage.ACCEPT: say("Then it is too late to accept a task."),
    Stage.DELIVER: say("Then it is too late to deliver."),
    Stage.TREASURE: say("Then it is too late to take anything."),
}
_MOVE_IS_OVER = Barred("", "", say("Your move is over. You can walk on in your next turn."))


def _open_stages(state: State, earliest: Stage) -> Iterator[tuple[Stage, Iterator[Offer]]]:
    """Those that have any offer. Only the first is worked out until the rest are asked for."""
    # Most spaces are bare, and this is asked several times in each turn.
    if _is_bare(state):
        return
    sources = {
        Stage.PLACE: health.rest_offers(state),
        Stage.ENCOUNTER: chain(companions.recruit_offers(state), encounters.offers(state)),
        Stage.ACCEPT: tasks.accept_offers(state),
        Stage.DELIVER: tasks.delivery_offers(state),
        Stage.TREASURE: chain(
            clues.offers(state), items.take_offers(state), thieving.offers(state)
        ),
        Stage.SEARCH: grail.search_offers(state),
    }
    for stage, offers in sources.items():
        if stage >= earliest and (first := next(offers, None)):
            yield stage, chain([first], offers)


def _is_bare(state: State) -> bool:
    """The hero's space has no counter, rest, delivery, Grail or rival."""
    hero = state.hero
    space = hero.space
    if space in state.face_up or space == state.site or rest_heals(hero):
        return False
    return not hero.delivers_to(space) and space not in [rival.space for rival in state.rivals]


def any_open(state: State, earliest: Stage) -> bool:
    return any(_open_stages(state, earliest))


def open_stages(state: State) -> list[Stage]:
    return [stage for stage, _ in _open_stages(state, state.turn.stage)]


def _in_order(state: State) -> Iterator[Offer]:
    skipped: list[Stage] = []
    searches = _search_comes_first(state)
    for stage, offers in _open_stages(state, state.turn.stage):
        warnings = [_TOO_LATE[earlier] for earlier in skipped]
        for offer in offers:
            about = sentences(offer.about, *warnings) if warnings else offer.about
            likeliest = stage is Stage.SEARCH if searches else offer.likeliest
            yield replace(offer, ask_again=True, about=about, likeliest=likeliest)
        skipped.append(stage)


def _search_comes_first(state: State) -> bool:
    """Only a companion who joins for free goes before it, since that improves its odds."""
    if state.turn.stage > Stage.SEARCH or not search_leads(state):
        return False
    may_meet = state.turn.stage <= Stage.ENCOUNTER
    return not (may_meet and any(offer.likeliest for offer in companions.recruit_offers(state)))


def _advice(state: State, player: Player) -> Text:
    stages = open_stages(state)
    if not stages:
        return say(
            "Use a companion's power now, {player}, or keep it for a later turn.", player=player
        )
    match Stage.SEARCH if _search_comes_first(state) else stages[0]:
        case Stage.PLACE:
            return say(
                "Rest here, {player}, unless you have something better to do.", player=player
            )
        case Stage.ENCOUNTER if any(companions.recruit_offers(state)):
            return say("A companion offers to join you for free, {player}.", player=player)
        case Stage.ENCOUNTER:
            return say("An encounter, {player}. Use it if you like, or pass it by.", player=player)
        case Stage.ACCEPT:
            return say("A task, {player}! It is free, and has no time limit.", player=player)
        case Stage.DELIVER:
            return say("Your task ends here, {player}. Collect the reward!", player=player)
        case Stage.TREASURE:
            return _treasure_advice(state, player)
        case _:
            return say(
                "The Grail is here, {player}! Search now, or come back stronger.", player=player
            )


def _treasure_advice(state: State, player: Player) -> Text:
    if any(clues.offers(state)):
        if len(state.hero.book) == BOOK_SLOTS:
            return say("Your Grail Book is full, but this clue could replace one.")
        return say("A clue for your Grail Book, {player}! Trying is free.", player=player)
    if any(items.take_offers(state)):
        return say("An item lies here, {player}. It is yours for the taking.", player=player)
    return say("A rival is within reach, {player}. You may try to steal.", player=player)


class ChooseAction(ActiveDecision[State], frozen=True):
    def prompt(self, state: State) -> Prompt:
        player, space = state.hero.player, place(state.hero.space)
        return Prompt(
            say("At {space}", space=space),
            _advice(state, player),
            say("{player} is choosing what to do at {space}.", player=player, space=space),
            barred=(_MOVE_IS_OVER,),
        )

    def foregone(self, state: State) -> Step[State] | None:
        stage = state.turn.stage
        if stage is not Stage.OVER and (any_open(state, stage) or powers.pressing(state)):
            return None
        return turn.EndTurn()

    def presumed(self, state: State) -> Step[State] | None:
        return turn.presumed_end(state)

    def offers(self, state: State) -> list[Offer]:
        offers = [*_in_order(state), *free.offers(state)]
        # GQ-60: a whole turn spent at a place of rest heals, so there resting is how it ends.
        if not any(health.rest_offers(state)):
            offers.append(Offer(state.active, say("End turn"), turn.EndTurn(), likeliest=True))
        return one_likeliest(offers)
