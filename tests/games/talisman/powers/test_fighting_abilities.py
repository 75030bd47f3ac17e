"""What characters can do in a fight, or in place of one."""

import pytest

from app.games.talisman.pieces import Toad
from tests.games.talisman.powers.scene import Scene, ann, ben
from tests.games.talisman.stage import ANN, BEN


def facing(name, *cards_there, **fields):
    scene = Scene(ann(name=name, **fields), lying={"O10": cards_there})
    scene.visit()
    return scene


def meeting(name, rival, *spells, **fields):
    """Ann has just landed on Ben's space."""
    rival.fields["space"] = "O10"
    scene = Scene(ann(*spells, name=name, **fields), rival)
    scene.arrive()
    return scene


def test_the_assassin_denies_a_group_just_drawn_its_die():
    scene = Scene(ann(name="Assassin", at="O20"), deck=["Wolf", "Goblin"])
    scene.visit("O21")
    scene.do("Fight!", 2)
    assert (scene.scores, scene.ann.trophies) == ((5, 4), ["Wolf", "Goblin"])


def test_a_spirit_rolls_against_the_assassin():
    scene = facing("Assassin", "Shadow")
    scene.do("Fight!", 2, 6)
    assert scene.scores == (5, 8)


def test_an_assassinated_character_rolls_no_die_and_must_lose_the_life():
    scene = meeting("Assassin", ben(cards=["Ring"], fate=2))
    scene.take("Attack Ben")
    scene.take("Assassinate")
    scene.duel(2)
    assert (scene.scores, scene.ben.life, scene.state.active) == ((5, 4), 3, BEN)


def test_the_assassin_may_fight_fair_for_a_free_choice_of_reward():
    scene = meeting("Assassin", ben())
    scene.take("Attack Ben")
    scene.duel(2, 1)
    assert set(scene.actions()) == {"Take 1 life", "Take 1 gold"}


def test_the_assassin_does_not_assassinate_in_defence():
    scene = meeting("Troll", ben(name="Assassin"))
    scene.take("Attack Ben")
    scene.take("Fight!")
    assert set(scene.actions(BEN)) == {"Fight!"}


def test_the_assassin_does_not_assassinate_on_the_crown():
    scene = Scene(ann(name="Assassin", at="I9"), ben(at="I9"))
    scene.take("Fight for the Crown")
    assert set(scene.actions()) == {"Fight!"}


def test_the_assassins_stand_in_does_not_assassinate():
    scene = meeting("Assassin", ben(), "Summon Phoenix")
    scene.take("Attack Ben")
    scene.take("Assassinate")
    scene.do("Cast Summon Phoenix")
    scene.duel(1, 3)
    assert scene.scores == (6, 6)


def test_a_stand_in_cannot_be_assassinated():
    scene = meeting("Assassin", ben("Summon Bear"))
    scene.take("Attack Ben")
    scene.take("Stand your ground")
    scene.take("Fight!")
    scene.do("Cast Summon Bear")
    assert set(scene.actions(ANN)) == {"Fight!"}


@pytest.mark.parametrize(
    ("name", "craft"), [("Ghoul", 4), ("Sorceress", 4), ("Wizard", 5), ("Dark Cultist", 3)]
)
def test_a_psychic_attack_is_fought_with_craft(name, craft):
    scene = meeting(name, ben(name="Troll"))
    assert "Attack Ben" in scene.actions()
    scene.take("Attack Ben with Craft")
    assert scene.sides == (craft, 1)


@pytest.mark.parametrize("fields", [{"name": "Priest"}, {"name": "Wizard", "toad": Toad()}])
def test_others_attack_with_strength_alone(fields):
    scene = Scene(ann(**fields), ben(at="O10"))
    if scene.ann.toad:
        scene.take("Move one space")
        scene.go("O10")
    else:
        scene.arrive()
    assert set(scene.actions()) == {"Draw a card", "Attack Ben"}


