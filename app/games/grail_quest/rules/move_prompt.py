"""What a player reads while choosing where to go."""

from functools import cache

from app.engine.odds import percent
from app.engine.offers import Barred, Prompt
from app.games.grail_quest.data.board import place
from app.games.grail_quest.data.heroes import HeroKind
from app.games.grail_quest.data.terms import BOOK_SLOTS, steps
from app.games.grail_quest.queries import routes
from app.games.grail_quest.queries.search import best_search, helpers_in
from app.games.grail_quest.state import State
from app.text.messages import Text, plural, say, sentences


def move_prompt(state: State, by_steps: bool, may_explore: bool) -> Prompt:
    player = state.hero.player
    if state.turn.steps or by_steps:
        title = say("Where next, {player}?", player=player)
        advice = _how_to_go_on(state.steps_left, may_explore)
    else:
        title = say("Your turn, {player}", player=player)
        if state.round == state.last_round:
            title = say("Your last turn, {player}", player=player)
        advice = sentences(_how_to_walk(state.steps_left, may_explore), _goal(state))
    return Prompt(
        title,
        advice,
        say("{player} is choosing where to go.", player=player),
        barred=(Barred("", "", _why_not(state, by_steps)),),
    )


@cache
def _how_to_walk(left: int, may_explore: bool) -> Text:
    if may_explore:
        return say("Tap a ring or a lit tile to walk up to {steps}.", steps=steps(left))
    return say("Tap a ring to walk up to {steps}.", steps=steps(left))


@cache
def _how_to_go_on(left: int, may_explore: bool) -> Text:
    if may_explore:
        return say("Tap a ring or a lit tile to go on. You have {steps} left.", steps=steps(left))
    return say("Tap a ring to go on. You have {steps} left.", steps=steps(left))


def _goal(state: State) -> Text:
    hero = state.hero
    missing = BOOK_SLOTS - len(hero.book)
    if not missing:
        return _search_advice(state)
    if hero.book:
        return plural(
            "You need {n} more clue for the Grail.",
            "You need {n} more clues for the Grail.",
            missing,
        )
    return plural(
        "You need {n} clue for the Grail.", "You need {n} clues for the Grail.", BOOK_SLOTS
    )


def _search_advice(state: State) -> Text:
    plan = best_search(state.hero)
    site, odds = place(state.site), percent(plan.odds)
    if helpers := helpers_in(plan):
        return say(
            "Search at {site} ({odds} with {companions}), or first win cubes and companions.",
            site=site,
            odds=odds,
            companions=helpers,
        )
    return say(
        "Search at {site} ({odds} for all four trials), or first win cubes and companions.",
        site=site,
        odds=odds,
    )


def _why_not(state: State, by_steps: bool) -> Text:
    if by_steps:
        return say("You are going step by step, and cannot get there in one.")
    hero = state.hero
    return _out_of_reach(state.steps_left, hero.kind, routes.lake_fare(state) > hero.gold)


@cache
def _out_of_reach(left: int, hero: HeroKind, lacks_the_fare: bool) -> Text:
    reasons = [say("You cannot get there in {steps}.", steps=steps(left).name)]
    if hero is HeroKind.BARD:
        reasons.append(say("Covered counters end a walk."))
    else:
        reasons.append(say("Covered counters and enemies end a walk."))
    if hero is not HeroKind.MORGAINE:
        reasons.append(say("Secret passages are taken one at a time."))
    if lacks_the_fare:
        reasons.append(say("You have no gold for the ferry."))
    return sentences(*reasons)
