"""GQ-24, GQ-36: offering a trial, and making it."""

from collections.abc import Callable, Iterator, Sequence

from app.engine.log import Showcase, into_tray
from app.engine.odds import D6
from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.steps import Step
from app.games.grail_quest.data.counters import COMPANIONS
from app.games.grail_quest.data.lessons import Lesson
from app.games.grail_quest.data.terms import KEPT_DICE, Skill
from app.games.grail_quest.data.wording import roll_text
from app.games.grail_quest.queries.challenges import Approach, Challenge
from app.games.grail_quest.rules import common, lessons
from app.games.grail_quest.state import Die, Part, State, Trial
from app.text.messages import Term, say

HELP = "Get help"

_VERDICTS = {
    True: "{player} rolls {total} against a target of {target}, and passes.",
    False: "{player} rolls {total} against a target of {target}, and fails.",
}
_LESSON_VERDICTS = {
    True: "{player} rolls {total}, but needed over {target} to learn.",
    False: "{player} rolls {total}, and needed over {target} to learn.",
}


def offers(
    challenge: Challenge, label: str, step: Callable[[Approach], Step[State]], stakes: str = ""
) -> Iterator[Offer]:
    """The label may use `{skill}`, and `{it}` for the counter."""
    seat, it = challenge.hero.seat, challenge.counter.term
    rolls = challenge.rolls()
    best = max(rolls, key=challenge.odds)
    for approach in rolls:
        about = roll_text(challenge.target(approach), challenge.dice(approach))
        # Only in a fight does the skill matter beyond its odds: it colours the cubes.
        pointless = approach != best and not challenge.is_fight
        yield Offer(
            seat,
            say(label, it=it, skill=_skills(approach)),
            step(approach),
            likeliest=approach == best,
            odds=challenge.odds(approach),
            about=f"{about} {stakes}".strip(),
            menu=common.MORE if pointless else "",
        )
    bonuses = {held.counter: held.skill for held in challenge.hero.companions}
    for approach in challenge.passes():
        helper = COMPANIONS[approach.companion]
        wording = "Let {helper} pass the {skill} trial for {it}"
        yield Offer(
            seat,
            say(wording, helper=helper.term, skill=approach.skill.term, it=it),
            step(approach),
            about=f"No roll, but {helper.name} then leaves, and you lose +1 {bonuses[helper.id]}.",
            menu=HELP,
        )


def _skills(approach: Approach) -> Term:
    term = approach.skill.term
    if approach.added:
        return Term(f"{approach.skill} + {approach.added}", term.icon, term.tone)
    return term


def make(play: Play[State], challenge: Challenge, approach: Approach) -> bool:
    """Whether the active hero passes."""
    if approach.companion:
        _pass_by_companion(play, challenge, approach)
        return True
    parts, dice = challenge.parts(approach), challenge.dice(approach)
    passed = roll(play, challenge.counter.name, parts, dice, approach.skill, challenge.is_lesson)
    if not challenge.is_lesson:
        lessons.teach(play, Lesson.TRIAL)
    return passed


def roll(
    play: Play[State],
    title: str,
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
    state.trial = Trial(state.active, title, skill, tuple(parts), target, total, passed, lesson)
    play.tell(
        _LESSON_VERDICTS[passed] if lesson else _VERDICTS[passed],
        tumble,
        player=state.hero.player,
        total=total,
        target=target,
    )
    return passed


def _kept(values: list[int], lesson: bool) -> list[int]:
    """The places of the two lowest dice, or at a lesson of the two highest."""
    return sorted(range(len(values)), key=lambda index: values[index], reverse=lesson)[:KEPT_DICE]


def _total(values: list[int], lesson: bool) -> int:
    return sum(values[index] for index in _kept(values, lesson))


def _pass_by_companion(play: Play[State], challenge: Challenge, approach: Approach) -> None:
    state, helper = play.state, COMPANIONS[approach.companion]
    state.tray = []
    state.trial = Trial(
        state.active,
        challenge.counter.name,
        approach.skill,
        tuple(challenge.parts(approach)),
        challenge.target(approach),
        total=None,
        passed=True,
        companion=helper.id,
    )
    common.retire(state, state.hero, helper.id)
    play.tell(
        "{helper} passes the trial for {player}, and rides away.",
        Showcase(helper.title, "To the rescue!"),
        helper=helper.term,
        player=state.hero.player,
    )
