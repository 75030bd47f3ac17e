"""What characters can do in a fight, or in place of one."""

import pytest

from app.games.talisman.data.spells import Spell
from app.games.talisman.pieces import Toad
from app.games.talisman.rules.crown import Contest
from app.games.talisman.rules.fight import Assassinate, Ready
from app.games.talisman.rules.movement import Crawl
from app.games.talisman.rules.rewards import TakeLife
from app.games.talisman.rules.rivals import Confront, Stand
from app.games.talisman.rules.rolling import KeepRoll
from app.games.talisman.state import Approach
from tests.games.talisman.tables import ANN, BEN, ann, ben, power_table


def facing(name, *cards_there, **fields):
    table = power_table(ann(name=name, **fields), lying={"O10": cards_there})
    table.visit("O10")
    return table


def meeting(name, rival, *spells, **fields):
    """Ann has just landed on Ben's space."""
    rival.fields["space"] = "O10"
    table = power_table(ann(*spells, name=name, **fields), rival)
    table.arrive("O10")
    return table


def test_the_assassin_denies_a_group_just_drawn_its_die():
    table = power_table(ann(name="Assassin", at="O20"), deck=["Wolf", "Goblin"])
    table.visit("O21")
    table.fight(2).settle()
    assert (table.scores, table.ann.trophies) == ((5, 4), ["Wolf", "Goblin"])


def test_a_spirit_rolls_against_the_assassin():
    table = facing("Assassin", "Shadow")
    table.fight(2, 6).settle()
    assert table.scores == (5, 8)


def test_an_assassinated_character_rolls_no_die_and_must_lose_the_life():
    table = meeting("Assassin", ben(cards=["Ring"], fate=2))
    table.attack(BEN)
    table.choose(Assassinate)
    table.fight(2).settle()
    assert (table.scores, table.ben.life, table.state.active) == ((5, 4), 3, BEN)


def test_the_assassin_may_fight_fair_for_a_free_choice_of_reward():
    table = meeting("Assassin", ben())
    table.attack(BEN)
    table.fight(2, 1).settle()
    assert set(table.actions()) == {"Take 1 life", "Take 1 gold"}


def test_the_assassin_does_not_assassinate_in_defence():
    table = meeting("Troll", ben(name="Assassin"))
    table.attack(BEN)
    table.choose(Ready)
    assert set(table.actions(BEN)) == {"Fight!"}


def test_the_assassin_does_not_assassinate_on_the_crown():
    table = power_table(ann(name="Assassin", at="I9"), ben(at="I9"))
    table.choose(Contest)
    assert set(table.actions()) == {"Fight!"}


def test_the_assassins_stand_in_does_not_assassinate():
    table = meeting("Assassin", ben(), "Summon Phoenix")
    table.attack(BEN)
    table.choose(Assassinate)
    table.cast(Spell.SUMMON_PHOENIX).settle()
    table.fight(1, 3).settle()
    assert table.scores == (6, 6)


def test_a_stand_in_cannot_be_assassinated():
    table = meeting("Assassin", ben("Summon Bear"))
    table.attack(BEN)
    table.choose(Stand)
    table.choose(Ready)
    table.cast(Spell.SUMMON_BEAR).settle()
    assert set(table.actions(ANN)) == {"Fight!"}


@pytest.mark.parametrize(
    ("name", "craft"), [("Ghoul", 4), ("Sorceress", 4), ("Wizard", 5), ("Dark Cultist", 3)]
)
def test_a_psychic_attack_is_fought_with_craft(name, craft):
    table = meeting(name, ben(name="Troll"))
    assert "Attack Ben" in table.actions()
    table.choose(Confront, rival=BEN, approach=Approach.PSYCHIC)
    assert table.sides == (craft, 1)


@pytest.mark.parametrize("fields", [{"name": "Priest"}, {"name": "Wizard", "toad": Toad()}])
def test_others_attack_with_strength_alone(fields):
    table = power_table(ann(**fields), ben(at="O10"))
    if table.ann.toad:
        table.choose(Crawl)
        table.go("O10")
    else:
        table.arrive("O10")
    assert set(table.actions()) == {"Draw a card", "Attack Ben"}


