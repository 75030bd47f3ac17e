"""SS-86: how the search for the Star Shield stands."""

from app.games.star_shield.data import star_cards as cards
from app.games.star_shield.data.star_cards import Search
from app.games.star_shield.state import Public, SearchStage

HOW_TO_WIN_THE_CLUE = {
    Search.MERRIK: f"Pay Merrik on space {cards.MERRIK_SPACE} {cards.MERRIK_GOLD} gold or "
    f"{cards.MERRIK_WILLPOWER} willpower.",
    Search.KEN_DORR: f"Beat Ken Dorr on space {cards.KEN_DORR_SPACE}.",
    Search.KEY: "Take the key to the mine.",
    Search.RUNES: f"One hero must hold {cards.RUNES_FOR_THE_CLUE} rune stones.",
}


def seeking(public: Public) -> Search | None:
    """The G card, while its clue is still to be won."""
    legend = public.star
    return legend.search if legend and legend.stage is SearchStage.SEEKING_CLUE else None