@pytest.mark.parametrize(
    ("attack", "reward", "life"),
    [
        ("Attack Ben with Craft", "Take 1 life", 5),
        ("Attack Ben with Craft", "Take 1 gold", 4),
        ("Attack Ben", "Take 1 life", 4),
    ],
)
def test_the_ghoul_gains_a_life_taken_in_psychic_combat(attack, reward, life):
    scene = meeting("Ghoul", ben())
    scene.take(attack)
    scene.duel(6, 1)
    scene.do(reward)
    assert scene.ann.life == life


def test_the_ghoul_raises_thralls_and_spends_one_in_a_battle():
    scene = Scene(ann(name="Ghoul"), lying={"O10": ["Wolf", "Bear"], "O11": ["Ogre"]})
    scene.visit()
    scene.do("Fight!", 6, 1)
    scene.do("Raise it as a thrall")
    scene.do("Raise it as a thrall")
    assert (scene.held(ANN), scene.ann.trophies) == (["Wolf", "Bear"], [])
    scene.stroll("O24", 2)
    scene.visit("O11")
    assert scene.sides == (2, 5)
    scene.take("Send in the Bear")
    assert set(scene.actions()) == {"Fight!"}
    scene.do("Fight!", 2, 1)
    scene.do("Keep it as a trophy")
    assert (scene.scores, scene.held(ANN), scene.ann.trophies) == ((7, 6), ["Wolf"], ["Ogre"])


def test_the_ghoul_raises_no_spirit():
    scene = facing("Ghoul", "Shadow")
    scene.do("Fight!", 6, 1)
    assert (scene.ann.trophies, scene.state.active) == (["Shadow"], BEN)


@pytest.mark.parametrize("enemy", ["Bear", "Dragon"])
def test_the_minstrel_need_not_fight_but_that_is_not_evading(enemy):
    scene = facing("Minstrel", enemy, "Bag of Gold")
    assert (f"Sing to the {enemy}" in scene.actions()) == (enemy == "Bear")
    scene.do(f"Leave the {enemy} in peace")
    assert (scene.on("O10"), scene.state.active) == ([enemy, "Bag of Gold"], BEN)


def test_the_minstrel_must_fight_a_monster():
    scene = facing("Minstrel", "Bear", "Goblin")
    scene.do("Leave the Bear in peace")
    assert (set(scene.actions()), scene.sides) == ({"Fight!"}, (2, 2))


@pytest.mark.parametrize(("die", "held", "gold"), [(4, ["Bear"], 2), (3, [], 1)])
def test_the_minstrel_charms_an_animal_with_a_roll_above_its_strength(die, held, gold):
    scene = facing("Minstrel", "Bear", "Bag of Gold")
    scene.do("Sing to the Bear", die)
    assert (scene.held(ANN), scene.ann.gold, scene.ann.life) == (held, gold, 4)


def test_one_charmed_animal_helps_in_each_battle_and_stays():
    scene = Scene(ann(name="Minstrel"), lying={"O10": ["Bear", "Wolf"], "O11": ["Ogre", "Wraith"]})
    scene.visit()
    scene.do("Sing to the Bear", 6)
    scene.do("Sing to the Wolf", 6)
    scene.stroll("O24", 2)
    scene.visit("O11")
    assert scene.sides == (2 + 3, 5)
    scene.do("Fight!", 2, 1)
    assert (scene.sides, scene.held(ANN)) == ((4, 5), ["Bear", "Wolf"])


def test_the_minstrel_wins_over_the_maiden_and_the_princess():
    scene = meeting("Minstrel", ben(cards=["Maiden", "Prince", "Princess"]))
    scene.do("Serenade the Followers of Ben")
    assert (scene.held(ANN), scene.held(BEN)) == (["Maiden", "Princess"], ["Prince"])


def test_the_monk_adds_three_in_battle_and_uses_neither_weapon_nor_armour():
    scene = facing("Monk", "Dragon", craft=2, cards=["Sword", "Armour"])
    scene.do("Fight!", 1, 1)
    assert (scene.scores, scene.ann.life) == ((2 + 3 + 1, 8), 3)


