"""SS-86 to SS-88: finding the Star Shield before Varkur does."""

from collections.abc import Iterator

from app.engine.chance import none_of_it
from app.engine.offers import Offer
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.games.star_shield.data import star_cards as cards
from app.games.star_shield.data import things
from app.games.star_shield.data.board import MINE, place
from app.games.star_shield.data.figures import MERRIK, VARKUR
from app.games.star_shield.data.star_cards import Search
from app.games.star_shield.data.things import Item, Thing
from app.games.star_shield.queries import clues
from app.games.star_shield.rules import belongings, common, creatures
from app.games.star_shield.state import Hero, SearchStage, StarLegend, State
from app.text.messages import Term, Text, Verbatim, say, sentences


def begin(play: Play[State], legend: StarLegend) -> None:
    search = legend.search = play.draw("G cards", list(Search))
    legend.stage = SearchStage.SEEKING_CLUE
    common.read_card(play, search)
    if search is Search.KEY:
        belongings.lay(play.state, cards.KEY_TENS + common.harmless_d6(play), Item(Thing.KEY))
    elif search is Search.RUNES:
        belongings.scatter(play, Thing.RUNE_STONE)
    warning = say(
        "If you have no Star Shield by letter {letter}, {varkur} strengthens the threat.",
        letter=Verbatim(cards.VARKUR_LETTER),
        varkur=VARKUR,
    )
    play.report(sentences(clues.HOW_TO_WIN_THE_CLUE[search], warning))
    creatures.place_all(play, cards.AT_G[search])


def clue_offers(state: State, hero: Hero) -> Iterator[Offer]:
    seat, search = hero.seat, clues.seeking(state)
    if search is Search.MERRIK and hero.space == cards.MERRIK_SPACE:
        if hero.gold >= cards.MERRIK_GOLD:
            label = _paying_merrik(things.gold(cards.MERRIK_GOLD))
            yield Offer(seat, label, PayMerrik(seat, in_gold=True))
        if hero.willpower > cards.MERRIK_WILLPOWER:
            label = _paying_merrik(things.willpower(cards.MERRIK_WILLPOWER))
            yield Offer(seat, label, PayMerrik(seat, in_gold=False))
    if search is Search.KEY and hero.space == MINE and hero.holding(Thing.KEY):
        yield Offer(seat, say("Open the chest with the {key}", key=Thing.KEY.term), TurnKey(seat))


def _paying_merrik(price: Term) -> Text:
    return say("Pay {merrik} {price} for the clue", merrik=MERRIK, price=price)


class PayMerrik(Step[State], frozen=True):
    seat: Seat
    in_gold: bool

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seat]
        if self.in_gold:
            hero.gold -= cards.MERRIK_GOLD
            price = things.gold(cards.MERRIK_GOLD)
        else:
            hero.willpower -= cards.MERRIK_WILLPOWER
            price = things.willpower(cards.MERRIK_WILLPOWER)
        play.tell("{player} pays {merrik} {price}.", player=hero.player, merrik=MERRIK, price=price)
        reveal_clue(play)


class TurnKey(Step[State], frozen=True):
    seat: Seat

    def run(self, play: Play[State]) -> None:
        hero = play.state.heroes[self.seat]
        hero.items.remove(Item(Thing.KEY))
        play.tell("{player} opens the chest.", player=hero.player)
        reveal_clue(play)


def notice_belongings(play: Play[State]) -> None:
    """Follows whatever may put rune stones or the Star Shield in a hero's hands."""
    state, legend = play.state, play.state.star
    most_runes = max(len(hero.holding(Thing.RUNE_STONE)) for hero in state.heroes)
    if clues.seeking(state) is Search.RUNES and most_runes >= cards.RUNES_FOR_THE_CLUE:
        reveal_clue(play)
    lifted = any(hero.holding(Thing.STAR_SHIELD) for hero in state.heroes)
    if legend and legend.stage is SearchStage.CLUE_KNOWN and lifted:
        legend.stage = SearchStage.FOUND
        common.read_card(play, "starlight")
        belongings.scatter(play, Thing.LIGHT)


def reveal_clue(play: Play[State]) -> None:
    assert play.state.star
    play.state.star.stage = SearchStage.CLUE_KNOWN
    clue = play.draw("clue cards", list(cards.CLUES), none_of_it)
    common.read_card(play, f"clue-{clue}")
    space = cards.CLUES[clue]
    belongings.lay(play.state, space, Thing.STAR_SHIELD.new())
    play.tell("The {shield} lies on {space}.", shield=Thing.STAR_SHIELD.term, space=place(space))


def varkur_triumphs(play: Play[State]) -> None:
    state = play.state
    assert state.star
    state.star.stage = SearchStage.VARKUR_WON
    gone = (Thing.STAR_SHIELD, Thing.KEY)
    state.ground = [lying for lying in state.ground if lying.item.thing not in gone]
    common.read_card(play, "varkur")
    for hero in state.heroes:
        for item in hero.holding(*gone):
            hero.items.remove(item)
            play.tell("{player} loses the {item}.", player=hero.player, item=item.term)
    play.tell("The threat gains {strength}.", strength=things.strength(cards.VARKUR_STRENGTH))
