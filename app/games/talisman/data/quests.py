"""TA-62: the Warlock's quests. The first six are also his die table."""

from enum import IntEnum

from app.games.talisman.data.board import CITY, GLADE
from app.games.talisman.data.terms import Asset
from app.text.messages import Term, say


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
        return Term(_TASKS[self], "tied-scroll", "spell")


QUEST_TROPHIES = 5
_TASKS = {
    Quest.TAKE_A_LIFE: say("Take a life from another character"),
    Quest.KILL_AN_ENEMY: say("Kill an Enemy"),
    Quest.FOLLOWER: say("Give up a Follower"),
    Quest.MAGIC_OBJECT: say("Give up a Magic Object"),
    Quest.THREE_GOLD: say("Pay 3 gold"),
    Quest.TWO_GOLD: say("Pay 2 gold"),
    Quest.SPELL: say("Give up a Spell"),
    Quest.CITY: say("Land on the City"),
    Quest.FATE: say("Pay 1 fate"),
    Quest.STRENGTH_TROPHIES: say(
        "Give up trophies of {worth}", worth=Asset.STRENGTH.counted(QUEST_TROPHIES)
    ),
    Quest.CRAFT_TROPHIES: say(
        "Give up trophies of {worth}", worth=Asset.CRAFT.counted(QUEST_TROPHIES)
    ),
    Quest.GLADE: say("Land on the Cursed Glade"),
}


PRICES = {
    Quest.THREE_GOLD: (Asset.GOLD, 3),
    Quest.TWO_GOLD: (Asset.GOLD, 2),
    Quest.FATE: (Asset.FATE, 1),
}

TROPHIES = {Quest.STRENGTH_TROPHIES: Asset.STRENGTH, Quest.CRAFT_TROPHIES: Asset.CRAFT}

JOURNEYS = {CITY: Quest.CITY, GLADE: Quest.GLADE}
