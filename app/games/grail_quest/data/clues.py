"""GQ-68: the eighteen Grail clues."""

from app.games.grail_quest.data.terms import MAGIC, MELEE, RANGED, Skill
from app.games.grail_quest.data.types import Clue
from app.text.messages import noun

ALL = (
    Clue("clue-01", noun("Torn Map"), "treasure-map", (MAGIC,), {MAGIC: -1, RANGED: -2}),
    Clue("clue-02", noun("Star Chart"), "star-formation", (MAGIC,), {MELEE: -1, MAGIC: -1}),
    Clue(
        "clue-03",
        noun("Minstrel's Verse"),
        "musical-notes",
        (MAGIC, RANGED),
        {RANGED: -1, MELEE: -2},
    ),
    Clue("clue-04", noun("Carved Arrow"), "broadhead-arrow", (RANGED,), {RANGED: -1, MELEE: -2}),
    Clue("clue-05", noun("Raven's Feather"), "feather", (RANGED,), {MAGIC: -1, RANGED: -1}),
    Clue("clue-06", noun("Pilgrim's Badge"), "scallop", (RANGED, MELEE), {MELEE: -1, MAGIC: -2}),
    Clue("clue-07", noun("Broken Blade"), "shattered-sword", (MELEE,), {MELEE: -1, MAGIC: -2}),
    Clue("clue-08", noun("Faded Banner"), "tattered-banner", (MELEE,), {RANGED: -1, MELEE: -1}),
    Clue("clue-09", noun("Runed Ring"), "ring", (MAGIC, MELEE), {MAGIC: -1, RANGED: -2}),
    Clue("clue-10", noun("Silver Horn"), "hunting-horn", (MAGIC, RANGED), {MELEE: -1, RANGED: -2}),
    Clue("clue-11", noun("Iron Key"), "key", (RANGED, MELEE), {MAGIC: -1, MELEE: -2}),
    Clue("clue-12", noun("Sealed Scroll"), "tied-scroll", (MAGIC, MELEE), {RANGED: -1, MAGIC: -2}),
    Clue(
        "clue-13",
        noun("Sphinx's Answer"),
        "greek-sphinx",
        tuple(Skill),
        {MAGIC: -2, RANGED: -2, MELEE: -2},
        in_reserve=True,
    ),
    Clue(
        "clue-14",
        noun("Whispered Name"),
        "lips",
        tuple(Skill),
        {MAGIC: -2, RANGED: -2, MELEE: -2},
        in_reserve=True,
    ),
    Clue(
        "clue-15",
        noun("Green Sash"),
        "belt",
        (MAGIC, RANGED),
        {MAGIC: -2, RANGED: -2},
        in_reserve=True,
    ),
    Clue(
        "clue-16",
        noun("Beast's Trail"),
        "paw-print",
        (RANGED, MELEE),
        {RANGED: -2, MELEE: -2},
        in_reserve=True,
    ),
    Clue(
        "clue-17",
        noun("Abbot's Diary"),
        "book-cover",
        (MAGIC, MELEE),
        {MAGIC: -2, MELEE: -2},
        in_reserve=True,
    ),
    Clue(
        "clue-18",
        noun("Wraith's Candle"),
        "candle-light",
        tuple(Skill),
        {MAGIC: -2, RANGED: -2, MELEE: -2},
        in_reserve=True,
    ),
)