@pytest.mark.parametrize(
    ("attack", "reward", "life"),
    [
        ("Attack Ben with Craft", "Take 1 life", 5),
        ("Attack Ben with Craft", "Take 1 gold", 4),
        ("Attack Ben", "Take 1 life", 4),
    ],
)
def test_the_ghoul_gains_a_life_taken_in_psychic_combat(attack, reward, life):
    table = meeting("Ghoul", ben())
    table.take(attack)
    table.fight(6, 1).settle()
    table.take(reward).settle()
    assert table.ann.life == life


def test_the_ghoul_raises_thralls_and_spends_one_in_a_battle():
    table = power_table(ann(name="Ghoul"), lying={"O10": ["Wolf", "Bear"], "O11": ["Ogre"]})
    table.visit("O10")
    table.fight(6, 1).settle()
    table.take("Raise it as a thrall").settle()
    table.take("Raise it as a thrall").settle()
    assert (table.held(ANN), table.ann.trophies) == (["Wolf", "Bear"], [])
    table.stroll("O24", 2)
    table.visit("O11")
    assert table.sides == (2, 5)
    table.take("Send in the Bear")
    assert set(table.actions()) == {"Fight!"}
    table.fight(2, 1).settle()
    table.take("Keep it as a trophy").settle()
    assert (table.scores, table.held(ANN), table.ann.trophies) == ((7, 6), ["Wolf"], ["Ogre"])


def test_the_ghoul_raises_no_spirit():
    table = facing("Ghoul", "Shadow")
    table.fight(6, 1).settle()
    assert (table.ann.trophies, table.state.active) == (["Shadow"], BEN)


@pytest.mark.parametrize("enemy", ["Bear", "Dragon"])
def test_the_minstrel_need_not_fight_but_that_is_not_evading(enemy):
    table = facing("Minstrel", enemy, "Bag of Gold")
    assert (f"Sing to the {enemy}" in table.actions()) == (enemy == "Bear")
    table.take(f"Leave the {enemy} in peace").settle()
    assert (table.on("O10"), table.state.active) == ([enemy, "Bag of Gold"], BEN)


def test_the_minstrel_must_fight_a_monster():
    table = facing("Minstrel", "Bear", "Goblin")
    table.take("Leave the Bear in peace").settle()
    assert (set(table.actions()), table.sides) == ({"Fight!"}, (2, 2))


@pytest.mark.parametrize(("die", "held", "gold"), [(4, ["Bear"], 2), (3, [], 1)])
def test_the_minstrel_charms_an_animal_with_a_roll_above_its_strength(die, held, gold):
    table = facing("Minstrel", "Bear", "Bag of Gold")
    table.take("Sing to the Bear", die).settle()
    assert (table.held(ANN), table.ann.gold, table.ann.life) == (held, gold, 4)


def test_one_charmed_animal_helps_in_each_battle_and_stays():
    table = power_table(
        ann(name="Minstrel"), lying={"O10": ["Bear", "Wolf"], "O11": ["Ogre", "Wraith"]}
    )
    table.visit("O10")
    table.take("Sing to the Bear", 6).settle()
    table.take("Sing to the Wolf", 6).settle()
    table.stroll("O24", 2)
    table.visit("O11")
    assert table.sides == (2 + 3, 5)
    table.fight(2, 1).settle()
    assert (table.sides, table.held(ANN)) == ((4, 5), ["Bear", "Wolf"])


def test_the_minstrel_wins_over_the_maiden_and_the_princess():
    table = meeting("Minstrel", ben(cards=["Maiden", "Prince", "Princess"]))
    table.take("Serenade the Followers of Ben").settle()
    assert (table.held(ANN), table.held(BEN)) == (["Maiden", "Princess"], ["Prince"])


