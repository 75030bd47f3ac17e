"""The 50 Spells: when each is cast, at whom, and what it says."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cache

from app.text.messages import Term


class Window(StrEnum):
    """TA-46."""

    OWN_START = "own-start"
    OWN_END = "own-end"
    ANY_START = "any-start"
    MOVE = "move"
    ROLLED = "rolled"
    ARRIVED = "arrived"
    DRAWN = "drawn"
    EVADE = "evade"
    PRE_FIGHT = "pre-fight"
    RESPONSE = "response"
    LOSS = "loss"
    KILL = "kill"
    CHECKPOINT = "checkpoint"
    ANY = "any"


WINDOW_WORDS = {
    Window.OWN_START: "before you move",
    Window.OWN_END: "at the end of your turn",
    Window.ANY_START: "at the start of anyone's turn",
    Window.MOVE: "in place of your move",
    Window.ROLLED: "after your movement roll",
    Window.ARRIVED: "on arriving",
    Window.DRAWN: "just after you draw",
    Window.EVADE: "when you are attacked",
    Window.PRE_FIGHT: "before you roll in a fight",
    Window.RESPONSE: "in answer to another's Spell",
    Window.LOSS: "when a life or a Follower is about to be lost",
    Window.KILL: "when an Enemy is about to die",
    Window.CHECKPOINT: "as any turn starts, after a movement roll or before a fight's dice",
    Window.ANY: "at any time",
}


class Aim(Enum):
    NOBODY = auto()
    ANYONE = auto()
    ANOTHER = auto()
    ACTIVE = auto()
    """The character whose turn it is."""


class Spell(StrEnum):
    ACQUISITION = "Acquisition"
    ALCHEMY = "Alchemy"
    COUNTERSPELL = "Counterspell"
    DESTROY_MAGIC = "Destroy Magic"
    DESTRUCTION = "Destruction"
    DIVINATION = "Divination"
    HEALING = "Healing"
    HEX = "Hex"
    IMMOBILITY = "Immobility"
    INVISIBILITY = "Invisibility"
    MESMERISM = "Mesmerism"
    NULLIFY = "Nullify"
    PRESERVATION = "Preservation"
    PSIONIC_BLAST = "Psionic Blast"
    RANDOM = "Random"
    TELEPORT = "Teleport"
    TEMPORAL_WARP = "Temporal Warp"
    ALTERATION = "Alteration"
    BARRIER = "Barrier"
    BLADESHARP = "Bladesharp"
    BLESSED = "Blessed"
    CLOAK_OF_SHADOWS = "Cloak of Shadows"
    DISPLACEMENT = "Displacement"
    DOMINATE = "Dominate"
    ENCHANT_BLADE = "Enchant Blade"
    ENRICH = "Enrich"
    FIREBALL = "Fireball"
    GUST_OF_WIND = "Gust of Wind"
    MISDIRECTION = "Misdirection"
    REFLECTION = "Reflection"
    RESURRECTION = "Resurrection"
    SHATTER = "Shatter"
    SLEEP = "Sleep"
    SLOW_MOTION = "Slow Motion"
    SPEED = "Speed"
    SUMMON_BEAR = "Summon Bear"
    SUMMON_SERPENT = "Summon Serpent"
    SUMMON_PHOENIX = "Summon Phoenix"
    SUMMON_STORMCROW = "Summon Stormcrow"
    TRANSFERENCE = "Transference"
    TRANSMUTE = "Transmute"
    WATER_WALKING = "Water Walking"
    COMMAND = "Command Spell"
    """No card: TA-59."""

    @property
    def term(self) -> Term:
        return Term(self.value, SPELLS[self].icon, "spell")


@dataclass(frozen=True)
class SpellCard:
    icon: str
    windows: tuple[Window, ...]
    text: str
    aim: Aim = Aim.NOBODY
    copies: int = 1


_START, _ANY, _FIGHT, _THEIRS = (
    (Window.OWN_START,),
    (Window.ANY,),
    (Window.PRE_FIGHT,),
    (Window.ANY_START,),
)
_START_OR_ARRIVED = (Window.OWN_START, Window.ARRIVED)
_CHECKPOINT = (Window.CHECKPOINT,)
_HIDING = (Window.EVADE, Window.ANY)

BASE_SPELLS = {
    Spell.ACQUISITION: SpellCard(
        "grab", _START, "Take an Object or 1 gold from another character.", Aim.ANOTHER
    ),
    Spell.ALCHEMY: SpellCard("gold-bar", _START, "Turn any of your Objects into 1 gold each."),
    Spell.COUNTERSPELL: SpellCard(
        "magic-shield",
        (Window.RESPONSE,),
        "The Spell just cast does nothing. It stops the Command Spell too.",
        copies=2,
    ),
    Spell.DESTROY_MAGIC: SpellCard(
        "interdiction",
        (Window.OWN_START, Window.OWN_END),
        "Until your next turn nobody casts a Spell, and Magic Objects do nothing. A "
        "Talisman still works.",
    ),
    Spell.DESTRUCTION: SpellCard(
        "bright-explosion",
        (*_START_OR_ARRIVED, Window.DRAWN),
        "Discard one Adventure card from the board.",
        copies=2,
    ),
    Spell.DIVINATION: SpellCard("all-seeing-eye", _START, "See the next five Adventure cards."),
    Spell.HEALING: SpellCard(
        "health-potion", _ANY, "A character is healed up to their printed lives.", Aim.ANYONE, 2
    ),
    Spell.HEX: SpellCard(
        "pentacle",
        _START,
        "Curse an empty space outside the Inner Region for three rounds. Whoever lands "
        "there loses a life.",
    ),
    Spell.IMMOBILITY: SpellCard(
        "frozen-body",
        _THEIRS,
        "End the current turn, with no trophy trade. Or freeze one creature for this turn, "
        "so that it is evaded.",
        Aim.ACTIVE,
        2,
    ),
    Spell.INVISIBILITY: SpellCard("invisible", _HIDING, "For this turn you may evade anyone."),
    Spell.MESMERISM: SpellCard(
        "spiral-bloom", _START, "Take a Follower from another character.", Aim.ANOTHER
    ),
    Spell.NULLIFY: SpellCard(
        "burning-book", _CHECKPOINT, "A character discards all their Spells.", Aim.ANYONE
    ),
    Spell.PRESERVATION: SpellCard(
        "heart-shield",
        (Window.LOSS, Window.KILL),
        "Save one life or one Follower. Or save an Enemy, making its fight a stand-off.",
    ),
    Spell.PSIONIC_BLAST: SpellCard(
        "psychic-waves", _FIGHT, "Add your printed Craft to this battle.", copies=2
    ),
    Spell.RANDOM: SpellCard(
        "perspective-dice-six-faces-random",
        _CHECKPOINT,
        "A character rolls a die. 1: they become a Toad. 2: they lose all Strength counters. "
        "3: all Craft counters. 4: all gold. 5: they gain 1 Strength. 6: they gain a life.",
        Aim.ANYONE,
        2,
    ),
    Spell.TELEPORT: SpellCard(
        "teleport",
        (Window.MOVE,),
        "Instead of rolling, go to any other space of your Region.",
        copies=2,
    ),
    Spell.TEMPORAL_WARP: SpellCard("time-trap", _START, "Take two more turns after this one."),
}
REAPER_SPELLS = {
    Spell.ALTERATION: SpellCard(
        "card-exchange", (Window.DRAWN,), "Discard a card that you just drew, and draw another."
    ),
    Spell.BARRIER: SpellCard(
        "stone-wall",
        _START_OR_ARRIVED,
        "Until your next turn nobody can enter one space of your Region. Not in the Inner Region.",
    ),
    Spell.BLADESHARP: SpellCard(
        "sparkling-sabre", _FIGHT, "Your weapon adds 2 more to this battle."
    ),
    Spell.BLESSED: SpellCard("prayer", _ANY, "Refill your fate."),
    Spell.CLOAK_OF_SHADOWS: SpellCard(
        "cloak", _HIDING, "Until your next turn you may evade anyone."
    ),
    Spell.DISPLACEMENT: SpellCard(
        "move",
        _START_OR_ARRIVED,
        "Move a card on the board to a space of its Region where nobody stands. Not in the "
        "Inner Region.",
        copies=2,
    ),
    Spell.DOMINATE: SpellCard(
        "puppet",
        _FIGHT,
        "An Enemy of this battle becomes your thrall, and adds its Strength to your next battle.",
    ),
    Spell.ENCHANT_BLADE: SpellCard(
        "energy-sword",
        _START,
        "One of your weapons becomes a Magic Object, and adds 1 more in battle, for good.",
    ),
    Spell.ENRICH: SpellCard("receive-money", _ANY, "Roll a die, and gain that much gold."),
    Spell.FIREBALL: SpellCard(
        "fireball",
        _FIGHT,
        "In a battle, roll a die plus your Craft. If that beats an opponent's Strength, a "
        "creature dies or a character loses a life.",
    ),
    Spell.GUST_OF_WIND: SpellCard(
        "wind-slap",
        _THEIRS,
        "The character on turn rolls for each Object. On 1–2 it blows six spaces clockwise.",
        Aim.ACTIVE,
    ),
    Spell.MISDIRECTION: SpellCard(
        "crossroad", _THEIRS, "You choose which way another character goes this turn.", Aim.ACTIVE
    ),
    Spell.REFLECTION: SpellCard(
        "mirror-mirror",
        (Window.RESPONSE,),
        "A Spell aimed at another character hits its caster instead, and you make its choices.",
    ),
    Spell.RESURRECTION: SpellCard(
        "ankh",
        (Window.KILL,),
        "An Enemy that was about to die lives, and its fight is a stand-off.",
    ),
    Spell.SHATTER: SpellCard(
        "shattered-sword", _THEIRS, "Discard one Object of the character on turn.", Aim.ACTIVE
    ),
    Spell.SLEEP: SpellCard("night-sleep", _THEIRS, "End the current turn.", Aim.ACTIVE),
    Spell.SLOW_MOTION: SpellCard(
        "snail",
        _THEIRS,
        "The character on turn moves just one space, this turn and next.",
        Aim.ACTIVE,
    ),
    Spell.SPEED: SpellCard(
        "wingfoot", (Window.ROLLED,), "Roll another die, and add it to your move."
    ),
    Spell.SUMMON_BEAR: SpellCard(
        "bear-head", _FIGHT, "A bear of Strength 3 fights this battle in your place."
    ),
    Spell.SUMMON_SERPENT: SpellCard(
        "snake", _FIGHT, "A serpent of Strength 4 fights this battle in your place."
    ),
    Spell.SUMMON_PHOENIX: SpellCard(
        "condor-emblem", _FIGHT, "A phoenix of Strength 5 fights this battle in your place."
    ),
    Spell.SUMMON_STORMCROW: SpellCard(
        "raven", _FIGHT, "A stormcrow of Craft 3 fights this psychic combat in your place."
    ),
    Spell.TRANSFERENCE: SpellCard(
        "body-swapping",
        (Window.MOVE,),
        "Instead of moving, swap places with a character in your Region.",
        Aim.ANOTHER,
    ),
    Spell.TRANSMUTE: SpellCard(
        "melting-metal",
        _THEIRS,
        "The character on turn discards all weapons and armour that are not magic.",
        Aim.ACTIVE,
    ),
    Spell.WATER_WALKING: SpellCard(
        "water-splash", _START, "This turn you may cross the river instead of moving."
    ),
}
SPELLS = (
    BASE_SPELLS
    | REAPER_SPELLS
    | {
        Spell.COMMAND: SpellCard(
            "crown", (), "On a high roll, everyone else loses a life.", copies=0
        )
    }
)


@cache
def spell_deck(with_reaper: bool) -> tuple[Spell, ...]:
    cards = BASE_SPELLS | REAPER_SPELLS if with_reaper else BASE_SPELLS
    return tuple(spell for spell, card in cards.items() for _ in range(card.copies))
