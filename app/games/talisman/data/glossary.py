"""Our words for each power and each effect without parameters."""

from app.games.talisman.data.board import SMITH
from app.games.talisman.data.effects import Deed
from app.games.talisman.data.terms import Power

POWERS = {
    Power.SLOW: "You move just one space a turn.",
    Power.DRAW_MORE: "Whenever you draw Adventure cards, draw one more.",
    Power.REDRAW: "You may discard one card that you just drew, and draw another.",
    Power.KEEP_SPELL: "Whenever you have no Spell, you draw one, if your Craft allows.",
    Power.BANISH: "You may destroy a Spirit without a fight, but get no trophy.",
    Power.PSYCHIC_ATTACK: "You may attack characters with Craft.",
    Power.FIXED_ALIGNMENT: "Your alignment never changes.",
    Power.FREE_ALIGNMENT: "You may change your alignment, once a turn.",
    Power.NO_WEAPON: "You use no weapon in battle.",
    Power.NO_ARMOUR: "You use no armour.",
    Power.WEAK_ATTACK: "Your attack die counts 1 less.",
    Power.MINER: "You roll one die fewer in the Mines, and when you try the Portal with Craft.",
    Power.PATHFINDER: "The Maze never holds you.",
    Power.DESERT_PROOF: "The Desert costs you no life.",
    Power.HOLY_WARD: "The Graveyard and the Chapel cost you no life.",
    Power.AMULET: "You cast no Spells, and none but the Command Spell can touch you.",
    Power.TALISMAN: "It lets you into the Valley of Fire, the way to the Crown.",
    Power.ROYAL: "The Castle heals 2 of your lives for free.",
    Power.NO_FOLLOWERS: "All your other Followers leave, and no new one will join.",
    Power.LEFT_AT_RIVER: (
        "It is gone when you cross the river, by the Sentinel's bridge or over the water. A "
        "teleport does not count."
    ),
    Power.MERCENARY: "Pay 1 gold before a battle to add 3 to every battle of this turn.",
    Power.RAFT: (
        "On your next turn you may cross the river instead of moving. Then it is gone, used or not."
    ),
    Power.BUILDS_RAFT: "In the Woods or the Forest you may build a Raft instead of moving.",
    Power.DRAGONBANE: "Against a Dragon it adds 3 instead.",
    Power.SPIRITBANE: "It adds 2 in psychic combat against Spirits.",
    Power.CRAFT_IN_BATTLE: "Add your printed Craft in battle.",
    Power.BOLTS: "It is gone if you lose a life in a fight.",
    Power.DESERTS: "It is gone if you are defeated.",
    Power.RIDE: "You may roll two dice to move.",
    Power.CARPET: "If you roll 6 to move, you may go to any space of your Region instead.",
    Power.HEARTH: "Instead of moving, you may drop it and go to your start space.",
    Power.SECOND_SIGHT: "You may swap each Spell that you draw for the next one.",
    Power.GENIE: "It holds three Spells for you to cast, and leaves with the last.",
    Power.PASSED_ON: "If you beat a character, you may hand it over as your reward.",
    Power.LOADED_FATE: (
        "When you reroll with fate, you may roll two dice and keep either. A double costs all "
        "your fate, and the Orb."
    ),
    Power.MASTERY: (
        "Once, make a Strength Enemy your thrall instead of fighting it. The Staff goes when "
        "the thrall does."
    ),
    Power.POUCH: (
        "It holds one Object. Neither counts to your limit, and neither can be taken from you."
    ),
    Power.PRIZE: "A character who beats you must take it as the reward.",
    Power.MAP: "Your roll in the Mines counts 2 less.",
    Power.SHOVEL: "Your roll in the Crypt counts 2 less.",
    Power.TRAMPLES: "Before you move, you may discard the Places on your space.",
    Power.ASSASSIN: (
        "In battle, creatures roll no die against you. When you attack a character, you may deny "
        "them their die too, but can then take only a life. Neither works on the Crown."
    ),
    Power.WOOD_WALKER: (
        "From the Woods you may go to another Woods of the Region instead of rolling."
    ),
    Power.GHOUL: (
        "A life that you take in psychic combat becomes yours. An Enemy killed in battle may "
        "become your thrall, adding its Strength to one battle."
    ),
    Power.MINSTREL: (
        "You need not fight Animals or Dragons. Roll above an Animal's Strength, and it follows"
        " you and helps in battle. Instead of attacking, you may win over the Maiden and the "
        "Princess."
    ),
    Power.EXORCIST: "For each Spirit so destroyed you may take a Spell.",
    Power.SEES_HANDS: "You see everyone's Spells.",
    Power.BEGUILES: (
        "Instead of attacking, you may take a Follower, though not the Maiden, the Unicorn or the "
        "Princess. Or roll to take an Object or 1 gold: you need a 6 against a good character, 5 "
        "against a neutral one and 4 against an evil one."
    ),
    Power.STEALS: "Instead of attacking, you may take an Object or 1 gold.",
    Power.RESTS: "If you roll 6 to move, you may stay and heal a life instead.",
    Power.WARRIOR: "In battle you roll two dice and use the better, and you may use two weapons.",
    Power.CULTIST: (
        "For each Enemy that you kill and each life that you win, roll for a gift. From 1 to 6, "
        "they are fate, gold, a life, Strength, Craft and a Spell. You may add 1 after beating a "
        "good character."
    ),
    Power.CHIVALRY: "You never attack a good character, except on the Crown.",
    Power.HAGGLES: (
        "You may pay 1 gold to evade a Monster or a Dragon. Instead of attacking, you may swap "
        "one of your Objects for one of theirs."
    ),
    Power.SAGE: (
        "You see the top Adventure card and the top Spell. You may redo your movement roll "
        "once, and take a Spell if you start a turn with none."
    ),
    Power.NO_EVADE: "It cannot be evaded.",
    Power.GUARDS_PORTAL: "While it lies on the Portal, nobody may try to pass.",
    Power.TAKES_BRIBES: "For 1 gold he lets you be.",
    Power.REGENERATES: "If you win, roll a die: on 1–2 it is only a stand-off.",
    Power.TRIPS: "Against it, you roll two dice and use the worse.",
    Power.HUNTS_IN_PACK: "It rolls two dice and uses the better.",
    Power.MAGIC_WEAPONS_ONLY: "Only a magic weapon is of any use.",
    Power.TAMEABLE: "If you beat it, it may follow you instead of being a trophy.",
    Power.TOADS: "If she defeats you, you become a Toad instead of losing a life.",
    Power.HAUNTS: "Unless you win, it follows you.",
    Power.CURSES: "If it costs you a life, you lose another.",
    Power.MIRRORS: "Its Craft equals yours, with all bonuses. It leaves no trophy.",
    Power.CALLS_STORM: "If you carry armour, you lose a life before the fight.",
}

