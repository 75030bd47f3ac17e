"""AF-20 to AF-24, AF-44, AF-45: fighting Gors and forts."""

from collections.abc import Iterator
from fractions import Fraction

from app.engine.log import Showcase
from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.steps import Step
from app.games.andor_family.data.amounts import swords
from app.games.andor_family.data.board import SPACES
from app.games.andor_family.data.heroes import DieFace, HeroKind
from app.games.andor_family.data.lessons import Lesson
from app.games.andor_family.data.tokens import FORT, GOR, Thing
from app.games.andor_family.queries.rolls import foe_here, may_roll, odds_to_win
from app.games.andor_family.rules import common, dragon
from app.games.andor_family.rules.lessons import teach
from app.games.andor_family.state import IN_RESERVE, Battle, Hero, State
from app.text.messages import Text, say


def offers(state: State) -> Iterator[Offer]:
    """AF-22: the dice come first, and tokens after them."""
    hero, foe = state.hero, foe_here(state)
    if foe is None:
        return
    slots = state.open_slots(hero.space)
    if may_roll(state):
        dice = state.dice_in_hand(hero)
        odds = odds_to_win(hero, dice, slots)
        label = say("Fight the {foe}", foe=foe)
        yield Offer(
            hero.seat,
            label,
            Fight(),
            likeliest=True,
            dice=dice,
            odds=odds,
            about=_about_the_odds(hero, odds),
        )
    elif Thing.SWORD in hero.bag:
        wins = hero.bag.count(Thing.SWORD) >= slots
        about = None if wins else say("Lost if the battle is not won today")
        yield Offer(hero.seat, say("Use a sword token"), PlaceSword(), likeliest=wins, about=about)


def _about_the_odds(hero: Hero, odds: Fraction) -> Text:
    """The button shows it after the percentage."""
    if not odds:
        return say("Too few dice to win now, but swords add up")
    if Thing.SWORD in hero.bag:
        return say("to win, with your tokens")
    return say("to win with this roll")


def _blows(faces: list[DieFace]) -> tuple[int, bool]:
    """How many swords, and whether there is a flash."""
    return faces.count(DieFace.SWORD), DieFace.FLASH in faces


class Fight(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        faces, tumble = common.roll_hero_dice(play, _blows)
        (rolled, flash), slots = _blows(faces), SPACES[hero.space].swords
        if flash:
            play.tell("{player} rolls a flash!", tumble, player=hero.player)
            _win(play)
        elif rolled:
            battle = state.battles.setdefault(hero.space, Battle())
            battle.dice += [hero.seat] * min(rolled, slots - battle.filled)
            play.tell(
                "{player} rolls {swords}. That makes {filled} of {slots}.",
                tumble,
                player=hero.player,
                swords=swords(rolled),
                filled=battle.filled,
                slots=slots,
            )
            _win_if_filled(play)
        elif hero.kind is HeroKind.MAGICIAN:
            play.tell("{player} rolls no flash.", tumble, player=hero.player)
        else:
            play.tell("{player} rolls no sword.", tumble, player=hero.player)


class PlaceSword(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        hero = play.state.hero
        common.contest(play.state).tokens += 1
        hero.bag.remove(Thing.SWORD)
        battle = play.state.battles.setdefault(hero.space, Battle())
        battle.tokens += 1
        play.tell(
            "{player} uses a sword token. That makes {filled} of {slots}.",
            player=hero.player,
            filled=battle.filled,
            slots=SPACES[hero.space].swords,
        )
        _win_if_filled(play)


def _win_if_filled(play: Play[State]) -> None:
    if play.state.open_slots(play.state.hero.space):
        teach(play, Lesson.SHARED_BATTLE)
    else:
        _win(play)


def _win(play: Play[State]) -> None:
    state, space = play.state, play.state.hero.space
    common.contest(state).won = True
    state.battles.pop(space, None)
    if space in state.forts:
        state.forts.remove(space)
        state.turn.felled_fort = True
        play.tell(
            "The {fort} comes crashing down!", Showcase(FORT, say("Knocked down!")), fort=FORT
        )
        if state.has_gor(space):
            play.tell("The {gor} behind it can be fought from the next turn on.", gor=GOR)
    else:
        state.gors[state.gors.index(SPACES[space].number)] = IN_RESERVE
        state.gors_beaten += 1
        play.tell("That {gor} has had enough!", Showcase(GOR, say("Driven away!")), gor=GOR)
        dragon.retreat(play)
