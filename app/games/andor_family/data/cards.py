"""The start, task and end cards. The words are ours, and meant to be read aloud."""

from dataclasses import dataclass
from enum import IntEnum

from app.games.andor_family.data.board import gor_space
from app.text.messages import Term, Text, noun, say

START_CARD = say(
    "Three wolf cubs are lost in the dark mine. Old Mart lets you over his bridge once you have "
    "helped him. Be quick: the dragon is coming!"
)
WON_CARD = say(
    "Three wet noses, three wagging tails! You carry the cubs out into the daylight, where their "
    "mother is waiting. The whole pack howls for joy, so loudly that the dragon turns and flees."
)
LOST_CARD = say(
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
    goal: Text
    story: Text
    how: Text
    thanks: Text


TASK_CARDS = {
    Task.PLANTS: TaskCard(
        Term(noun("Healing plants"), "sunflower"),
        say("Get two plants of a kind into one bag"),
        say("The cubs will have sore paws. Two plants of the same kind make a fine ointment."),
        say("Stop at a bush to pick its plant. Heroes on one space can trade plants."),
        say("Mart sniffs the ointment. Just right for little paws!"),
    ),
    Task.FALCON: TaskCard(
        Term(noun("The hurt falcon"), "eagle-head"),
        say("Carry the falcon to Rietburg"),
        say("A falcon has hurt its wing by the bridge. The healers in Rietburg can mend it."),
        say(
            "Its carrier cannot enter fog, caves, forests or mountains. "
            "Clear a way through the fog."
        ),
        say("The falcon is safe and warm, and will soon fly again."),
    ),
    Task.FORTS: TaskCard(
        Term(noun("The Gors' forts"), "palisade"),
        say("Knock down the three forts"),
        say("Bang, bang, bang! The Gors have built three forts in the forests."),
        say("Each takes two swords or one flash, within a single day."),
        say("The last fort falls with a crash. Birds sing in the forests again."),
    ),
    Task.BASKETS: TaskCard(
        Term(noun("Hungry Rietburg"), "basket"),
        say("Bring three baskets to Rietburg"),
        say(
            "Tummies are rumbling in Rietburg. The berry pickers left "
            "their baskets in the mountains."
        ),
        say("Pick them up in the mountains, and put them down in Rietburg. You can carry several."),
        say("Berry pie for everyone! Nobody goes to bed hungry tonight."),
    ),
    Task.BOOKS: TaskCard(
        Term(noun("Songs of courage"), "musical-notes"),
        say("Deliver every music book"),
        say("People are frightened of the dragon. A good song would make them brave."),
        say("Take one book at a time from the Tree of Songs, and put it down where it belongs."),
        say("All Andor is singing, and even Mart hums along."),
    ),
    Task.BRIDGE: TaskCard(
        Term(noun("The broken bridge"), "log"),
        say("Bring three wood to Mart's house"),
        say("Crack! A storm has torn three planks out of the bridge."),
        say("Find wood in the fog, and put it down at Mart's house."),
        say("Mart hammers in the last nail. The bridge is as good as new."),
    ),
    Task.WELLS: TaskCard(
        Term(noun("The muddy wells"), "well"),
        say("Clean the three wells"),
        say("Yuck! The Gors have thrown mud into the wells. It takes two to haul it out."),
        say("End your move on a well where another hero is standing."),
        say("The water runs clear and cold again."),
    ),
    Task.POTION: TaskCard(
        Term(noun("Reka's potion"), "round-potion"),
        say("Buy the potion from Reka for 2 gold"),
        say("Atchoo! Mart has a dreadful cold. Only Reka the herb witch knows the cure."),
        say("Reka and the gold are hidden in the fog. One hero must bring her both coins."),
        say("One sip, and Mart's nose stops dripping."),
    ),
    Task.LETTERS: TaskCard(
        Term(noun("The king's letters"), "envelope"),
        say("Each hero finds their own letter"),
        say("The king has written to each of you, but his messengers have mixed up the letters."),
        say("Stop at a messenger to look. If the letter is not yours, do not tell whose it is!"),
        say("Every letter says the same thing: the king believes in you."),
    ),
    Task.TROLL: TaskCard(
        Term(noun("The cave troll"), "troll"),
        say("Each hero scares the troll once"),
        say("Who is grumbling in the caves? A troll! Swords only tickle him, but he hates light."),
        say("Stop at his cave and roll a torch, or use a torch token. Then he pops up again."),
        say("The troll rubs his eyes and stomps off for a hundred-year nap."),
    ),
}

CHALLENGES = {"1": (1, 2), "2": (3, 4), "3": (5, 6, 7), "4": (8, 9, 10)}
RANDOM_CHALLENGES = {"easy": 2, "average": 3, "difficult": 4}
"""How many tasks are drawn."""

FORT_SPACES = tuple(gor_space(number) for number in (1, 4, 6))
BASKET_SPACES = tuple(gor_space(number) for number in (2, 3, 5))
PLANKS = 3
POTION_PRICE = 2
