"""The actions that exist only for a task: AF-42, AF-47, AF-49 to AF-52."""

from collections.abc import Iterator

from app.engine.chance import none_of_it
from app.engine.log import Showcase, Travel
from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.steps import Step
from app.games.andor_family.data.board import CAVES, TREE, place
from app.games.andor_family.data.cards import POTION_PRICE, Task
from app.games.andor_family.data.heroes import letter_for
from app.games.andor_family.data.pieces import TROLL_PIECE
from app.games.andor_family.data.tokens import POTION, TROLL, Thing
from app.games.andor_family.queries.limits import can_pay_for_the_potion, has_a_book
from app.games.andor_family.queries.looks import worth_a_look
from app.games.andor_family.rules import common, looks
from app.games.andor_family.state import State
from app.text.messages import say


def offers(state: State) -> Iterator[Offer]:
    hero = state.hero
    if hero.space in state.plants:
        yield Offer(hero.seat, say("Pick the plant"), PickPlant(), likeliest=True)
    if hero.space == TREE and state.books and not has_a_book(hero):
        yield Offer(hero.seat, say("Take a music book"), TakeBook(), likeliest=True)
    can_pay = can_pay_for_the_potion(hero)
    if Task.POTION in state.open_tasks and hero.space == state.reka and can_pay:
        label = say("Buy the {potion}", potion=POTION)
        yield Offer(hero.seat, label, BuyPotion(), likeliest=True, about=say("It costs 2 gold"))
    on_show = hero.space in hero.glimpses
    if hero.space in worth_a_look(state, state.letters) and not on_show:
        yield Offer(
            hero.seat, say("Look at the letter"), ReadLetter(), likeliest=not hero.has_letter
        )


class PickPlant(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        hero = play.state.hero
        plant = play.state.plants.pop(hero.space)
        shown = _take_face_down(play, plant)
        play.tell("{player} picks {plant}.", shown, player=hero.player, plant=plant.term)


class TakeBook(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        book = play.state.books.pop()
        shown = _take_face_down(play, book)
        play.tell("{player} takes {book}.", shown, player=play.state.hero.player, book=book.term)


def _take_face_down(play: Play[State], thing: Thing) -> Showcase:
    play.reveal()
    play.state.hero.bag.append(thing)
    return Showcase(thing.term, say("Into the bag"))


class CleanWell(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        helpers = state.beside(hero)
        if hero.space in state.dirty_wells and helpers:
            state.dirty_wells.remove(hero.space)
            play.tell(
                "{player} and {helper} clean {well}.",
                player=hero.player,
                helper=helpers[0].player,
                well=place(hero.space),
            )


class BuyPotion(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        hero = play.state.hero
        for _ in range(POTION_PRICE):
            hero.bag.remove(Thing.GOLD)
        hero.has_potion = True
        play.tell(
            "{player} buys the {potion} from Reka for 2 gold.", player=hero.player, potion=POTION
        )


class ReadLetter(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        if state.letters[hero.space] is hero.kind:
            looks.turn_up(play, state.letters, none_of_it)
            hero.has_letter = True
            letter = letter_for(hero.kind)
            play.tell(
                "{player} finds {letter}!",
                Showcase(letter, say("The right one!")),
                player=hero.player,
                letter=letter,
            )
        else:
            looks.look(play, hero.space, [hero.seat])
            play.tell(
                "{player} looks at the letter and leaves it with {messenger}. "
                "Hush: whose it is stays a secret!",
                player=hero.player,
                messenger=place(hero.space),
            )


class ScareTroll(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        hero.faced_troll = True
        play.tell(
            "{player} scares the {troll}!",
            Showcase(TROLL, say("Too bright!")),
            player=hero.player,
            troll=TROLL,
        )
        if all(other.faced_troll for other in state.heroes):
            return
        roll, tumble = common.roll_red_die(play)
        state.troll = CAVES[roll - 1]
        tunnel = Travel(TROLL_PIECE, (hero.space, state.troll))
        play.tell(
            "The {troll} pops out of {cave}.", tumble, tunnel, troll=TROLL, cave=place(state.troll)
        )
