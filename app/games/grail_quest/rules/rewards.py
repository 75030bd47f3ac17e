"""GQ-25, GQ-26: what enemies, tasks, Riddles and Abbeys give."""

from collections.abc import Iterator

from app.engine.log import Showcase
from app.engine.offers import MORE, Offer, Prompt
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.grail_quest.data import terms
from app.games.grail_quest.data.counters import COUNTERS
from app.games.grail_quest.data.lessons import Lesson
from app.games.grail_quest.data.terms import DICE_BY_CUBES, HIGHEST_SKILL, MOST_CUBES, Skill
from app.games.grail_quest.data.types import Clue, Enemy, Reward
from app.games.grail_quest.data.wording import raise_text
from app.games.grail_quest.rules import clues, common, fights, items, lessons, piles
from app.games.grail_quest.state import State
from app.text.messages import Term, Text, plural, say


def give(play: Play[State], reward: Reward, colour: Skill | None = None) -> None:
    """Without a `colour`, the player picks that of the cubes."""
    hero = play.state.hero
    if reward.gold:
        hero.gold += reward.gold
        _tell_gain(play, terms.gold(reward.gold))
    for _ in range(reward.gold_dice):
        value, tumble = common.roll_die(play)
        hero.gold += value
        play.tell(
            "The die brings {player} {gold}.", tumble, player=hero.player, gold=terms.gold(value)
        )
    if reward.stones:
        hero.stones += reward.stones
        _tell_gain(play, terms.stones(reward.stones))
        lessons.teach(play, Lesson.STONE)

    following: list[Step[State]] = [ChooseImprovement()] * reward.improvements
    if reward.cubes and colour:
        GainCubes(reward.cubes, colour).run(play)
    elif reward.cubes:
        following.append(ChooseCubes(reward.cubes))
    if reward.counter:
        following.append(_bring_out(play, reward.counter))
    play.then(*following)


def _tell_gain(play: Play[State], gain: Term) -> None:
    play.tell("{player} gains {gain}.", player=play.state.hero.player, gain=gain)


def _bring_out(play: Play[State], counter_id: str) -> Step[State]:
    """Lays a counter from the reserve on the hero's space. Returns the step that deals with it."""
    state, counter = play.state, COUNTERS[counter_id]
    state.reserve.remove(counter.id)
    piles.lay(state, counter.id, state.hero.space)
    if isinstance(counter, Enemy):
        shown = Showcase(counter.title, say("An ambush!"))
        play.tell("Out of the dark comes {enemy}.", shown, enemy=counter.term)
        return fights.FaceEnemy()
    shown = Showcase(counter.title, say("A prize!"))
    play.tell("The prize is {counter}.", shown, counter=counter.term)
    if isinstance(counter, Clue):
        return clues.MakeRoomInBook(counter.id)
    return items.MakeRoomForPrize(counter.id)


class ChooseCubes(ActiveDecision[State], frozen=True):
    count: int

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            say("You gain {cubes}", cubes=terms.cubes_of_any_colour(self.count)),
            say("Every third cube in a skill gives one more die."),
            say("{player} is choosing a skill to practise.", player=state.hero.player),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        hero = state.hero
        best = max(Skill, key=lambda skill: (hero.cubes[skill] < MOST_CUBES, hero.value(skill)))
        for skill in Skill:
            after = min(hero.cubes[skill] + self.count, MOST_CUBES)
            yield Offer(
                hero.seat,
                say("Take {cubes}", cubes=terms.cubes(self.count, skill)),
                GainCubes(self.count, skill),
                likeliest=skill is best,
                about=plural(
                    "With {cubes}, you roll {n} die.",
                    "With {cubes}, you roll {n} dice.",
                    DICE_BY_CUBES[after],
                    cubes=after,
                ),
            )


class GainCubes(Step[State], frozen=True):
    count: int
    skill: Skill

    def run(self, play: Play[State]) -> None:
        hero, skill = play.state.hero, self.skill
        gained, dice = min(self.count, MOST_CUBES - hero.cubes[skill]), hero.dice(skill)
        hero.cubes[skill] += gained
        if not gained:
            play.tell(
                "{player} has no room for more cubes in {skill}.",
                player=hero.player,
                skill=skill.term,
            )
        elif hero.dice(skill) > dice:
            play.report(
                plural(
                    "{player} gains {cubes}, and now rolls {n} die in {skill}.",
                    "{player} gains {cubes}, and now rolls {n} dice in {skill}.",
                    hero.dice(skill),
                    player=hero.player,
                    cubes=terms.cubes(gained, skill),
                    skill=skill.term,
                )
            )
        else:
            _tell_gain(play, terms.cubes(gained, skill))
        lessons.teach(play, Lesson.CUBES)


class ChooseImprovement(ActiveDecision[State], frozen=True):
    def prompt(self, state: State) -> Prompt:
        return Prompt(
            say("Improve a skill"),
            say("It gains 1 for the rest of your hero's life."),
            say("{player} is choosing a skill to improve.", player=state.hero.player),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        hero = state.hero
        best = max(Skill, key=lambda skill: (hero.value(skill) < HIGHEST_SKILL, hero.value(skill)))
        for skill in Skill:
            yield Offer(
                hero.seat,
                say("Improve {skill}", skill=skill.term),
                Improve(skill),
                likeliest=skill is best,
                about=raise_text(hero.value(skill)),
                menu=MORE if hero.value(best) < hero.value(skill) == HIGHEST_SKILL else None,
            )


class Improve(Step[State], frozen=True):
    skill: Skill

    def run(self, play: Play[State]) -> None:
        hero, skill = play.state.hero, self.skill
        before = hero.value(skill)
        hero.improvements[skill] += 1
        values: dict[str, Text] = {
            "player": hero.player,
            "skill": skill.term,
            "value": hero.value(skill),
        }
        if before == HIGHEST_SKILL:
            play.tell("{player} improves in {skill}, but it cannot go above {value}.", **values)
        else:
            play.tell("{player} improves in {skill}, which is now {value}.", **values)
