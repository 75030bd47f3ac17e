"""SS-50 to SS-53: the cards of Legend 2 that are read during play."""

from app.engine.play import Play
from app.games.star_shield.data import legend_two as cards
from app.games.star_shield.data.board import TAVERN, place
from app.games.star_shield.data.creatures import CreatureKind, Spawn
from app.games.star_shield.data.figures import FARMER, PRINCE, PRINCES_STRENGTH
from app.games.star_shield.data.things import Item, Thing
from app.games.star_shield.queries import legend_track
from app.games.star_shield.rules import belongings, common, creatures, followers
from app.games.star_shield.state import State


def witch_found(play: Play[State]) -> None:
    common.read_card(play, "kings-herb")
    space = cards.HERB_GOR_SPACES[common.d6(play) - 1]
    creatures.place_new(play, Spawn(CreatureKind.GOR, space), has_herb=True)


def read_lettered_card(play: Play[State]) -> None:
    if play.state.narrator == "C":
        _read_card_c(play)
    else:
        common.read_card(play, "wardraks")
        play.state.prince = None
        creatures.place_all(play, cards.AT_G)


def _read_card_c(play: Play[State]) -> None:
    state = play.state
    common.read_card(play, "tower")
    tower = cards.TOWER_TENS + common.d6(play)
    if ousted := state.creature_on(tower):
        state.creatures.remove(ousted)
        play.tell("The {creature} makes way for its chief.", creature=ousted.kind.term)
        if ousted.has_herb:
            belongings.lay(state, tower, Item(Thing.KINGS_HERB))
            herb = Thing.KINGS_HERB.term
            play.tell("It leaves the {herb} on {space}.", herb=herb, space=place(tower))
    creatures.place_new(play, Spawn(CreatureKind.SKRAL, tower), on_tower=True)
    play.tell("A {farmer} comes to {space}.", farmer=FARMER, space=place(cards.FARMER_AT_C))
    followers.place_farmer(play, cards.FARMER_AT_C)
    state.prince = TAVERN
    play.tell(
        "The {prince} is at {space}. He adds {strength} to any battle on his space.",
        prince=PRINCE,
        space=place(TAVERN),
        strength=PRINCES_STRENGTH,
    )
    creatures.place_all(play, cards.AT_C)


def read_rune_card(play: Play[State]) -> None:
    state = play.state
    common.read_card(play, "rune-stones")
    creatures.place_all(play, legend_track.legend_two_level(state).at_rune_letter)
    if play.result:
        return
    if legend_track.legend_two_level(state).runes_need_witch and state.witch is None:
        play.tell("You have not found the witch, so the rune stones stay hidden.")
    else:
        belongings.scatter(play, Thing.RUNE_STONE, cards.RUNE_STONES)
