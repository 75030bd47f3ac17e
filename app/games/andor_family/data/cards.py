"""The start, task and end cards. The words are ours, and meant to be read aloud."""

from dataclasses import dataclass
from enum import IntEnum

from app.games.andor_family.data.board import gor_space
from app.text.messages import Term

START_CARD = (
    "Listen! Far across the river, something is whimpering. Three wolf cubs have wandered into "
    "the dark dwarven mine. Old Mart guards the only bridge, and he will let you over once you "
    "have helped him. Be quick, heroes: the dragon has woken, and he is flying to Rietburg."
)
WON_CARD = (
    "Three wet noses, three wagging tails! You carry the cubs out into the daylight, where their "
    "mother is waiting. The whole pack howls for joy, so loudly that the dragon turns and flees."
)
LOST_CARD = (
    "A great shadow falls over Rietburg. The dragon has landed, and you must run home to help. "
    "The cubs curl up together to wait. They know that you will try again."
)


class Task(IntEnum):
    PLANTS = 1
    FALCON = 2
    FORTS = 3
    BASKETS = 4
    BOOKS = 5
    BRIDGE = 6
    WELLS = 7
    POTION = 8
    LETTERS = 9
    TROLL = 10


@dataclass(frozen=True)
class TaskCard:
    term: Term
    goal: str
    story: str
    how: str
    thanks: str


TASK_CARDS = {
    Task.PLANTS: TaskCard(
        Term("Healing plants", "sunflower"),
        "Get two plants of a kind into one bag",
        "The cubs will have sore paws. Two plants of the same kind make a fine ointment.",
        "Stop at a bush to pick its plant. Heroes on one space can trade plants.",
        "Mart sniffs the ointment. Just right for little paws!",
    ),
    Task.FALCON: TaskCard(
        Term("The hurt falcon", "eagle-head"),
        "Carry the falcon to Rietburg",
        "A falcon has hurt its wing by the bridge. The healers in Rietburg can mend it.",
        "Its carrier cannot enter fog, caves, forests or mountains. Clear a way through the fog.",
        "The falcon is safe and warm, and will soon fly again.",
    ),
    Task.FORTS: TaskCard(
        Term("The Gors' forts", "palisade"),
        "Knock down the three forts",
        "Bang, bang, bang! The Gors have built three forts in the forests.",
        "Each takes two swords or one flash, within a single day.",
        "The last fort falls with a crash. Birds sing in the forests again.",
    ),
    Task.BASKETS: TaskCard(
        Term("Hungry Rietburg", "basket"),
        "Bring three baskets to Rietburg",
        "Tummies are rumbling in Rietburg. The berry pickers left their baskets in the mountains.",
        "Pick them up in the mountains, and put them down in Rietburg. You can carry several.",
        "Berry pie for everyone! Nobody goes to bed hungry tonight.",
    ),
    Task.BOOKS: TaskCard(
        Term("Songs of courage", "musical-notes"),
        "Deliver every music book",
        "People are frightened of the dragon. A good song would make them brave.",
        "Take one book at a time from the Tree of Songs, and put it down where it belongs.",
        "All Andor is singing, and even Mart hums along.",
    ),
    Task.BRIDGE: TaskCard(
        Term("The broken bridge", "log"),
        "Bring three wood to Mart's house",
        "Crack! A storm has torn three planks out of the bridge.",
        "Find wood in the fog, and put it down at Mart's house.",
        "Mart hammers in the last nail. The bridge is as good as new.",
    ),
    Task.WELLS: TaskCard(
        Term("The muddy wells", "well"),
        "Clean the three wells",
        "Yuck! The Gors have thrown mud into the wells. It takes two to haul it out.",
        "End your move on a well where another hero is standing.",
        "The water runs clear and cold again.",
    ),
    Task.POTION: TaskCard(
        Term("Reka's potion", "round-potion"),
        "Buy the potion from Reka for 2 gold",
        "Atchoo! Mart has a dreadful cold. Only Reka the herb witch knows the cure.",
        "Reka and the gold are hidden in the fog. One hero must bring her both coins.",
        "One sip, and Mart's nose stops dripping.",
    ),
    Task.LETTERS: TaskCard(
        Term("The king's letters", "envelope"),
        "Each hero finds their own letter",
        "The king has written to each of you, but his messengers have mixed up the letters.",
        "Stop at a messenger to look. If the letter is not yours, do not tell whose it is!",
        "Every letter says the same thing: the king believes in you.",
    ),
    Task.TROLL: TaskCard(
        Term("The cave troll", "troll"),
        "Each hero scares the troll once",
        "Who is grumbling in the caves? A troll! Swords only tickle him, but he hates light.",
        "Stop at his cave and roll a torch, or use a torch token. Then he pops up again.",
        "The troll rubs his eyes and stomps off for a hundred-year nap.",
    ),
}

CHALLENGES = {"1": (1, 2), "2": (3, 4), "3": (5, 6, 7), "4": (8, 9, 10)}
RANDOM_CHALLENGES = {"easy": 2, "average": 3, "difficult": 4}
"""How many tasks are drawn."""

FORT_SPACES = tuple(gor_space(number) for number in (1, 4, 6))
BASKET_SPACES = tuple(gor_space(number) for number in (2, 3, 5))
PLANKS = 3
POTION_PRICE = 2