DEEDS = {
    Deed.NOTHING: "nothing",
    Deed.MISS: "miss a turn",
    Deed.TOAD: "become a Toad",
    Deed.GONE: "discard this card",
    Deed.REFILL: "refill your fate",
    Deed.FILL_SPELLS: "draw Spells up to your limit",
    Deed.TALISMAN: "gain a Talisman",
    Deed.FREE_ITEM: "take one Purchase card, such as a Sword, for free",
    Deed.BARTER: "you may swap an Object for a Purchase card",
    Deed.ENSLAVE: "be enslaved until you roll 4 or more to move",
    Deed.DIE: "you are killed",
    Deed.GOLD_BY_DIE: "roll a die and gain that much gold",
    Deed.WANDER: "a die moves this card on clockwise",
    Deed.LOSE_CHOSEN_FOLLOWER: "lose a Follower of your choice",
    Deed.LOSE_RANDOM_FOLLOWER: "lose a random Follower",
    Deed.GO_HOME: "go back to your start space",
    Deed.CHASM: "roll for yourself and for each Follower: on 1–2 you lose a life, or that Follower",
    Deed.QUEST: "you may take a quest, which earns a Talisman while any is in stock",
    Deed.TRIAL: "face its trial",
    Deed.REAPERS_DICE: "roll two dice against his two, and lose a life if his are higher",
    Deed.REAPER_JUMPS: "send the Reaper to another character",
    Deed.DRAIN: "the pool runs lower",
    Deed.LINGER: "it lasts for two rounds",
    Deed.RAID: "all your gold is carried off to the Oasis",
    Deed.EARTHQUAKE: "each other card in this Region is discarded on a roll of 1–3",
    Deed.STEAL_HORSES: "lose every Mule and horse",
    Deed.GATHER: "all Spirits of this Region come here",
    Deed.WHIRLWIND: "roll for each of your Objects: on 1–3 a second die blows it clockwise",
    Deed.FLEE: "it runs off to the next space",
    Deed.TRAP: (
        "roll two dice. With your Craft or less you may evade him; with more, you fight him "
        "without a die"
    ),
    Deed.ROB_CRYPT: "turn up five cards, keep one Object and discard the rest",
    Deed.FEED: "it gains 1 Craft",
    Deed.DEMIGOD: "pick any Spell from the deck",
    Deed.DRYAD: (
        "roll two dice. With your Craft or less, gain 1 Craft and discard this card; with more, "
        "go to the Forest"
    ),
    Deed.LEPER: (
        "roll a die: on 1–2, lose a life or a Follower. Then a die moves him on clockwise, and "
        "whoever stands there rolls too"
    ),
    Deed.TRANSMUTE_COUNTERS: "you may turn Strength counters into Craft, or Craft into Strength",
    Deed.POTION: "add 2 Strength for this turn",
    Deed.RUIN: "make a character lose two counters, of Strength or Craft as you choose",
    Deed.ACADEMY: "you may buy Strength or Craft, each point for 3 gold and a missed turn",
    Deed.ARENA: "you may pull a character of this Region here and attack, which closes the Arena",
}

BUSY_SPACES = {
    "Village": f"Visit one. The Smith sells, for gold: {SMITH.price_list}. The Healer heals for 1 "
    "gold a life. The Mystic may change your alignment, or give you Craft or a Spell.",
    "City": "Visit one: the Doctor heals up to 2 lives for 1 gold each, the Alchemist buys Objects "
    "for 1 gold, and the Enchantress rolls: a gift on 4–6, a loss on 2–3, a Toad on 1.",
    "Chapel": "Good: heal for free, or pray for a life on a 5 and a Spell on a 6. Neutral: heal "
    "for 1 gold a life. Evil: lose a life.",
    "Graveyard": "Evil: refill your fate, or pray for a fate on a 5 and a Spell on a 6. Neutral: "
    "refill fate for 1 gold each. Good: lose a life.",
}
"""Written from their effects, these would be hard to read."""
