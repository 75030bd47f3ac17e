"""TA-62: the Warlock's quests. The first six are also his die table."""

from enum import IntEnum

from app.games.talisman.data.board import CITY, GLADE
from app.games.talisman.data.terms import Asset
from app.text.messages import Term


class Quest(IntEnum):
    TAKE_A_LIFE = 1
    KILL_AN_ENEMY = 2
    FOLLOWER = 3
    MAGIC_OBJECT = 4
    THREE_GOLD = 5
    TWO_GOLD = 6
    SPELL = 7
    CITY = 8
    FATE = 9
    STRENGTH_TROPHIES = 10
    CRAFT_TROPHIES = 11
    GLADE = 12

    @property
    def term(self) -> Term:
        return Term(QUEST_WORDS[self], "tied-scroll", "spell")


QUEST_TROPHIES = 5
QUEST_WORDS = {
    Quest.TAKE_A_LIFE: "Take a life from another character",
    Quest.KILL_AN_ENEMY: "Kill an Enemy",
    Quest.FOLLOWER: "Give up a Follower",
    Quest.MAGIC_OBJECT: "Give up a Magic Object",
    Quest.THREE_GOLD: "Pay 3 gold",
    Quest.TWO_GOLD: "Pay 2 gold",
    Quest.SPELL: "Give up a Spell",
    Quest.CITY: "Land on the City",
    Quest.FATE: "Pay 1 fate",
    Quest.STRENGTH_TROPHIES: f"Give up trophies of {QUEST_TROPHIES} Strength",
    Quest.CRAFT_TROPHIES: f"Give up trophies of {QUEST_TROPHIES} Craft",
    Quest.GLADE: "Land on the Cursed Glade",
}


PRICES = {
    Quest.THREE_GOLD: (Asset.GOLD, 3),
    Quest.TWO_GOLD: (Asset.GOLD, 2),
    Quest.FATE: (Asset.FATE, 1),
}

TROPHIES = {Quest.STRENGTH_TROPHIES: Asset.STRENGTH, Quest.CRAFT_TROPHIES: Asset.CRAFT}

JOURNEYS = {CITY: Quest.CITY, GLADE: Quest.GLADE}
