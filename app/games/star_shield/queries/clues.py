"""SS-86: how the search for the Star Shield stands."""

from app.games.star_shield.data import star_cards as cards
from app.games.star_shield.data import things
from app.games.star_shield.data.star_cards import Search
from app.games.star_shield.state import Public, SearchStage
from app.text.messages import plural, say

HOW_TO_WIN_THE_CLUE = {
    Search.MERRIK: say(
        "Pay Merrik on space {space} {gold} or {willpower}.",
        space=cards.MERRIK_SPACE,
        gold=things.gold(cards.MERRIK_GOLD).name,
        willpower=things.willpower(cards.MERRIK_WILLPOWER).name,
    ),
    Search.KEN_DORR: say("Beat Ken Dorr on space {space}.", space=cards.KEN_DORR_SPACE),
    Search.KEY: say("Take the key to the mine."),
    Search.RUNES: plural(
        "One hero must hold {n} rune stone.",
        "One hero must hold {n} rune stones.",
        cards.RUNES_FOR_THE_CLUE,
    ),
}


def seeking(public: Public) -> Search | None:
    """The G card, while its clue is still to be won."""
    legend = public.star
    return legend.search if legend and legend.stage is SearchStage.SEEKING_CLUE else None
