"""What is worth a detour: things on the ground, fog, and the way to the Star Shield."""

from collections.abc import Sequence

from app.games.star_shield.bot import battles
from app.games.star_shield.bot.itinerary import Itinerary, Stop, add_if_worth
from app.games.star_shield.data import events, star_cards
from app.games.star_shield.data.board import MINE, TREE_OF_SONGS
from app.games.star_shield.data.star_cards import Search
from app.games.star_shield.data.things import Item, Thing
from app.games.star_shield.queries import carrying, clues, foes
from app.games.star_shield.state import Public

# Worths are in points of strength for the last battle.
STAR_SHIELD = 4
CLUE = 2.5
FOG = 0.5
HIDDEN_LIGHT = 7
"""The average of the light tokens."""
PAYS_MERRIK_FROM = 10
"""In willpower."""


def worth(public: Public, item: Item) -> float:
    match item.thing:
        case Thing.STAR_SHIELD:
            return STAR_SHIELD
        case Thing.KEY | Thing.RUNE_STONE:
            return CLUE / 2 if clues.seeking(public) else 0
        case Thing.LIGHT:
            return (item.value or HIDDEN_LIGHT) / 3
        case Thing.BREW | Thing.HELM:
            return 2
        case Thing.HERB | Thing.SHIELD | Thing.HOURGLASS | Thing.FLUTE | Thing.HORNED_FALCON:
            return 1
        case Thing.GOLD | Thing.GEMSTONE | Thing.MUSHROOM | Thing.WINESKIN:
            return (item.value or 1) / 3
    return 0


def collect(public: Public, team: Sequence[Itinerary], point: float) -> None:
    """`point` is the worth of a point of strength, in hours."""
    _seek_clue(public, team, point * CLUE)
    for lying in public.ground:
        if points := worth(public, lying.item):
            takers = [each for each in team if carrying.has_room(each.hero, lying.item)]
            add_if_worth(point * points, takers, Stop(lying.space, haste=0.03 * points))
    if events.BLESSING in public.events_in_force:
        add_if_worth(point, team, Stop(TREE_OF_SONGS))
    if public.witch is None and point * FOG > 1:
        for token in public.fog:
            idle = [each for each in team if len(each.stops) < 2]
            add_if_worth(point * FOG, idle, Stop(token.space, haste=0.03))


def _seek_clue(public: Public, team: Sequence[Itinerary], hours: float) -> None:
    match clues.seeking(public):
        case Search.MERRIK:
            payers = [each for each in team if each.hero.willpower >= PAYS_MERRIK_FROM]
            add_if_worth(hours, payers, Stop(star_cards.MERRIK_SPACE, haste=0.2))
        case Search.KEY:
            bearers = [each for each in team if each.hero.holding(Thing.KEY)]
            add_if_worth(hours, bearers, Stop(MINE, haste=0.2))
        case Search.KEN_DORR:
            thief = foes.find(public, foes.KEN_DORR_PIECE)
            assert thief
            outing = battles.against(public, thief, star_cards.KEN_DORR_SPACE, 0, team, haste=0.2)
            if outing.cost < hours:
                outing.make()
