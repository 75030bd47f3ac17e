"""GQ-24, GQ-36: offering a trial, and making it."""

from collections.abc import Callable, Iterator, Sequence

from app.engine.log import Showcase, into_tray
from app.engine.odds import D6
from app.engine.offers import MORE, Menu, Offer
from app.engine.play import Play
from app.engine.steps import Step
from app.games.grail_quest.data.counters import COMPANIONS
from app.games.grail_quest.data.lessons import Lesson
from app.games.grail_quest.data.terms import KEPT_DICE, Skill
from app.games.grail_quest.data.wording import roll_text
from app.games.grail_quest.queries.challenges import Approach, Challenge
from app.games.grail_quest.rules import common, lessons
from app.games.grail_quest.state import Die, Part, State, Trial
from app.text.messages import Player, Term, Text, noun, say, sentences

HELP = Menu("get-help", say("Get help"))


def offers(
    challenge: Challenge,
    label: Callable[[Term, Term], Text],
    step: Callable[[Approach], Step[State]],
    stakes: Text | None = None,
) -> Iterator[Offer]:
    """`label` words a roll, from the counter and the skill."""
    seat, counter = challenge.hero.seat, challenge.counter.term
    rolls = challenge.rolls()
    odds = {approach: challenge.odds(approach) for approach in rolls}
    best = max(rolls, key=odds.__getitem__)
    for approach in rolls:
        # Only in a fight does the skill matter beyond its odds: it colours the cubes.
        pointless = approach != best and not challenge.is_fight
        yield Offer(
            seat,
            label(counter, _skills(approach)),
            step(approach),
            likeliest=approach == best,
            dice=challenge.dice(approach),
            odds=odds[approach],
            about=sentences(
                roll_text(challenge.target(approach), challenge.dice(approach)), stakes
            ),
            menu=MORE if pointless else None,
        )
    bonuses = {held.counter: held.skill for held in challenge.hero.companions}
    for approach in challenge.passes():
        companion = COMPANIONS[approach.companion]
        yield Offer(
            seat,
            say(
                "Let {companion} pass the {skill} trial for {counter}",
                companion=companion.term,
                skill=approach.skill.term,
                counter=counter,
            ),
            step(approach),
            about=say(
                "No roll, but {companion} then leaves, and you lose +1 {skill}.",
                companion=companion.name,
                skill=bonuses[companion.id].term.name,
            ),
            menu=HELP,
        )


def _skills(approach: Approach) -> Term:
    term = approach.skill.term
    if approach.added:
        both = noun("{skill} + {added}", skill=term.name, added=approach.added.term.name)
        return Term(both, term.icon, term.tone)
    return term


def make(play: Play[State], challenge: Challenge, approach: Approach) -> bool:
    """Whether the active hero passes."""
    if approach.companion:
        _pass_by_companion(play, challenge, approach)
        return True
    parts, dice = challenge.parts(approach), challenge.dice(approach)
    passed = roll(play, challenge.counter.id, parts, dice, approach.skill, challenge.is_lesson)
    if not challenge.is_lesson:
        lessons.teach(play, Lesson.TRIAL)
    return passed


def roll(
    play: Play[State],
    subject: str,
    parts: Sequence[Part],
    dice: int,
    skill: Skill | None = None,
    lesson: bool = False,
) -> bool:
    state = play.state
    target = sum(part.amount for part in parts)
    values = play.throw("die", D6, dice, lambda fall: _total(fall, lesson) <= target)
    kept, total = _kept(values, lesson), _total(values, lesson)
    passed = total <= target
    state.tray = []
    rolled = (Die(value, skill, index in kept) for index, value in enumerate(values))
    tumble = into_tray(state.tray, rolled)
    state.trial = Trial(state.active, subject, skill, tuple(parts), target, total, passed, lesson)
    play.report(_verdict(state.trial, state.hero.player, total), tumble)
    return passed


def _verdict(trial: Trial, player: Player, total: int) -> Text:
    values: dict[str, Text] = {"player": player, "total": total, "target": trial.target}
    if trial.lesson and trial.passed:
        return say("{player} rolls {total}, but needed over {target} to learn.", **values)
    if trial.lesson:
        return say("{player} rolls {total}, and needed over {target} to learn.", **values)
    if trial.passed:
        return say("{player} rolls {total} against a target of {target}, and passes.", **values)
    return say("{player} rolls {total} against a target of {target}, and fails.", **values)


def _kept(values: list[int], lesson: bool) -> list[int]:
    """The places of the two lowest dice, or at a lesson of the two highest."""
    return sorted(range(len(values)), key=lambda index: values[index], reverse=lesson)[:KEPT_DICE]


def _total(values: list[int], lesson: bool) -> int:
    return sum(sorted(values, reverse=lesson)[:KEPT_DICE])


def _pass_by_companion(play: Play[State], challenge: Challenge, approach: Approach) -> None:
    state, helper = play.state, COMPANIONS[approach.companion]
    state.tray = []
    state.trial = Trial(
        state.active,
        challenge.counter.id,
        approach.skill,
        tuple(challenge.parts(approach)),
        challenge.target(approach),
        total=None,
        passed=True,
        companion=helper.id,
    )
    common.retire(state, state.hero, helper.id)
    play.tell(
        "{companion} passes the trial for {player}, and rides away.",
        Showcase(helper.title, say("To the rescue!")),
        companion=helper.term,
        player=state.hero.player,
    )
