"""The words on the legend cards, all of them our own."""

from dataclasses import dataclass

from app.text.messages import Term, Text, Verbatim, noun, say, say_in

_NAMED_BACKS = {
    "witch": say_in("legend card", "Witch"),
    "runes": say_in("legend card", "Runes"),
    "clue": say_in("legend card", "Clue"),
    "shield": say_in("legend card", "Shield"),
    "wolves": say_in("legend card", "Wolves"),
}


@dataclass(frozen=True)
class Story:
    back: str
    """A letter of the legend track, such as "C" or "A2", or a key of `_NAMED_BACKS`."""
    title: Text
    icon: str
    text: Text

    @property
    def term(self) -> Term:
        return Term(self.title, self.icon, "legend")

    @property
    def label(self) -> Text:
        return _NAMED_BACKS.get(self.back, Verbatim(self.back))


STORIES = {
    "sick-king": Story(
        "A",
        noun("The king lies ill"),
        "crown",
        say(
            "No healer in the castle can break the old king's fever. A witch who keeps to the "
            "river fog may know a cure. Find her, and keep the creatures from the gate meanwhile."
        ),
    ),
    "kings-herb": Story(
        "witch",
        noun("The witch's advice"),
        "witch-face",
        say(
            "Only one herb will help, the witch says, and a gor has run off with the last of it. "
            "Beat that gor, and carry the herb to the castle."
        ),
    ),
    "tower": Story(
        "C",
        noun("The skral on the tower"),
        "stone-tower",
        say(
            "A skral chief has seized a tower in the northern wood, and calls the others to him. "
            "Prince Thorald waits at the tavern to help. Cure the king first: the legend ends when "
            "the chief falls."
        ),
    ),
    "wardraks": Story(
        "G",
        noun("Hunters from the south"),
        "hound",
        say(
            "The prince is called away. That same night two wardraks cross the border. "
            "They move twice at every sunrise."
        ),
    ),
    "rune-stones": Story(
        "runes",
        noun("The rune stones"),
        "rune-stone",
        say(
            "More creatures come down from the mountains, hunting for stones of old power. "
            "Only the witch knows where those lie. All three colours earn you a mighty black die."
        ),
    ),
    "falling-star": Story(
        "A1",
        noun("A falling star"),
        "falling-star",
        say(
            "A star fell over Andor last night, and the wolves have howled ever since. Hold the "
            "castle, do what the prince asks, and only then face the threat that is coming."
        ),
    ),
    "opening-1": Story(
        "A2",
        noun("Far apart"),
        "village",
        say(
            "The alarm finds each of you at home. Creatures are already in the fields between you."
        ),
    ),
    "opening-2": Story(
        "A2",
        noun("Last orders"),
        "beer-stein",
        say(
            "A shepherd bursts into the tavern, and your supper goes cold. They are on every road."
        ),
    ),
    "opening-3": Story(
        "A2",
        noun("From the battlements"),
        "castle",
        say("You have the watch on the castle wall, and count one strange campfire after another."),
    ),
    "opening-4": Story(
        "A2",
        noun("Under the Tree of Songs"),
        "holy-oak",
        say(
            "You came to ask the keepers about the star. Now the enemy is nearer the castle than "
            "you."
        ),
    ),
    "opening-5": Story(
        "A2",
        noun("Out of the mine"),
        "gold-mine",
        say(
            "You climb from the dwarves' halls into daylight, and find fresh tracks all heading "
            "west."
        ),
    ),
    "castle-gate": Story(
        "A3",
        noun("The castle gate"),
        "log",
        say(
            "The gate is rotten through. Good timber lies felled in the northern wood, but it "
            "takes strong shoulders to bring it home."
        ),
    ),
    "fever": Story(
        "A3",
        noun("Fever"),
        "thermometer-hot",
        say(
            "Sickness has crept into the river villages. Find the witch in the fog, and lead her "
            "to each of them."
        ),
    ),
    "prince-thorald": Story(
        "A3",
        noun("Prince Thorald"),
        "crown",
        say(
            "The prince's horse came home without him. He lies hurt beyond the river, and will "
            "need a shoulder to lean on all the way to the castle."
        ),
    ),
    "supplies": Story(
        "A3",
        noun("Supplies"),
        "herbs-bundle",
        say(
            "The castle is full of frightened people, and its larder is bare. Gather herbs and "
            "mushrooms for them."
        ),
    ),
    "reports": Story(
        "A3",
        noun("Reports"),
        "tied-scroll",
        say(
            "The scouts fled their posts and left their notes behind. The prince needs enough of "
            "them to plan a defence."
        ),
    ),
    "gifts": Story(
        "A4",
        noun("The gifts of the Andori"),
        "present",
        say("The people bring what they can spare, and their oldest treasures too. Share it out."),
    ),
    "siege-tower": Story(
        "C",
        noun("The siege tower"),
        "siege-tower",
        say(
            "Something tall creaks down the mountain pass. Every creature in the land lends a "
            "hand: each sunrise, it rolls one space for each of them."
        ),
    ),
    "krahder": Story(
        "C",
        noun("The krahder"),
        "giant",
        say(
            "A giant from beyond the mountains strides towards the castle. Each creature in the "
            "land adds 1 to his strength."
        ),
    ),
    "catapult": Story(
        "C",
        noun("The catapult"),
        "catapult",
        say(
            "Two trolls have built a catapult within sight of the walls. It throws a boulder at "
            "every sunrise, until both are beaten."
        ),
    ),
    "dark-temple": Story(
        "C",
        noun("The Dark Temple"),
        "evil-tower",
        say(
            "A black temple has risen by the river. Creatures that you beat wake there at sunrise. "
            "Pull it down, from the dome to the base."
        ),
    ),
    "fire-spirit": Story(
        "C",
        noun("The fire spirit"),
        "ifrit",
        say(
            "A spirit of flame dances over the fields, and each sunrise new fires spring up. Stamp "
            "them out by walking through them, or the whole land will burn."
        ),
    ),
    "irlok": Story(
        "C",
        noun("Irlok"),
        "sea-serpent",
        say(
            "A monster has swum up the river. It breaks a bridge, rests a day, and swims on to the "
            "next. Andor cannot lose all three."
        ),
    ),
    "reinforcements": Story(
        "E",
        noun("Reinforcements"),
        "drum",
        say("Drums answer drums. A second wave is on the march."),
    ),
    "merrik": Story(
        "G",
        noun("The mapmaker"),
        "treasure-map",
        say(
            "The star was a shield, and Varkur the dark mage is hunting for it. Merrik saw where "
            "it fell. He will tell you, for a price."
        ),
    ),
    "ken-dorr": Story(
        "G",
        noun("The thief"),
        "hooded-assassin",
        say(
            "The star was a shield, and Ken Dorr means to sell its whereabouts to Varkur the dark "
            "mage. Beat the secret out of him first."
        ),
    ),
    "key": Story(
        "G",
        noun("The locked chest"),
        "key",
        say(
            "The star was a shield, and Varkur the dark mage is hunting for it. The dwarves keep a "
            "chart of its fall in the mine, but have lost the key."
        ),
    ),
    "runes": Story(
        "G",
        noun("The speaking stones"),
        "rune-stone",
        say(
            "The star was a shield, and Varkur the dark mage is hunting for it. Two rune stones in "
            "one hand will point the way."
        ),
    ),
    "clue-1": Story(
        "clue", noun("By the sea"), "footsteps", say("The shingle in the far north glows.")
    ),
    "clue-2": Story(
        "clue", noun("At the wood's edge"), "footsteps", say("One old oak casts no shadow.")
    ),
    "clue-3": Story(
        "clue", noun("In the reeds"), "footsteps", say("Frogs sing all night round a light.")
    ),
    "clue-4": Story(
        "clue", noun("Past the bridge"), "footsteps", say("A furrow is burnt into the bank.")
    ),
    "clue-5": Story(
        "clue", noun("Among the firs"), "footsteps", say("Moths gather there by thousands.")
    ),
    "starlight": Story(
        "shield",
        noun("Starlight"),
        "sparkles",
        say(
            "The shield blazes as you lift it, and Varkur flees. Sparks drift down all over Andor. "
            "Gather them: the threat cannot bear their light."
        ),
    ),
    "varkur": Story(
        "L",
        noun("Varkur's triumph"),
        "warlock-hood",
        say("Varkur found the shield before you did. He lends its power to the threat."),
    ),
    "wolves": Story(
        "wolves",
        noun("The wolves come"),
        "wolf-howl",
        say(
            "Three wolves slip out of the east. They run for the castle whenever a hero's day "
            "reaches their hour. Tame the alpha, and all will fight for you."
        ),
    ),
    "tamed": Story(
        "wolves",
        noun("The pack is yours"),
        "wolf-head",
        say("The alpha lowers its head. Send the pack where you will: it joins any battle there."),
    ),
}

WON = say("The bells ring until morning, and the keepers add a new verse to the song of Andor.")
LOST = say("The keepers write it down as a warning. But every legend can be told again.")