@pytest.mark.parametrize(("name", "craft"), [("Monk", 3), ("Priest", 4)])
def test_the_devout_may_use_a_weapon_in_psychic_combat(name, craft):
    assert facing(name, "Wraith", cards=["Sword of Light"]).sides == (craft + 1, 5)


def test_the_priest_uses_armour_but_no_weapon_in_battle():
    scene = facing("Priest", "Dragon", cards=["Sword", "Armour"])
    scene.do("Fight!", 1, 1)
    scene.do("Roll the die", 4)
    assert (scene.scores, scene.ann.life) == ((3, 8), 4)


def test_the_priest_banishes_spirits_for_a_spell_each_and_no_trophy():
    scene = facing("Priest", "Demon", "Shadow", "Bag of Gold")
    for spirit in ("Demon", "Shadow"):
        scene.do(f"Banish the {spirit}")
        scene.do("Take a Spell")
    assert (len(scene.state.hands[ANN]), scene.ann.trophies, scene.ann.gold) == (2, [], 2)
    assert scene.state.discards[:2] == ["Demon", "Shadow"]


def test_the_priest_may_fight_a_spirit_for_its_trophy():
    scene = facing("Priest", "Shadow")
    scene.do("Fight!", 1, 1)
    assert (scene.ann.trophies, scene.state.hands[ANN]) == (["Shadow"], [])


@pytest.mark.parametrize(("alignment", "least"), [("good", 6), ("neutral", 5), ("evil", 4)])
@pytest.mark.parametrize("short_by", [0, 1])
def test_the_sorceress_beguiles_by_alignment(alignment, least, short_by):
    rival = {"good": "Elf", "neutral": "Troll", "evil": "Ghoul"}[alignment]
    scene = meeting("Sorceress", ben(name=rival, cards=["Sword", "Guide"]))
    scene.do("Beguile Ben", least - short_by)
    if not short_by:
        assert set(scene.actions()) == {"Take the Sword", "Take 1 gold"}
        scene.do("Take the Sword")
    assert (scene.held(ANN), scene.state.active) == ([] if short_by else ["Sword"], BEN)


def test_the_sorceress_lures_any_follower_but_three():
    followers = ["Maiden", "Unicorn", "Princess", "Prince", "Guide"]
    scene = meeting("Sorceress", ben(cards=followers))
    scene.do("Lure a Follower from Ben")
    assert set(scene.actions()) == {"Take the Prince", "Take the Guide"}
    scene.do("Take the Prince")
    assert (scene.held(ANN), scene.state.active) == (["Prince"], BEN)


def test_the_sorceress_does_not_beguile_for_what_she_cannot_hold():
    assert "Beguile Ben" not in meeting("Sorceress", ben(cards=["Holy Grail"], gold=0)).actions()


@pytest.mark.parametrize(
    ("choice", "held", "gold"), [("Take the Talisman", ["Talisman"], 1), ("Take 1 gold", [], 2)]
)
def test_the_thief_steals_an_object_or_a_gold(choice, held, gold):
    scene = meeting("Thief", ben(cards=["Talisman", "Guide"]))
    scene.do("Steal from Ben")
    assert set(scene.actions()) == {"Take the Talisman", "Take 1 gold"}
    scene.do(choice)
    assert (scene.held(ANN), scene.ann.gold, scene.state.active) == (held, gold, BEN)


def test_the_warrior_attacks_with_the_better_of_two_dice_and_two_weapons():
    scene = facing("Warrior", "Dragon", cards=["Sword", "Axe", "Sword of Light"])
    scene.do("Fight!", 2, 5, 1)
    assert scene.scores == (4 + 2 + 1 + 5, 8)


def test_the_warrior_rolls_one_die_in_psychic_combat():
    scene = facing("Warrior", "Shadow")
    scene.do("Fight!", 2, 1)
    assert scene.scores == (4, 3)


