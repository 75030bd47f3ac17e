"""AF-13 to AF-18: the fog tokens."""

from collections.abc import Iterator

from app.engine.log import Appear, Showcase
from app.engine.offers import Barred, Offer, Prompt, Target
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.andor_family.data.board import place
from app.games.andor_family.data.lessons import Lesson
from app.games.andor_family.data.pieces import seen_piece
from app.games.andor_family.data.tokens import TELESCOPE, TELESCOPE_LOOKS, Fog
from app.games.andor_family.queries.looks import worth_a_look
from app.games.andor_family.rules import dragon, gors, looks
from app.games.andor_family.rules.lessons import teach
from app.games.andor_family.state import IN_RESERVE, State
from app.text.messages import say


class LiftFog(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        if hero.space not in state.fog:
            return
        token = looks.turn_up(play, state.fog, _danger_in)
        wording, caption = _news(state, token)
        play.tell(wording, Showcase(token.term, caption), player=hero.player, it=token.term)
        teach(play, Lesson.FOG)
        teach(play, Lesson.GOR if token.gor_number else Lesson(token.value))
        if token.gor_number:
            gors.summon(play, token.gor_number)
        elif token.thing:
            hero.bag.append(token.thing)
        elif token is Fog.DRAGON:
            play.then(dragon.DragonFlies())
        elif token is Fog.TELESCOPE:
            play.then(AimTelescope(()))
        else:
            state.reka = hero.space


def _danger_in(token: Fog) -> Fog | None:
    """A Gor may call the dragon, and the hourglass puts off the night."""
    return token if token.gor_number or token in (Fog.DRAGON, Fog.HOURGLASS) else None


def _news(state: State, token: Fog) -> tuple[str, str]:
    if token.gor_number:
        caption = "Another one comes" if IN_RESERVE in state.gors else "All seven are out already"
        return "{player} startles a {it} in the fog!", caption
    if token.thing:
        return "{player} finds {it} in the fog.", "Into the bag"
    return {
        Fog.DRAGON: ("Wings beat above the fog. It is the {it}!", "He flies closer"),
        Fog.TELESCOPE: ("{player} finds a {it} in the fog.", "Look under the fog"),
        Fog.REKA: ("{player} meets {it} the herb witch.", "She is here to stay"),
    }[token]


class AimTelescope(ActiveDecision[State], frozen=True):
    """AF-16."""

    seen: tuple[str, ...]

    def foregone(self, state: State) -> Step[State] | None:
        more = len(self.seen) < TELESCOPE_LOOKS and self._unseen(state)
        return None if more else looks.StopLooking()

    def presumed(self, state: State) -> Step[State] | None:
        return looks.StopLooking()

    def prompt(self, state: State) -> Prompt:
        player = state.hero.player
        return Prompt(
            say("One more look, {player}" if self.seen else "Two looks, {player}", player=player),
            say(
                "Tap any fog. The {telescope} shows the team what is under it.", telescope=TELESCOPE
            ),
            say("{player} is aiming the {telescope}.", player=player, telescope=TELESCOPE),
            barred=(
                Barred("", "", "The telescope only looks under fog that you do not know yet."),
            ),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        for space in self._unseen(state):
            label = say("Look at {space}", space=place(space))
            yield Offer(
                state.active, label, LookThroughTelescope((*self.seen, space)), target=Target(space)
            )
        yield Offer(state.active, say("Stop looking"), looks.StopLooking())

    def _unseen(self, state: State) -> list[str]:
        return [space for space in worth_a_look(state, state.fog) if space not in self.seen]


class LookThroughTelescope(Step[State], frozen=True):
    seen: tuple[str, ...]

    def run(self, play: Play[State]) -> None:
        state, space = play.state, self.seen[-1]
        team = range(len(state.heroes))
        looks.look(play, space, team)
        state.turn.looked_at = space
        wording = "{player} looks under the fog at {space}."
        play.tell(
            wording, Appear(seen_piece(space), space), player=state.hero.player, space=place(space)
        )
        # AF-40: without the memory aid, the story must not remember it for them.
        if state.memory_aid:
            find = state.fog[space].sighting
            shown = Showcase(find, "Seen under the fog")
            play.whisper(team, "It hides {find}.", shown, find=find)
        play.then(AimTelescope(self.seen))