def test_the_monk_adds_three_in_battle_and_uses_neither_weapon_nor_armour():
    table = facing("Monk", "Dragon", craft=2, cards=["Sword", "Armour"])
    table.fight(1, 1).settle()
    assert (table.scores, table.ann.life) == ((2 + 3 + 1, 8), 3)


@pytest.mark.parametrize(("name", "craft"), [("Monk", 3), ("Priest", 4)])
def test_the_devout_may_use_a_weapon_in_psychic_combat(name, craft):
    assert facing(name, "Wraith", cards=["Sword of Light"]).sides == (craft + 1, 5)


def test_the_priest_uses_armour_but_no_weapon_in_battle():
    table = facing("Priest", "Dragon", cards=["Sword", "Armour"])
    table.fight(1, 1).settle()
    table.roll(4).settle()
    assert (table.scores, table.ann.life) == ((3, 8), 4)


def test_the_priest_banishes_spirits_for_a_spell_each_and_no_trophy():
    table = facing("Priest", "Demon", "Shadow", "Bag of Gold")
    for spirit in ("Demon", "Shadow"):
        table.take(f"Banish the {spirit}").settle()
        table.take("Take a Spell").settle()
    assert (len(table.state.hands[ANN]), table.ann.trophies, table.ann.gold) == (2, [], 2)
    assert table.state.discards[:2] == ["Demon", "Shadow"]


def test_the_priest_may_fight_a_spirit_for_its_trophy():
    table = facing("Priest", "Shadow")
    table.fight(1, 1).settle()
    assert (table.ann.trophies, table.state.hands[ANN]) == (["Shadow"], [])


@pytest.mark.parametrize(("alignment", "least"), [("good", 6), ("neutral", 5), ("evil", 4)])
@pytest.mark.parametrize("short_by", [0, 1])
def test_the_sorceress_beguiles_by_alignment(alignment, least, short_by):
    rival = {"good": "Elf", "neutral": "Troll", "evil": "Ghoul"}[alignment]
    table = meeting("Sorceress", ben(name=rival, cards=["Sword", "Guide"]))
    table.choose(Confront, least - short_by, rival=BEN, approach=Approach.BEGUILE).settle()
    if not short_by:
        assert set(table.actions()) == {"Take the Sword", "Take 1 gold"}
        table.take("Take the Sword").settle()
    assert (table.held(ANN), table.state.active) == ([] if short_by else ["Sword"], BEN)


def test_the_sorceress_lures_any_follower_but_three():
    followers = ["Maiden", "Unicorn", "Princess", "Prince", "Guide"]
    table = meeting("Sorceress", ben(cards=followers))
    table.choose(Confront, rival=BEN, approach=Approach.LURE).settle()
    assert set(table.actions()) == {"Take the Prince", "Take the Guide"}
    table.take("Take the Prince").settle()
    assert (table.held(ANN), table.state.active) == (["Prince"], BEN)


def test_the_sorceress_does_not_beguile_for_what_she_cannot_hold():
    assert "Beguile Ben" not in meeting("Sorceress", ben(cards=["Holy Grail"], gold=0)).actions()


@pytest.mark.parametrize(
    ("choice", "held", "gold"), [("Take the Talisman", ["Talisman"], 1), ("Take 1 gold", [], 2)]
)
def test_the_thief_steals_an_object_or_a_gold(choice, held, gold):
    table = meeting("Thief", ben(cards=["Talisman", "Guide"]))
    table.choose(Confront, rival=BEN, approach=Approach.STEAL).settle()
    assert set(table.actions()) == {"Take the Talisman", "Take 1 gold"}
    table.take(choice).settle()
    assert (table.held(ANN), table.ann.gold, table.state.active) == (held, gold, BEN)


def test_the_warrior_attacks_with_the_better_of_two_dice_and_two_weapons():
    table = facing("Warrior", "Dragon", cards=["Sword", "Axe", "Sword of Light"])
    table.fight(2, 5, 1).settle()
    assert table.scores == (4 + 2 + 1 + 5, 8)


def test_the_warrior_rolls_one_die_in_psychic_combat():
    table = facing("Warrior", "Shadow")
    table.fight(2, 1).settle()
    assert table.scores == (4, 3)


