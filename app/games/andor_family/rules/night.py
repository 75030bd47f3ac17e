"""AF-35 to AF-38: the night, and the next morning."""

from app.engine.log import Scene, Showcase
from app.engine.play import Play
from app.engine.steps import Step
from app.games.andor_family.data.board import WELLS
from app.games.andor_family.data.lessons import Lesson
from app.games.andor_family.rules import day, dragon, gors
from app.games.andor_family.rules.lessons import teach
from app.games.andor_family.state import State
from app.text.messages import Term, noun, say

NIGHT = Term(noun("Night"), "night-sleep", "warrior")


class NightFalls(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        play.tell(
            "Everyone is asleep. {night} falls.",
            Scene("night"),
            Showcase(NIGHT, say("Who is creeping about?")),
            night=NIGHT,
        )
        teach(play, Lesson.NIGHT)
        play.then(
            dragon.DragonFlies(),
            gors.FirstGorArrives(),
            gors.GorsMarch(),
            gors.NewGorsCome(),
            Dawn(),
        )


class Dawn(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state = play.state
        clean = [well for well in WELLS if well not in state.dirty_wells]
        if len(state.full_wells) < len(clean):
            play.tell(
                "The {wells} fill up.", Scene("wells"), wells=Term(noun("wells"), "well", "warrior")
            )
        state.full_wells = clean
        if state.battles:
            play.tell("The unfinished battles are forgotten, and the dice come back.")
        if any(battle.tokens for battle in state.battles.values()):
            play.tell("The sword tokens that lay there are lost.")
        state.battles = {}
        for hero in state.heroes:
            hero.discs, hero.asleep = hero.board.discs, False
        state.hourglass_charged = True
        state.day += 1
        state.active = state.marker
        sunrise = Term(say("Day {number}", number=state.day), "sunrise", "sun")
        play.tell(
            "The rooster crows. {day} begins with {player}.",
            Scene("dawn"),
            Showcase(sunrise, say("Your sun discs are back")),
            day=sunrise,
            player=state.hero.player,
        )
        play.then(day.BeginTurn())
