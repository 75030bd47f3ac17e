"""AF-30 to AF-34: the dwarven mine. The troll of AF-52 takes a torch in the same way."""

from collections.abc import Iterator

from app.engine.log import Showcase, Travel
from app.engine.offers import Barred, Offer, Prompt, Target
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.andor_family.data.amounts import fare
from app.games.andor_family.data.board import BRIDGE_HOUSE, place
from app.games.andor_family.data.heroes import DieFace
from app.games.andor_family.data.tokens import CUBS, MineToken, Thing
from app.games.andor_family.queries.rolls import may_roll, needs_a_torch, odds_of_a_torch
from app.games.andor_family.rules import common, day, dragon, ending, errands, looks, open_trades
from app.games.andor_family.state import State
from app.text.messages import Player, Text, say


def offers(state: State) -> Iterator[Offer]:
    hero = state.hero
    if not needs_a_torch(state):
        return
    if may_roll(state):
        dice = state.dice_in_hand(hero)
        label, odds = say("Roll for a torch"), odds_of_a_torch(hero, dice)
        yield Offer(hero.seat, label, RollForTorch(), likeliest=True, dice=dice, odds=odds)
    elif Thing.TORCH in hero.bag:
        yield Offer(hero.seat, say("Use a torch token"), UseTorch(), likeliest=True)


def _light_up(play: Play[State]) -> None:
    state = play.state
    common.contest(state).won = True
    play.then(SearchMine() if state.hero.space in state.mine else errands.ScareTroll())


def _shows_a_torch(faces: list[DieFace]) -> bool:
    return DieFace.TORCH in faces


class RollForTorch(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        faces, tumble = common.roll_hero_dice(play, _shows_a_torch)
        if _shows_a_torch(faces):
            play.tell(
                "{player} rolls {torch}!",
                tumble,
                player=play.state.hero.player,
                torch=Thing.TORCH.term,
            )
            _light_up(play)
        else:
            play.tell("{player} rolls no torch.", tumble, player=play.state.hero.player)


class UseTorch(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        common.contest(play.state).tokens += 1
        play.state.hero.bag.remove(Thing.TORCH)
        play.tell("{player} lights {torch}.", player=play.state.hero.player, torch=Thing.TORCH.term)
        open_trades.end_the_impossible(play)
        _light_up(play)


class SearchMine(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        token = looks.turn_up(play, state.mine)
        line, caption = _news(hero.player, token)
        play.report(line, Showcase(token.term, caption))
        match token:
            case MineToken.DRAGON:
                play.then(dragon.DragonFlies())
            case MineToken.FALCON:
                play.then(SendFalcon())
            case MineToken.OCTOPUS:
                _flee(play)
            case MineToken.CUB:
                hero.cubs += 1
                if state.cubs == CUBS:
                    ending.win(play)


def _news(player: Player, token: MineToken) -> tuple[Text, Text]:
    """The story's line, and the caption under the token."""
    found = token.term
    match token:
        case MineToken.DRAGON:
            line = say("The light flickers on a carving of the {dragon}. He stirs!", dragon=found)
            return line, say("He flies closer")
        case MineToken.CUB:
            return say("{player} finds a {cub}!", player=player, cub=found), say("Saved!")
        case MineToken.FALCON:
            line = say(
                "A {falcon} swoops ahead to scout for {player}.", player=player, falcon=found
            )
            return line, say("Look at one token")
        case MineToken.OCTOPUS:
            return say("Splash! An {octopus} rises from the water.", octopus=found), say("Run!")


def _flee(play: Play[State]) -> None:
    """AF-34: the octopus ends the hero's day."""
    hero = play.state.hero
    flight = Travel(hero.piece, (hero.space, BRIDGE_HOUSE))
    steps, discs = play.state.steps_left(hero), hero.discs
    hero.space, hero.discs = BRIDGE_HOUSE, 0
    if Thing.HOURGLASS in hero.bag:
        play.state.hourglass_charged = False
    play.tell(
        "{player} runs all the way to Mart's house, quite worn out.", flight, player=hero.player
    )
    if steps:
        play.tell("That takes {fare}.", fare=fare(steps, discs))
    play.then(day.EndTurn())


class SendFalcon(ActiveDecision[State], frozen=True):
    """AF-32: the finder alone sees one mine token."""

    def presumed(self, state: State) -> Step[State] | None:
        return looks.StopLooking()

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            say("Send the falcon, {player}", player=state.hero.player),
            say("Tap a mine token. Only you will see it, but you may tell the others."),
            say("{player} is sending the falcon ahead.", player=state.hero.player),
            barred=(Barred("", "", say("The falcon only looks at tokens in the mine.")),),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        for space in sorted(state.mine):
            label = say("Look at {space}", space=place(space))
            yield Offer(state.active, label, FalconLooks(space), target=Target(space))
        yield Offer(state.active, say("Do not look"), looks.StopLooking())


class FalconLooks(Step[State], frozen=True):
    space: str

    def run(self, play: Play[State]) -> None:
        looks.look(play, self.space, [play.state.active])
        play.state.turn.looked_at = self.space
        play.tell(
            "The falcon tells {player} what lies at {space}.",
            player=play.state.hero.player,
            space=place(self.space),
        )