@pytest.mark.parametrize(
    ("die", "gained"), list(enumerate(["fate", "gold", "life", "strength", "craft", "spells"], 1))
)
def test_the_dark_cultist_rolls_for_a_gift_on_a_kill(die, gained):
    table = facing("Dark Cultist", "Wolf")
    table.fight(6, 1).settle()
    table.roll(die)
    expected = {"fate": 0, "gold": 1, "life": 4, "strength": 0, "craft": 0, "spells": 0}
    expected[gained] += 1
    assert len(table.state.hands[ANN]) == expected.pop("spells")
    assert {name: getattr(table.ann, name) for name in expected} == expected


def test_the_dark_cultist_has_a_gift_for_each_enemy():
    table = facing("Dark Cultist", "Wolf", "Goblin")
    table.fight(6, 1).settle()
    table.roll(2).settle()
    table.roll(2).settle()
    assert (table.ann.gold, table.state.active) == (3, BEN)


@pytest.mark.parametrize(("rival", "stats"), [("Elf", (4, 3)), ("Thief", (3, 3))])
def test_the_dark_cultist_may_add_one_for_a_good_characters_life(rival, stats):
    table = meeting("Dark Cultist", ben(name=rival))
    table.attack(BEN)
    table.fight(6, 1).settle()
    table.choose(TakeLife).settle()
    table.roll(3)
    if rival == "Elf":
        table.choose(KeepRoll, added=1)
    assert (table.stats(ANN), table.ann.life) == (stats, 4 if rival == "Elf" else 5)


def test_the_dark_cultist_has_no_gift_for_a_life_that_armour_saves():
    table = meeting("Dark Cultist", ben(cards=["Armour"]))
    table.attack(BEN)
    table.fight(6, 1).settle()
    table.choose(TakeLife).settle()
    table.roll(4, seat=BEN).settle()
    assert "Roll to move" in table.actions(BEN)


def test_the_knight_attacks_no_good_character():
    assert "Attack Ben" in meeting("Knight", ben(name="Thief")).actions()
    spared = meeting("Knight", ben())
    assert (spared.ann.gold, spared.state.active) == (2, BEN)


def test_the_knight_attacks_anyone_on_the_crown():
    table = power_table(ann(name="Knight", at="I9"), ben(at="I9"))
    table.choose(Contest)
    assert table.sides == (4, 3)


@pytest.mark.parametrize("enemy", ["Ogre", "Dragon"])
def test_the_merchant_pays_a_gold_to_evade(enemy):
    table = facing("Merchant", enemy, "Sword")
    table.take(f"Pay the {enemy} 1 gold").settle()
    table.take("Take the Sword").settle()
    assert (table.ann.gold, table.on("O10")) == (0, [enemy])


@pytest.mark.parametrize(("enemy", "gold"), [("Bear", 1), ("Wraith", 1), ("Ogre", 0)])
def test_the_merchant_pays_off_no_animal_or_spirit_and_has_no_credit(enemy, gold):
    assert set(facing("Merchant", enemy, gold=gold).actions()) == {"Fight!"}


def test_the_merchant_chooses_both_sides_of_a_swap():
    table = meeting("Merchant", ben(cards=["Talisman", "Sword"]), cards=["Helmet", "Axe"])
    table.take("Swap an Object with Ben").settle()
    table.take("Give the Helmet").settle()
    table.take("Take the Talisman").settle()
    assert (table.held(ANN), table.held(BEN)) == (["Axe", "Talisman"], ["Sword", "Helmet"])


def test_the_merchant_needs_an_object_to_swap():
    assert "Swap an Object with Ben" not in meeting("Merchant", ben(cards=["Axe"])).actions()


def test_a_winner_is_not_offered_an_object_that_their_alignment_bars():
    table = meeting("Sorceress", ben(cards=["Holy Grail", "Water Bottle"], gold=0))
    table.attack(BEN)
    table.fight(6, 1).settle()
    assert set(table.actions()) == {"Take 1 life", "Take the Water Bottle"}
