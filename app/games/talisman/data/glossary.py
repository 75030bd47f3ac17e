"""Our words for each power, each effect without parameters and each kind of move."""

from app.games.talisman.data.board import SMITH
from app.games.talisman.data.cards import price_list
from app.games.talisman.data.effects import Deed
from app.games.talisman.data.sites import Site
from app.games.talisman.data.terms import Power, Reach
from app.text.messages import clause, say

POWERS = {
    Power.SLOW: say("You move just one space a turn."),
    Power.DRAW_MORE: say("Whenever you draw Adventure cards, draw one more."),
    Power.REDRAW: say("You may discard one card that you just drew, and draw another."),
    Power.KEEP_SPELL: say("Whenever you have no Spell, you draw one, if your Craft allows."),
    Power.BANISH: say("You may destroy a Spirit without a fight, but get no trophy."),
    Power.PSYCHIC_ATTACK: say("You may attack characters with Craft."),
    Power.FIXED_ALIGNMENT: say("Your alignment never changes."),
    Power.FREE_ALIGNMENT: say("You may change your alignment, once a turn."),
    Power.NO_WEAPON: say("You use no weapon in battle."),
    Power.NO_ARMOUR: say("You use no armour."),
    Power.WEAK_ATTACK: say("Your attack die counts 1 less."),
    Power.MINER: say(
        "You roll one die fewer in the Mines, and when you try the Portal with Craft."
    ),
    Power.PATHFINDER: say("The Maze never holds you."),
    Power.DESERT_PROOF: say("The Desert costs you no life."),
    Power.HOLY_WARD: say("The Graveyard and the Chapel cost you no life."),
    Power.AMULET: say("You cast no Spells, and none but the Command Spell can touch you."),
    Power.TALISMAN: say("It lets you into the Valley of Fire, the way to the Crown."),
    Power.ROYAL: say("The Castle heals 2 of your lives for free."),
    Power.NO_FOLLOWERS: say("All your other Followers leave, and no new one will join."),
    Power.LEFT_AT_RIVER: (
        say(
            "It is gone when you cross the river, by the Sentinel's bridge or over the water. A "
            "teleport does not count."
        )
    ),
    Power.MERCENARY: say("Pay 1 gold before a battle to add 3 to every battle of this turn."),
    Power.RAFT: (
        say(
            "On your next turn you may cross the river instead of moving. Then it is gone, used "
            "or not."
        )
    ),
    Power.BUILDS_RAFT: say("In the Woods or the Forest you may build a Raft instead of moving."),
    Power.DRAGONBANE: say("Against a Dragon it adds 3 instead."),
    Power.SPIRITBANE: say("It adds 2 in psychic combat against Spirits."),
    Power.CRAFT_IN_BATTLE: say("Add your printed Craft in battle."),
    Power.BOLTS: say("It is gone if you lose a life in a fight."),
    Power.DESERTS: say("It is gone if you are defeated."),
    Power.RIDE: say("You may roll two dice to move."),
    Power.CARPET: say("If you roll 6 to move, you may go to any space of your Region instead."),
    Power.HEARTH: say("Instead of moving, you may drop it and go to your start space."),
    Power.SECOND_SIGHT: say("You may swap each Spell that you draw for the next one."),
    Power.GENIE: say("It holds three Spells for you to cast, and leaves with the last."),
    Power.PASSED_ON: say("If you beat a character, you may hand it over as your reward."),
    Power.LOADED_FATE: (
        say(
            "When you reroll with fate, you may roll two dice and keep either. A double costs all "
            "your fate, and the Orb."
        )
    ),
    Power.MASTERY: (
        say(
            "Once, make a Strength Enemy your thrall instead of fighting it. The Staff goes when "
            "the thrall does."
        )
    ),
    Power.POUCH: (
        say("It holds one Object. Neither counts to your limit, and neither can be taken from you.")
    ),
    Power.PRIZE: say("A character who beats you must take it as the reward."),
    Power.MAP: say("Your roll in the Mines counts 2 less."),
    Power.SHOVEL: say("Your roll in the Crypt counts 2 less."),
    Power.TRAMPLES: say("Before you move, you may discard the Places on your space."),
    Power.ASSASSIN: (
        say(
            "In battle, creatures roll no die against you. When you attack a character, you may "
            "deny them their die too, but can then take only a life. Neither works on the Crown."
        )
    ),
    Power.WOOD_WALKER: (
        say("From the Woods you may go to another Woods of the Region instead of rolling.")
    ),
    Power.GHOUL: (
        say(
            "A life that you take in psychic combat becomes yours. An Enemy killed in battle may "
            "become your thrall, adding its Strength to one battle."
        )
    ),
    Power.MINSTREL: (
        say(
            "You need not fight Animals or Dragons. Roll above an Animal's Strength, and it follows"
            " you and helps in battle. Instead of attacking, you may win over the Maiden and the "
            "Princess."
        )
    ),
    Power.EXORCIST: say("For each Spirit so destroyed you may take a Spell."),
    Power.SEES_HANDS: say("You see everyone's Spells."),
    Power.BEGUILES: (
        say(
            "Instead of attacking, you may take a Follower, though not the Maiden, the Unicorn or"
            " the Princess. Or roll to take an Object or 1 gold: you need a 6 against a good "
            "character, 5 against a neutral one and 4 against an evil one."
        )
    ),
    Power.STEALS: say("Instead of attacking, you may take an Object or 1 gold."),
    Power.RESTS: say("If you roll 6 to move, you may stay and heal a life instead."),
    Power.WARRIOR: say(
        "In battle you roll two dice and use the better, and you may use two weapons."
    ),
    Power.CULTIST: (
        say(
            "For each Enemy that you kill and each life that you win, roll for a gift. From 1 to "
            "6, they are fate, gold, a life, Strength, Craft and a Spell. You may add 1 after "
            "beating a good character."
        )
    ),
    Power.CHIVALRY: say("You never attack a good character, except on the Crown."),
    Power.HAGGLES: (
        say(
            "You may pay 1 gold to evade a Monster or a Dragon. Instead of attacking, you may swap "
            "one of your Objects for one of theirs."
        )
    ),
    Power.SAGE: (
        say(
            "You see the top Adventure card and the top Spell. You may redo your movement roll "
            "once, and take a Spell if you start a turn with none."
        )
    ),
    Power.NO_EVADE: say("It cannot be evaded."),
    Power.GUARDS_PORTAL: say("While it lies on the Portal, nobody may try to pass."),
    Power.TAKES_BRIBES: say("For 1 gold he lets you be."),
    Power.REGENERATES: say("If you win, roll a die: on 1–2 it is only a stand-off."),
    Power.TRIPS: say("Against it, you roll two dice and use the worse."),
    Power.HUNTS_IN_PACK: say("It rolls two dice and uses the better."),
    Power.MAGIC_WEAPONS_ONLY: say("Only a magic weapon is of any use."),
    Power.TAMEABLE: say("If you beat it, it may follow you instead of being a trophy."),
    Power.TOADS: say("If she defeats you, you become a Toad instead of losing a life."),
    Power.HAUNTS: say("Unless you win, it follows you."),
    Power.CURSES: say("If it costs you a life, you lose another."),
    Power.MIRRORS: say("Its Craft equals yours, with all bonuses. It leaves no trophy."),
    Power.CALLS_STORM: say("If you carry armour, you lose a life before the fight."),
}