@pytest.mark.parametrize(
    ("die", "gained"), list(enumerate(["fate", "gold", "life", "strength", "craft", "spells"], 1))
)
def test_the_dark_cultist_rolls_for_a_gift_on_a_kill(die, gained):
    scene = facing("Dark Cultist", "Wolf")
    scene.do("Fight!", 6, 1)
    scene.take("Roll the die", die)
    expected = {"fate": 0, "gold": 1, "life": 4, "strength": 0, "craft": 0, "spells": 0}
    expected[gained] += 1
    assert len(scene.state.hands[ANN]) == expected.pop("spells")
    assert {name: getattr(scene.ann, name) for name in expected} == expected


def test_the_dark_cultist_has_a_gift_for_each_enemy():
    scene = facing("Dark Cultist", "Wolf", "Goblin")
    scene.do("Fight!", 6, 1)
    scene.do("Roll the die", 2)
    scene.do("Roll the die", 2)
    assert (scene.ann.gold, scene.state.active) == (3, BEN)


@pytest.mark.parametrize(("rival", "stats"), [("Elf", (4, 3)), ("Thief", (3, 3))])
def test_the_dark_cultist_may_add_one_for_a_good_characters_life(rival, stats):
    scene = meeting("Dark Cultist", ben(name=rival))
    scene.take("Attack Ben")
    scene.duel(6, 1)
    scene.do("Take 1 life")
    scene.take("Roll the die", 3)
    if rival == "Elf":
        scene.take("Add 1")
    assert (scene.stats(ANN), scene.ann.life) == (stats, 4 if rival == "Elf" else 5)


def test_the_dark_cultist_has_no_gift_for_a_life_that_armour_saves():
    scene = meeting("Dark Cultist", ben(cards=["Armour"]))
    scene.take("Attack Ben")
    scene.duel(6, 1)
    scene.do("Take 1 life")
    scene.do("Roll the die", 4, seat=BEN)
    assert "Roll to move" in scene.actions(BEN)


def test_the_knight_attacks_no_good_character():
    assert "Attack Ben" in meeting("Knight", ben(name="Thief")).actions()
    spared = meeting("Knight", ben())
    assert (spared.ann.gold, spared.state.active) == (2, BEN)


def test_the_knight_attacks_anyone_on_the_crown():
    scene = Scene(ann(name="Knight", at="I9"), ben(at="I9"))
    scene.take("Fight for the Crown")
    assert scene.sides == (4, 3)


@pytest.mark.parametrize("enemy", ["Ogre", "Dragon"])
def test_the_merchant_pays_a_gold_to_evade(enemy):
    scene = facing("Merchant", enemy, "Sword")
    scene.do(f"Pay the {enemy} 1 gold")
    scene.do("Take the Sword")
    assert (scene.ann.gold, scene.on("O10")) == (0, [enemy])


@pytest.mark.parametrize(("enemy", "gold"), [("Bear", 1), ("Wraith", 1), ("Ogre", 0)])
def test_the_merchant_pays_off_no_animal_or_spirit_and_has_no_credit(enemy, gold):
    assert set(facing("Merchant", enemy, gold=gold).actions()) == {"Fight!"}


def test_the_merchant_chooses_both_sides_of_a_swap():
    scene = meeting("Merchant", ben(cards=["Talisman", "Sword"]), cards=["Helmet", "Axe"])
    scene.do("Swap an Object with Ben")
    scene.do("Give the Helmet")
    scene.do("Take the Talisman")
    assert (scene.held(ANN), scene.held(BEN)) == (["Axe", "Talisman"], ["Sword", "Helmet"])


def test_the_merchant_needs_an_object_to_swap():
    assert "Swap an Object with Ben" not in meeting("Merchant", ben(cards=["Axe"])).actions()


def test_a_winner_is_not_offered_an_object_that_their_alignment_bars():
    scene = meeting("Sorceress", ben(cards=["Holy Grail", "Water Bottle"], gold=0))
    scene.take("Attack Ben")
    scene.duel(6, 1)
    assert set(scene.actions()) == {"Take 1 life", "Take the Water Bottle"}
