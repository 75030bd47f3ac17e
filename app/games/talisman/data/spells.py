"""The 50 Spells: when each is cast, at whom, and what it says."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cache, cached_property

from app.games.talisman.data.passages import Passages, row
from app.games.talisman.data.windows import Window
from app.text.messages import Message, Term, Text, noun, say, sentences


class Aim(Enum):
    NOBODY = auto()
    ANYONE = auto()
    ANOTHER = auto()
    ACTIVE = auto()
    """The character whose turn it is."""


class Spell(StrEnum):
    ACQUISITION = "acquisition"
    ALCHEMY = "alchemy"
    COUNTERSPELL = "counterspell"
    DESTROY_MAGIC = "destroy-magic"
    DESTRUCTION = "destruction"
    DIVINATION = "divination"
    HEALING = "healing"
    HEX = "hex"
    IMMOBILITY = "immobility"
    INVISIBILITY = "invisibility"
    MESMERISM = "mesmerism"
    NULLIFY = "nullify"
    PRESERVATION = "preservation"
    PSIONIC_BLAST = "psionic-blast"
    RANDOM = "random"
    TELEPORT = "teleport"
    TEMPORAL_WARP = "temporal-warp"
    ALTERATION = "alteration"
    BARRIER = "barrier"
    BLADESHARP = "bladesharp"
    BLESSED = "blessed"
    CLOAK_OF_SHADOWS = "cloak-of-shadows"
    DISPLACEMENT = "displacement"
    DOMINATE = "dominate"
    ENCHANT_BLADE = "enchant-blade"
    ENRICH = "enrich"
    FIREBALL = "fireball"
    GUST_OF_WIND = "gust-of-wind"
    MISDIRECTION = "misdirection"
    REFLECTION = "reflection"
    RESURRECTION = "resurrection"
    SHATTER = "shatter"
    SLEEP = "sleep"
    SLOW_MOTION = "slow-motion"
    SPEED = "speed"
    SUMMON_BEAR = "summon-bear"
    SUMMON_SERPENT = "summon-serpent"
    SUMMON_PHOENIX = "summon-phoenix"
    SUMMON_STORMCROW = "summon-stormcrow"
    TRANSFERENCE = "transference"
    TRANSMUTE = "transmute"
    WATER_WALKING = "water-walking"
    COMMAND = "command-spell"
    """No card: TA-59."""

    @property
    def label(self) -> Message:
        return SPELLS[self].name

    @cached_property
    def term(self) -> Term:
        return Term(self.label, SPELLS[self].icon, "spell")


@dataclass(frozen=True)
class SpellCard:
    name: Message
    icon: str
    windows: tuple[Window, ...]
    rule: Message
    aim: Aim = Aim.NOBODY
    copies: int = 1
    rows: Passages = ()
    """Its die table, if it has one."""

    @cached_property
    def text(self) -> Text:
        return sentences(self.rule, *(each.text for each in self.rows))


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
        noun("Acquisition"),
        "grab",
        _START,
        say("Take an Object or 1 gold from another character."),
        Aim.ANOTHER,
    ),
    Spell.ALCHEMY: SpellCard(
        noun("Alchemy"), "gold-bar", _START, say("Turn any of your Objects into 1 gold each.")
    ),
    Spell.COUNTERSPELL: SpellCard(
        noun("Counterspell"),
        "magic-shield",
        (Window.RESPONSE,),
        say("The Spell just cast does nothing. It stops the Command Spell too."),
        copies=2,
    ),
    Spell.DESTROY_MAGIC: SpellCard(
        noun("Destroy Magic"),
        "interdiction",
        (Window.OWN_START, Window.OWN_END),
        say(
            "Until your next turn nobody casts a Spell, and Magic Objects do nothing. A "
            "Talisman still works."
        ),
    ),
    Spell.DESTRUCTION: SpellCard(
        noun("Destruction"),
        "bright-explosion",
        (*_START_OR_ARRIVED, Window.DRAWN),
        say("Discard one Adventure card from the board."),
        copies=2,
    ),
    Spell.DIVINATION: SpellCard(
        noun("Divination"), "all-seeing-eye", _START, say("See the next five Adventure cards.")
    ),
    Spell.HEALING: SpellCard(
        noun("Healing"),
        "health-potion",
        _ANY,
        say("A character is healed up to their printed lives."),
        Aim.ANYONE,
        2,
    ),
    Spell.HEX: SpellCard(
        noun("Hex"),
        "pentacle",
        _START,
        say(
            "Curse an empty space outside the Inner Region for three rounds. Whoever lands "
            "there loses a life."
        ),
    ),
    Spell.IMMOBILITY: SpellCard(
        noun("Immobility"),
        "frozen-body",
        _THEIRS,
        say(
            "End the current turn, with no trophy trade. Or freeze one creature for this turn, "
            "so that it is evaded."
        ),
        Aim.ACTIVE,
        2,
    ),
    Spell.INVISIBILITY: SpellCard(
        noun("Invisibility"), "invisible", _HIDING, say("For this turn you may evade anyone.")
    ),
    Spell.MESMERISM: SpellCard(
        noun("Mesmerism"),
        "spiral-bloom",
        _START,
        say("Take a Follower from another character."),
        Aim.ANOTHER,
    ),
    Spell.NULLIFY: SpellCard(
        noun("Nullify"),
        "burning-book",
        _CHECKPOINT,
        say("A character discards all their Spells."),
        Aim.ANYONE,
    ),
    Spell.PRESERVATION: SpellCard(
        noun("Preservation"),
        "heart-shield",
        (Window.LOSS, Window.KILL),
        say("Save one life or one Follower. Or save an Enemy, making its fight a stand-off."),
    ),
    Spell.PSIONIC_BLAST: SpellCard(
        noun("Psionic Blast"),
        "psychic-waves",
        _FIGHT,
        say("Add your printed Craft to this battle."),
        copies=2,
    ),
    Spell.RANDOM: SpellCard(
        noun("Random"),
        "perspective-dice-six-faces-random",
        _CHECKPOINT,
        say("A character rolls a die."),
        Aim.ANYONE,
        2,
        rows=(
            row("1", say("they become a Toad")),
            row("2", say("they lose all Strength counters")),
            row("3", say("all Craft counters")),
            row("4", say("all gold")),
            row("5", say("they gain 1 Strength")),
            row("6", say("they gain a life")),
        ),
    ),
    Spell.TELEPORT: SpellCard(
        noun("Teleport"),
        "teleport",
        (Window.MOVE,),
        say("Instead of rolling, go to any other space of your Region."),
        copies=2,
    ),
    Spell.TEMPORAL_WARP: SpellCard(
        noun("Temporal Warp"), "time-trap", _START, say("Take two more turns after this one.")
    ),
}
REAPER_SPELLS = {
    Spell.ALTERATION: SpellCard(
        noun("Alteration"),
        "card-exchange",
        (Window.DRAWN,),
        say("Discard a card that you just drew, and draw another."),
    ),
    Spell.BARRIER: SpellCard(
        noun("Barrier"),
        "stone-wall",
        _START_OR_ARRIVED,
        say(
            "Until your next turn nobody can enter one space of your Region. Not in the Inner "
            "Region."
        ),
    ),
    Spell.BLADESHARP: SpellCard(
        noun("Bladesharp"),
        "sparkling-sabre",
        _FIGHT,
        say("Your weapon adds 2 more to this battle."),
    ),
    Spell.BLESSED: SpellCard(noun("Blessed"), "prayer", _ANY, say("Refill your fate.")),
    Spell.CLOAK_OF_SHADOWS: SpellCard(
        noun("Cloak of Shadows"),
        "cloak",
        _HIDING,
        say("Until your next turn you may evade anyone."),
    ),
    Spell.DISPLACEMENT: SpellCard(
        noun("Displacement"),
        "move",
        _START_OR_ARRIVED,
        say(
            "Move a card on the board to a space of its Region where nobody stands. Not in the "
            "Inner Region."
        ),
        copies=2,
    ),
    Spell.DOMINATE: SpellCard(
        noun("Dominate"),
        "puppet",
        _FIGHT,
        say(
            "An Enemy of this battle becomes your thrall, and adds its Strength to your next "
            "battle."
        ),
    ),
    Spell.ENCHANT_BLADE: SpellCard(
        noun("Enchant Blade"),
        "energy-sword",
        _START,
        say("One of your weapons becomes a Magic Object, and adds 1 more in battle, for good."),
    ),
    Spell.ENRICH: SpellCard(
        noun("Enrich"), "receive-money", _ANY, say("Roll a die, and gain that much gold.")
    ),
    Spell.FIREBALL: SpellCard(
        noun("Fireball"),
        "fireball",
        _FIGHT,
        say(
            "In a battle, roll a die plus your Craft. If that beats an opponent's Strength, a "
            "creature dies or a character loses a life."
        ),
    ),
    Spell.GUST_OF_WIND: SpellCard(
        noun("Gust of Wind"),
        "wind-slap",
        _THEIRS,
        say("The character on turn rolls for each Object. On 1–2 it blows six spaces clockwise."),
        Aim.ACTIVE,
    ),
    Spell.MISDIRECTION: SpellCard(
        noun("Misdirection"),
        "crossroad",
        _THEIRS,
        say("You choose which way another character goes this turn."),
        Aim.ACTIVE,
    ),
    Spell.REFLECTION: SpellCard(
        noun("Reflection"),
        "mirror-mirror",
        (Window.RESPONSE,),
        say(
            "A Spell aimed at another character hits its caster instead, and you make its choices."
        ),
    ),
    Spell.RESURRECTION: SpellCard(
        noun("Resurrection"),
        "ankh",
        (Window.KILL,),
        say("An Enemy that was about to die lives, and its fight is a stand-off."),
    ),
    Spell.SHATTER: SpellCard(
        noun("Shatter"),
        "shattered-sword",
        _THEIRS,
        say("Discard one Object of the character on turn."),
        Aim.ACTIVE,
    ),
    Spell.SLEEP: SpellCard(
        noun("Sleep"), "night-sleep", _THEIRS, say("End the current turn."), Aim.ACTIVE
    ),
    Spell.SLOW_MOTION: SpellCard(
        noun("Slow Motion"),
        "snail",
        _THEIRS,
        say("The character on turn moves just one space, this turn and next."),
        Aim.ACTIVE,
    ),
    Spell.SPEED: SpellCard(
        noun("Speed"),
        "wingfoot",
        (Window.ROLLED,),
        say("Roll another die, and add it to your move."),
    ),
    Spell.SUMMON_BEAR: SpellCard(
        noun("Summon Bear"),
        "bear-head",
        _FIGHT,
        say("A bear of Strength 3 fights this battle in your place."),
    ),
    Spell.SUMMON_SERPENT: SpellCard(
        noun("Summon Serpent"),
        "snake",
        _FIGHT,
        say("A serpent of Strength 4 fights this battle in your place."),
    ),
    Spell.SUMMON_PHOENIX: SpellCard(
        noun("Summon Phoenix"),
        "condor-emblem",
        _FIGHT,
        say("A phoenix of Strength 5 fights this battle in your place."),
    ),
    Spell.SUMMON_STORMCROW: SpellCard(
        noun("Summon Stormcrow"),
        "raven",
        _FIGHT,
        say("A stormcrow of Craft 3 fights this psychic combat in your place."),
    ),
    Spell.TRANSFERENCE: SpellCard(
        noun("Transference"),
        "body-swapping",
        (Window.MOVE,),
        say("Instead of moving, swap places with a character in your Region."),
        Aim.ANOTHER,
    ),
    Spell.TRANSMUTE: SpellCard(
        noun("Transmute"),
        "melting-metal",
        _THEIRS,
        say("The character on turn discards all weapons and armour that are not magic."),
        Aim.ACTIVE,
    ),
    Spell.WATER_WALKING: SpellCard(
        noun("Water Walking"),
        "water-splash",
        _START,
        say("This turn you may cross the river instead of moving."),
    ),
}
SPELLS = (
    BASE_SPELLS
    | REAPER_SPELLS
    | {
        Spell.COMMAND: SpellCard(
            noun("Command Spell"),
            "crown",
            (),
            say("On a high roll, everyone else loses a life."),
            copies=0,
        )
    }
)


@cache
def spell_deck(with_reaper: bool) -> tuple[Spell, ...]:
    cards = BASE_SPELLS | REAPER_SPELLS if with_reaper else BASE_SPELLS
    return tuple(spell for spell, card in cards.items() for _ in range(card.copies))
