"""TA-39: the names of the creatures that are no cards, by id."""

from app.text.messages import noun

CREATURES = {
    "bear": noun("Bear"),
    "brawler": noun("Brawler"),
    "brigand": noun("Brigand"),
    "cave-dragon": noun("Cave Dragon"),
    "cave-goblin": noun("Cave Goblin"),
    "crag-spirit": noun("Crag Spirit"),
    "phoenix": noun("Phoenix"),
    "pit-fiend": noun("Pit Fiend"),
    "sentinel": noun("Sentinel"),
    "serpent": noun("Serpent"),
    "stormcrow": noun("Stormcrow"),
    "tomb-demon": noun("Tomb Demon"),
    "tomb-shade": noun("Tomb Shade"),
    "tomb-wight": noun("Tomb Wight"),
    "werewolf": noun("Werewolf"),
}
