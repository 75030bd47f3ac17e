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
from app.text.messages import Text, say


class LiftFog(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        if hero.space not in state.fog:
            return
        token = looks.turn_up(play, state.fog, _danger_in)
        line, caption = _news(state, token)
        play.report(line, Showcase(token.term, caption))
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
    """What the stakes depend on: a Gor may call the dragon, and the hourglass delays the night."""
    return token if token.gor_number or token in (Fog.DRAGON, Fog.HOURGLASS) else None


def _news(state: State, token: Fog) -> tuple[Text, Text]:
    """The story's line, and the caption under the token."""
    player, found = state.hero.player, token.term
    if token.gor_number:
        line = say("{player} startles a {gor} in the fog!", player=player, gor=found)
        if IN_RESERVE in state.gors:
            return line, say("Another one comes")
        return line, say("All seven are out already")
    if token.thing:
        line = say("{player} finds {thing} in the fog.", player=player, thing=found)
        return line, say("Into the bag")
    if token is Fog.DRAGON:
        line = say("Wings beat above the fog. It is the {dragon}!", dragon=found)
        return line, say("He flies closer")
    if token is Fog.TELESCOPE:
        line = say("{player} finds a {telescope} in the fog.", player=player, telescope=found)
        return line, say("Look under the fog")
    line = say("{player} meets {reka} the herb witch.", player=player, reka=found)
    return line, say("She is here to stay")


class AimTelescope(ActiveDecision[State], frozen=True):
    """AF-16: the team sees up to two fog tokens."""

    seen: tuple[str, ...]

    def foregone(self, state: State) -> Step[State] | None:
        more = len(self.seen) < TELESCOPE_LOOKS and self._unseen(state)
        return None if more else looks.StopLooking()

    def presumed(self, state: State) -> Step[State] | None:
        return looks.StopLooking()

    def prompt(self, state: State) -> Prompt:
        player = state.hero.player
        if self.seen:
            title = say("One more look, {player}", player=player)
        else:
            title = say("Two looks, {player}", player=player)
        return Prompt(
            title,
            say(
                "Tap any fog. The {telescope} shows the team what is under it.", telescope=TELESCOPE
            ),
            say("{player} is aiming the {telescope}.", player=player, telescope=TELESCOPE),
            barred=(
                Barred("", "", say("The telescope only looks under fog that you do not know yet.")),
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
        play.tell(
            "{player} looks under the fog at {space}.",
            Appear(seen_piece(space), space),
            player=state.hero.player,
            space=place(space),
        )
        # AF-40: without the memory aid, the story must not remember it for them.
        if state.memory_aid:
            find = state.fog[space].sighting
            shown = Showcase(find, say("Seen under the fog"))
            play.whisper(team, "It hides {find}.", shown, find=find)
        play.then(AimTelescope(self.seen))
