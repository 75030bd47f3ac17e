"""The kinds of space, and the other places that a card or a character can name."""

from enum import StrEnum

from app.text.messages import Message, noun, say


class Site(StrEnum):
    VILLAGE = "village"
    FIELDS = "fields"
    GRAVEYARD = "graveyard"
    WOODS = "woods"
    SENTINEL = "sentinel"
    HILLS = "hills"
    CHAPEL = "chapel"
    CRAGS = "crags"
    PLAINS = "plains"
    CITY = "city"
    TAVERN = "tavern"
    RUINS = "ruins"
    FOREST = "forest"
    PORTAL_OF_POWER = "portal-of-power"
    BLACK_KNIGHT = "black-knight"
    HIDDEN_VALLEY = "hidden-valley"
    CURSED_GLADE = "cursed-glade"
    RUNES = "runes"
    CHASM = "chasm"
    WARLOCKS_CAVE = "warlocks-cave"
    DESERT = "desert"
    OASIS = "oasis"
    TEMPLE = "temple"
    CASTLE = "castle"
    PLAIN_OF_PERIL = "plain-of-peril"
    MINES = "mines"
    VAMPIRES_TOWER = "vampires-tower"
    PITS = "pits"
    VALLEY_OF_FIRE = "valley-of-fire"
    WEREWOLF_DEN = "werewolf-den"
    DEATH = "death"
    CRYPT = "crypt"
    CROWN_OF_COMMAND = "crown-of-command"
    MARKET = "market"
    """The Village, the Market card or Market Day."""
    MYSTIC = "mystic"
    """In the Village."""

    @property
    def label(self) -> Message:
        return _NAMES[self]

    @property
    def with_article(self) -> Message:
        return noun("the {site}", site=self.label)

    @property
    def heading(self) -> Message:
        return say("The {site}", site=self.label)


_NAMES = {
    Site.VILLAGE: noun("Village"),
    Site.FIELDS: noun("Fields"),
    Site.GRAVEYARD: noun("Graveyard"),
    Site.WOODS: noun("Woods"),
    Site.SENTINEL: noun("Sentinel"),
    Site.HILLS: noun("Hills"),
    Site.CHAPEL: noun("Chapel"),
    Site.CRAGS: noun("Crags"),
    Site.PLAINS: noun("Plains"),
    Site.CITY: noun("City"),
    Site.TAVERN: noun("Tavern"),
    Site.RUINS: noun("Ruins"),
    Site.FOREST: noun("Forest"),
    Site.PORTAL_OF_POWER: noun("Portal of Power"),
    Site.BLACK_KNIGHT: noun("Black Knight"),
    Site.HIDDEN_VALLEY: noun("Hidden Valley"),
    Site.CURSED_GLADE: noun("Cursed Glade"),
    Site.RUNES: noun("Runes"),
    Site.CHASM: noun("Chasm"),
    Site.WARLOCKS_CAVE: noun("Warlock's Cave"),
    Site.DESERT: noun("Desert"),
    Site.OASIS: noun("Oasis"),
    Site.TEMPLE: noun("Temple"),
    Site.CASTLE: noun("Castle"),
    Site.PLAIN_OF_PERIL: noun("Plain of Peril"),
    Site.MINES: noun("Mines"),
    Site.VAMPIRES_TOWER: noun("Vampire's Tower"),
    Site.PITS: noun("Pits"),
    Site.VALLEY_OF_FIRE: noun("Valley of Fire"),
    Site.WEREWOLF_DEN: noun("Werewolf Den"),
    Site.DEATH: noun("Death"),
    Site.CRYPT: noun("Crypt"),
    Site.CROWN_OF_COMMAND: noun("Crown of Command"),
    Site.MARKET: noun("Market"),
    Site.MYSTIC: noun("Mystic"),
}
