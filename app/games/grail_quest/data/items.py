"""GQ-54 to GQ-56: the special items, and what the markets stock."""

from app.games.grail_quest.data.terms import MAGIC, MELEE, RANGED
from app.games.grail_quest.data.types import Gear, Item
from app.text.messages import noun

SPECIAL = (
    Item("compass", noun("Compass"), "compass", Gear.COMPASS),
    Item("armband", noun("Armband of Protection"), "bracer", Gear.ARMBAND),
    Item("yew-longbow", noun("Yew Longbow"), "bow-arrow", Gear.WEAPON, {RANGED: 1}),
    Item("druid-staff", noun("Druid Staff"), "wood-stick", Gear.WEAPON, {MAGIC: 1}),
    Item("old-helm", noun("Old Helm"), "brutal-helm", Gear.HELMET, artificial_health=1),
    Item(
        "excalibur",
        noun("Excalibur"),
        "relic-blade",
        Gear.WEAPON,
        {MAGIC: 2, MELEE: 2},
        in_reserve=True,
        proper=True,
    ),
    Item(
        "red-shield",
        noun("Red Shield"),
        "templar-shield",
        Gear.SHIELD,
        artificial_health=1,
        in_reserve=True,
    ),
    Item("cart", noun("Cart"), "old-wagon", Gear.CART, move=6, in_reserve=True),
)

MARKET = (
    Item("wand", noun("Wand"), "fairy-wand", Gear.WEAPON, {MAGIC: 1}, price=3, copies=2),
    Item("bow", noun("Bow"), "pocket-bow", Gear.WEAPON, {RANGED: 1}, price=3, copies=2),
    Item("sword", noun("Sword"), "broadsword", Gear.WEAPON, {MELEE: 1}, price=3, copies=2),
    Item(
        "rune-staff", noun("Rune Staff"), "wizard-staff", Gear.WEAPON, {MAGIC: 2}, price=6, copies=1
    ),
    Item("crossbow", noun("Crossbow"), "crossbow", Gear.WEAPON, {RANGED: 2}, price=6, copies=1),
    Item(
        "battle-axe", noun("Battle Axe"), "battle-axe", Gear.WEAPON, {MELEE: 2}, price=6, copies=1
    ),
    Item(
        "helmet", noun("Helmet"), "light-helm", Gear.HELMET, artificial_health=1, price=2, copies=2
    ),
    Item(
        "shield",
        noun("Shield"),
        "round-shield",
        Gear.SHIELD,
        artificial_health=1,
        price=2,
        copies=2,
    ),
    Item(
        "chain-mail",
        noun("Chain Mail"),
        "chain-mail",
        Gear.ARMOR,
        artificial_health=2,
        price=3,
        copies=2,
    ),
    Item("boots", noun("Boots"), "boots", Gear.BOOTS, move=1, price=3, copies=2),
    Item("horse", noun("Horse"), "horse-head", Gear.HORSE, move=2, price=5, copies=2),
    Item(
        "healing-potion",
        noun("Healing Potion"),
        "health-potion",
        Gear.POTION,
        heals=3,
        price=2,
        copies=3,
    ),
)