DEEDS = {
    Deed.NOTHING: clause("nothing"),
    Deed.MISS: clause("miss a turn"),
    Deed.TOAD: clause("become a Toad"),
    Deed.GONE: clause("discard this card"),
    Deed.REFILL: clause("refill your fate"),
    Deed.FILL_SPELLS: clause("draw Spells up to your limit"),
    Deed.TALISMAN: clause("gain a Talisman"),
    Deed.FREE_ITEM: clause("take one Purchase card, such as a Sword, for free"),
    Deed.BARTER: clause("you may swap an Object for a Purchase card"),
    Deed.ENSLAVE: clause("be enslaved until you roll 4 or more to move"),
    Deed.DIE: clause("you are killed"),
    Deed.GOLD_BY_DIE: clause("roll a die and gain that much gold"),
    Deed.WANDER: clause("a die moves this card on clockwise"),
    Deed.LOSE_CHOSEN_FOLLOWER: clause("lose a Follower of your choice"),
    Deed.LOSE_RANDOM_FOLLOWER: clause("lose a random Follower"),
    Deed.GO_HOME: clause("go back to your start space"),
    Deed.CHASM: clause(
        "roll for yourself and for each Follower: on 1–2 you lose a life, or that Follower"
    ),
    Deed.QUEST: clause("you may take a quest, which earns a Talisman while any is in stock"),
    Deed.TRIAL: clause("face its trial"),
    Deed.REAPERS_DICE: clause("roll two dice against his two, and lose a life if his are higher"),
    Deed.REAPER_JUMPS: clause("send the Reaper to another character"),
    Deed.DRAIN: clause("the pool runs lower"),
    Deed.LINGER: clause("it lasts for two rounds"),
    Deed.RAID: clause("all your gold is carried off to the Oasis"),
    Deed.EARTHQUAKE: clause("each other card in this Region is discarded on a roll of 1–3"),
    Deed.STEAL_HORSES: clause("lose every Mule and horse"),
    Deed.GATHER: clause("all Spirits of this Region come here"),
    Deed.WHIRLWIND: clause("roll for each of your Objects: on 1–3 a second die blows it clockwise"),
    Deed.FLEE: clause("it runs off to the next space"),
    Deed.TRAP: (
        clause(
            "roll two dice. With your Craft or less you may evade him; with more, you fight him "
            "without a die"
        )
    ),
    Deed.ROB_CRYPT: clause("turn up five cards, keep one Object and discard the rest"),
    Deed.FEED: clause("it gains 1 Craft"),
    Deed.DEMIGOD: clause("pick any Spell from the deck"),
    Deed.DRYAD: (
        clause(
            "roll two dice. With your Craft or less, gain 1 Craft and discard this card; with "
            "more, go to the Forest"
        )
    ),
    Deed.LEPER: (
        clause(
            "roll a die: on 1–2, lose a life or a Follower. Then a die moves him on clockwise, and "
            "whoever stands there rolls too"
        )
    ),
    Deed.TRANSMUTE_COUNTERS: clause(
        "you may turn Strength counters into Craft, or Craft into Strength"
    ),
    Deed.POTION: clause("add 2 Strength for this turn"),
    Deed.RUIN: clause("make a character lose two counters, of Strength or Craft as you choose"),
    Deed.ACADEMY: clause("you may buy Strength or Craft, each point for 3 gold and a missed turn"),
    Deed.ARENA: clause(
        "you may pull a character of this Region here and attack, which closes the Arena"
    ),
}

