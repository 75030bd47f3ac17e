"""The words on the legend cards, all of them our own."""

from dataclasses import dataclass

from app.text.messages import Term


@dataclass(frozen=True)
class Story:
    letter: str
    title: str
    icon: str
    text: str

    @property
    def term(self) -> Term:
        return Term(self.title, self.icon)


STORIES = {
    "sick-king": Story(
        "A",
        "The king lies ill",
        "crown",
        "No healer in the castle can break the old king's fever. A witch who keeps to the river "
        "fog may know a cure. Find her, and keep the creatures from the gate meanwhile.",
    ),
    "kings-herb": Story(
        "Witch",
        "The witch's advice",
        "witch-face",
        "Only one herb will help, the witch says, and a gor has run off with the last of it. "
        "Beat that gor, and carry the herb to the castle.",
    ),
    "tower": Story(
        "C",
        "The skral on the tower",
        "stone-tower",
        "A skral chief has seized a tower in the northern wood, and calls the others to him. "
        "Prince Thorald waits at the tavern to help. Cure the king first: the legend ends when "
        "the chief falls.",
    ),
    "wardraks": Story(
        "G",
        "Hunters from the south",
        "hound",
        "The prince is called away. That same night two wardraks cross the border. "
        "They move twice at every sunrise.",
    ),
    "rune-stones": Story(
        "Runes",
        "The rune stones",
        "rune-stone",
        "More creatures come down from the mountains, hunting for stones of old power. "
        "Only the witch knows where those lie. All three colours earn you a mighty black die.",
    ),
    "falling-star": Story(
        "A1",
        "A falling star",
        "falling-star",
        "A star fell over Andor last night, and the wolves have howled ever since. Hold the "
        "castle, do what the prince asks, and only then face the threat that is coming.",
    ),
    "opening-1": Story(
        "A2",
        "Far apart",
        "village",
        "The alarm finds each of you at home. Creatures are already in the fields between you.",
    ),
    "opening-2": Story(
        "A2",
        "Last orders",
        "beer-stein",
        "A shepherd bursts into the tavern, and your supper goes cold. They are on every road.",
    ),
    "opening-3": Story(
        "A2",
        "From the battlements",
        "castle",
        "You have the watch on the castle wall, and count one strange campfire after another.",
    ),
    "opening-4": Story(
        "A2",
        "Under the Tree of Songs",
        "holy-oak",
        "You came to ask the keepers about the star. Now the enemy is nearer the castle than you.",
    ),
    "opening-5": Story(
        "A2",
        "Out of the mine",
        "gold-mine",
        "You climb from the dwarves' halls into daylight, and find fresh tracks all heading west.",
    ),
    "castle-gate": Story(
        "A3",
        "The castle gate",
        "log",
        "The gate is rotten through. Good timber lies felled in the northern wood, but it takes "
        "strong shoulders to bring it home.",
    ),
    "fever": Story(
        "A3",
        "Fever",
        "thermometer-hot",
        "Sickness has crept into the river villages. Find the witch in the fog, and lead her to "
        "each of them.",
    ),
    "prince-thorald": Story(
        "A3",
        "Prince Thorald",
        "crown",
        "The prince's horse came home without him. He lies hurt beyond the river, and will need "
        "a shoulder to lean on all the way to the castle.",
    ),
    "supplies": Story(
        "A3",
        "Supplies",
        "herbs-bundle",
        "The castle is full of frightened people, and its larder is bare. Gather herbs and "
        "mushrooms for them.",
    ),
    "reports": Story(
        "A3",
        "Reports",
        "tied-scroll",
        "The scouts fled their posts and left their notes behind. The prince needs enough of "
        "them to plan a defence.",
    ),
    "gifts": Story(
        "A4",
        "The gifts of the Andori",
        "present",
        "The people bring what they can spare, and their oldest treasures too. Share it out.",
    ),
    "siege-tower": Story(
        "C",
        "The siege tower",
        "siege-tower",
        "Something tall creaks down the mountain pass. Every creature in the land lends a hand: "
        "each sunrise, it rolls one space for each of them.",
    ),
    "krahder": Story(
        "C",
        "The krahder",
        "giant",
        "A giant from beyond the mountains strides towards the castle. Each creature in the land "
        "adds 1 to his strength.",
    ),
    "catapult": Story(
        "C",
        "The catapult",
        "catapult",
        "Two trolls have built a catapult within sight of the walls. It throws a boulder at "
        "every sunrise, until both are beaten.",
    ),
    "dark-temple": Story(
        "C",
        "The Dark Temple",
        "evil-tower",
        "A black temple has risen by the river. Creatures that you beat wake there at sunrise. "
        "Pull it down, from the dome to the base.",
    ),
    "fire-spirit": Story(
        "C",
        "The fire spirit",
        "ifrit",
        "A spirit of flame dances over the fields, and each sunrise new fires spring up. Stamp "
        "them out by walking through them, or the whole land will burn.",
    ),
    "irlok": Story(
        "C",
        "Irlok",
        "sea-serpent",
        "A monster has swum up the river. It breaks a bridge, rests a day, and swims on to the "
        "next. Andor cannot lose all three.",
    ),
    "reinforcements": Story(
        "E", "Reinforcements", "drum", "Drums answer drums. A second wave is on the march."
    ),
    "merrik": Story(
        "G",
        "The mapmaker",
        "treasure-map",
        "The star was a shield, and Varkur the dark mage is hunting for it. Merrik saw where it "
        "fell. He will tell you, for a price.",
    ),
    "ken-dorr": Story(
        "G",
        "The thief",
        "hooded-assassin",
        "The star was a shield, and Ken Dorr means to sell its whereabouts to Varkur the dark "
        "mage. Beat the secret out of him first.",
    ),
    "key": Story(
        "G",
        "The locked chest",
        "key",
        "The star was a shield, and Varkur the dark mage is hunting for it. The dwarves keep a "
        "chart of its fall in the mine, but have lost the key.",
    ),
    "runes": Story(
        "G",
        "The speaking stones",
        "rune-stone",
        "The star was a shield, and Varkur the dark mage is hunting for it. Two rune stones in "
        "one hand will point the way.",
    ),
    "clue-1": Story("Clue", "By the sea", "footsteps", "The shingle in the far north glows."),
    "clue-2": Story("Clue", "At the wood's edge", "footsteps", "One old oak casts no shadow."),
    "clue-3": Story("Clue", "In the reeds", "footsteps", "Frogs sing all night round a light."),
    "clue-4": Story("Clue", "Past the bridge", "footsteps", "A furrow is burnt into the bank."),
    "clue-5": Story("Clue", "Among the firs", "footsteps", "Moths gather there by thousands."),
    "starlight": Story(
        "Shield",
        "Starlight",
        "sparkles",
        "The shield blazes as you lift it, and Varkur flees. Sparks drift down all over Andor. "
        "Gather them: the threat cannot bear their light.",
    ),
    "varkur": Story(
        "L",
        "Varkur's triumph",
        "warlock-hood",
        "Varkur found the shield before you did. He lends its power to the threat.",
    ),
    "wolves": Story(
        "Wolves",
        "The wolves come",
        "wolf-howl",
        "Three wolves slip out of the east. They run for the castle whenever a hero's day "
        "reaches their hour. Tame the alpha, and all will fight for you.",
    ),
    "tamed": Story(
        "Wolves",
        "The pack is yours",
        "wolf-head",
        "The alpha lowers its head. Send the pack where you will: it joins any battle there.",
    ),
}

WON = "The bells ring until morning, and the keepers add a new verse to the song of Andor."
LOST = "The keepers write it down as a warning. But every legend can be told again."