MOVES = {
    Reach.REGION: clause("go to any other space of the same Region"),
    Reach.OUTER: clause("go to any other space of the Outer Region"),
    Reach.FERRY: clause("go by ferry to the Temple"),
    Reach.ACROSS: clause("go straight across the river"),
    Reach.WOODS: clause("go to another Woods of the same Region"),
}
MOVES_NEXT_TURN = {
    Reach.REGION: clause("go to any other space of the same Region next turn"),
    Reach.OUTER: clause("go to any other space of the Outer Region next turn"),
    Reach.FERRY: clause("go by ferry to the Temple next turn"),
    Reach.ACROSS: clause("go straight across the river next turn"),
}

BUSY_SPACES = {
    Site.VILLAGE: say(
        "Visit one. The Smith sells, for gold: {prices}. The Healer heals for 1 gold a life. "
        "The Mystic may change your alignment, or give you Craft or a Spell.",
        prices=price_list(SMITH),
    ),
    Site.CITY: say(
        "Visit one: the Doctor heals up to 2 lives for 1 gold each, the Alchemist buys Objects "
        "for 1 gold, and the Enchantress rolls: a gift on 4–6, a loss on 2–3, a Toad on 1."
    ),
    Site.CHAPEL: say(
        "Good: heal for free, or pray for a life on a 5 and a Spell on a 6. Neutral: heal "
        "for 1 gold a life. Evil: lose a life."
    ),
    Site.GRAVEYARD: say(
        "Evil: refill your fate, or pray for a fate on a 5 and a Spell on a 6. Neutral: "
        "refill fate for 1 gold each. Good: lose a life."
    ),
}
"""Written from their effects, these would be hard to read."""
