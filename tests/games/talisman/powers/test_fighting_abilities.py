"""What characters can do in a fight, or in place of one."""

import pytest

from app.games.talisman.data.spells import Spell
from app.games.talisman.rules.crown import Contest
from app.games.talisman.rules.fight import Assassinate, Ready
from app.games.talisman.rules.movement import Crawl
from app.games.talisman.rules.rewards import TakeLife
from app.games.talisman.rules.rivals import Confront, Stand
from app.games.talisman.rules.rolling import KeepRoll
from app.games.talisman.state import Approach
from app.games.talisman.state.pieces import Toad
from tests.games.talisman.tables import ANN, BEN, ann, ben, name_of, power_table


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
    table = power_table(ann(name="assassin", at="O20"), deck=["wolf", "goblin"])
    table.visit("O21")
    table.fight(2).settle()
    assert (table.scores, table.ann.trophies) == ((5, 4), ["wolf", "goblin"])


def test_a_spirit_rolls_against_the_assassin():
    table = facing("assassin", "shadow")
    table.fight(2, 6).settle()
    assert table.scores == (5, 8)


def test_an_assassinated_character_rolls_no_die_and_must_lose_the_life():
    table = meeting("assassin", ben(cards=["ring"], fate=2))
    table.attack(BEN)
    table.choose(Assassinate)
    table.fight(2).settle()
    assert (table.scores, table.ben.life, table.state.active) == ((5, 4), 3, BEN)


def test_the_assassin_may_fight_fair_for_a_free_choice_of_reward():
    table = meeting("assassin", ben())
    table.attack(BEN)
    table.fight(2, 1).settle()
    assert set(table.actions()) == {"Take 1 life", "Take 1 gold"}


def test_the_assassin_does_not_assassinate_in_defence():
    table = meeting("troll", ben(name="assassin"))
    table.attack(BEN)
    table.choose(Ready)
    assert set(table.actions(BEN)) == {"Fight!"}


def test_the_assassin_does_not_assassinate_on_the_crown():
    table = power_table(ann(name="assassin", at="I9"), ben(at="I9"))
    table.choose(Contest)
    assert set(table.actions()) == {"Fight!"}


def test_the_assassins_stand_in_does_not_assassinate():
    table = meeting("assassin", ben(), Spell.SUMMON_PHOENIX)
    table.attack(BEN)
    table.choose(Assassinate)
    table.cast(Spell.SUMMON_PHOENIX).settle()
    table.fight(1, 3).settle()
    assert table.scores == (6, 6)


def test_a_stand_in_cannot_be_assassinated():
    table = meeting("assassin", ben(Spell.SUMMON_BEAR))
    table.attack(BEN)
    table.choose(Stand)
    table.choose(Ready)
    table.cast(Spell.SUMMON_BEAR).settle()
    assert set(table.actions(ANN)) == {"Fight!"}


@pytest.mark.parametrize(
    ("name", "craft"), [("ghoul", 4), ("sorceress", 4), ("wizard", 5), ("dark-cultist", 3)]
)
def test_a_psychic_attack_is_fought_with_craft(name, craft):
    table = meeting(name, ben(name="troll"))
    assert "Attack Ben" in table.actions()
    table.choose(Confront, rival=BEN, approach=Approach.PSYCHIC)
    assert table.sides == (craft, 1)


@pytest.mark.parametrize("fields", [{"name": "priest"}, {"name": "wizard", "toad": Toad()}])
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
    table = meeting("ghoul", ben())
    table.take(attack)
    table.fight(6, 1).settle()
    table.take(reward).settle()
    assert table.ann.life == life


def test_the_ghoul_raises_thralls_and_spends_one_in_a_battle():
    table = power_table(ann(name="ghoul"), lying={"O10": ["wolf", "bear"], "O11": ["ogre"]})
    table.visit("O10")
    table.fight(6, 1).settle()
    table.take("Raise it as a thrall").settle()
    table.take("Raise it as a thrall").settle()
    assert (table.held(ANN), table.ann.trophies) == (["wolf", "bear"], [])
    table.stroll("O24", 2)
    table.visit("O11")
    assert table.sides == (2, 5)
    table.take("Send in the Bear")
    assert set(table.actions()) == {"Fight!"}
    table.fight(2, 1).settle()
    table.take("Keep it as a trophy").settle()
    assert (table.scores, table.held(ANN), table.ann.trophies) == ((7, 6), ["wolf"], ["ogre"])


def test_the_ghoul_raises_no_spirit():
    table = facing("ghoul", "shadow")
    table.fight(6, 1).settle()
    assert (table.ann.trophies, table.state.active) == (["shadow"], BEN)


@pytest.mark.parametrize("enemy", ["bear", "dragon"])
def test_the_minstrel_need_not_fight_but_that_is_not_evading(enemy):
    table = facing("minstrel", enemy, "bag-of-gold")
    assert (f"Sing to the {name_of(enemy)}" in table.actions()) == (enemy == "bear")
    table.take(f"Leave the {name_of(enemy)} in peace").settle()
    assert (table.on("O10"), table.state.active) == ([enemy, "bag-of-gold"], BEN)


def test_the_minstrel_must_fight_a_monster():
    table = facing("minstrel", "bear", "goblin")
    table.take("Leave the Bear in peace").settle()
    assert (set(table.actions()), table.sides) == ({"Fight!"}, (2, 2))


@pytest.mark.parametrize(("die", "held", "gold"), [(4, ["bear"], 2), (3, [], 1)])
def test_the_minstrel_charms_an_animal_with_a_roll_above_its_strength(die, held, gold):
    table = facing("minstrel", "bear", "bag-of-gold")
    table.take("Sing to the Bear", die).settle()
    assert (table.held(ANN), table.ann.gold, table.ann.life) == (held, gold, 4)


def test_one_charmed_animal_helps_in_each_battle_and_stays():
    table = power_table(
        ann(name="minstrel"), lying={"O10": ["bear", "wolf"], "O11": ["ogre", "wraith"]}
    )
    table.visit("O10")
    table.take("Sing to the Bear", 6).settle()
    table.take("Sing to the Wolf", 6).settle()
    table.stroll("O24", 2)
    table.visit("O11")
    assert table.sides == (2 + 3, 5)
    table.fight(2, 1).settle()
    assert (table.sides, table.held(ANN)) == ((4, 5), ["bear", "wolf"])


def test_the_minstrel_wins_over_the_maiden_and_the_princess():
    table = meeting("minstrel", ben(cards=["maiden", "prince", "princess"]))
    table.take("Serenade the Followers of Ben").settle()
    assert (table.held(ANN), table.held(BEN)) == (["maiden", "princess"], ["prince"])


def test_the_monk_adds_three_in_battle_and_uses_neither_weapon_nor_armour():
    table = facing("monk", "dragon", craft=2, cards=["sword", "armour"])
    table.fight(1, 1).settle()
    assert (table.scores, table.ann.life) == ((2 + 3 + 1, 8), 3)


@pytest.mark.parametrize(("name", "craft"), [("monk", 3), ("priest", 4)])
def test_the_devout_may_use_a_weapon_in_psychic_combat(name, craft):
    assert facing(name, "wraith", cards=["sword-of-light"]).sides == (craft + 1, 5)


def test_the_priest_uses_armour_but_no_weapon_in_battle():
    table = facing("priest", "dragon", cards=["sword", "armour"])
    table.fight(1, 1).settle()
    table.roll(4).settle()
    assert (table.scores, table.ann.life) == ((3, 8), 4)


def test_the_priest_banishes_spirits_for_a_spell_each_and_no_trophy():
    table = facing("priest", "demon", "shadow", "bag-of-gold")
    for spirit in ("demon", "shadow"):
        table.take(f"Banish the {name_of(spirit)}").settle()
        table.take("Take a Spell").settle()
    assert (len(table.state.hands[ANN]), table.ann.trophies, table.ann.gold) == (2, [], 2)
    assert table.state.discards[:2] == ["demon", "shadow"]


def test_the_priest_may_fight_a_spirit_for_its_trophy():
    table = facing("priest", "shadow")
    table.fight(1, 1).settle()
    assert (table.ann.trophies, table.state.hands[ANN]) == (["shadow"], [])


@pytest.mark.parametrize(("alignment", "least"), [("good", 6), ("neutral", 5), ("evil", 4)])
@pytest.mark.parametrize("short_by", [0, 1])
def test_the_sorceress_beguiles_by_alignment(alignment, least, short_by):
    rival = {"good": "elf", "neutral": "troll", "evil": "ghoul"}[alignment]
    table = meeting("sorceress", ben(name=rival, cards=["sword", "guide"]))
    table.choose(Confront, least - short_by, rival=BEN, approach=Approach.BEGUILE).settle()
    if not short_by:
        assert set(table.actions()) == {"Take the Sword", "Take 1 gold"}
        table.take_card("sword").settle()
    assert (table.held(ANN), table.state.active) == ([] if short_by else ["sword"], BEN)


def test_the_sorceress_lures_any_follower_but_three():
    followers = ["maiden", "unicorn", "princess", "prince", "guide"]
    table = meeting("sorceress", ben(cards=followers))
    table.choose(Confront, rival=BEN, approach=Approach.LURE).settle()
    assert set(table.actions()) == {"Take the Prince", "Take the Guide"}
    table.take_card("prince").settle()
    assert (table.held(ANN), table.state.active) == (["prince"], BEN)


def test_the_sorceress_does_not_beguile_for_what_she_cannot_hold():
    assert "Beguile Ben" not in meeting("sorceress", ben(cards=["holy-grail"], gold=0)).actions()


@pytest.mark.parametrize(
    ("choice", "held", "gold"), [("Take the Talisman", ["talisman"], 1), ("Take 1 gold", [], 2)]
)
def test_the_thief_steals_an_object_or_a_gold(choice, held, gold):
    table = meeting("thief", ben(cards=["talisman", "guide"]))
    table.choose(Confront, rival=BEN, approach=Approach.STEAL).settle()
    assert set(table.actions()) == {"Take the Talisman", "Take 1 gold"}
    table.take(choice).settle()
    assert (table.held(ANN), table.ann.gold, table.state.active) == (held, gold, BEN)


def test_the_warrior_attacks_with_the_better_of_two_dice_and_two_weapons():
    table = facing("warrior", "dragon", cards=["sword", "axe", "sword-of-light"])
    table.fight(2, 5, 1).settle()
    assert table.scores == (4 + 2 + 1 + 5, 8)


def test_the_warrior_rolls_one_die_in_psychic_combat():
    table = facing("warrior", "shadow")
    table.fight(2, 1).settle()
    assert table.scores == (4, 3)


@pytest.mark.parametrize(
    ("die", "gained"), list(enumerate(["fate", "gold", "life", "strength", "craft", "spells"], 1))
)
def test_the_dark_cultist_rolls_for_a_gift_on_a_kill(die, gained):
    table = facing("dark-cultist", "wolf")
    table.fight(6, 1).settle()
    table.roll(die)
    expected = {"fate": 0, "gold": 1, "life": 4, "strength": 0, "craft": 0, "spells": 0}
    expected[gained] += 1
    assert len(table.state.hands[ANN]) == expected.pop("spells")
    assert {name: getattr(table.ann, name) for name in expected} == expected


def test_the_dark_cultist_has_a_gift_for_each_enemy():
    table = facing("dark-cultist", "wolf", "goblin")
    table.fight(6, 1).settle()
    table.roll(2).settle()
    table.roll(2).settle()
    assert (table.ann.gold, table.state.active) == (3, BEN)


@pytest.mark.parametrize(("rival", "stats"), [("elf", (4, 3)), ("thief", (3, 3))])
def test_the_dark_cultist_may_add_one_for_a_good_characters_life(rival, stats):
    table = meeting("dark-cultist", ben(name=rival))
    table.attack(BEN)
    table.fight(6, 1).settle()
    table.choose(TakeLife).settle()
    table.roll(3)
    if rival == "elf":
        table.choose(KeepRoll, added=1)
    assert (table.stats(ANN), table.ann.life) == (stats, 4 if rival == "elf" else 5)


def test_the_dark_cultist_has_no_gift_for_a_life_that_armour_saves():
    table = meeting("dark-cultist", ben(cards=["armour"]))
    table.attack(BEN)
    table.fight(6, 1).settle()
    table.choose(TakeLife).settle()
    table.roll(4, seat=BEN).settle()
    assert "Roll to move" in table.actions(BEN)


def test_the_knight_attacks_no_good_character():
    assert "Attack Ben" in meeting("knight", ben(name="thief")).actions()
    spared = meeting("knight", ben())
    assert (spared.ann.gold, spared.state.active) == (2, BEN)


def test_the_knight_attacks_anyone_on_the_crown():
    table = power_table(ann(name="knight", at="I9"), ben(at="I9"))
    table.choose(Contest)
    assert table.sides == (4, 3)


@pytest.mark.parametrize("enemy", ["ogre", "dragon"])
def test_the_merchant_pays_a_gold_to_evade(enemy):
    table = facing("merchant", enemy, "sword")
    table.take(f"Pay the {name_of(enemy)} 1 gold").settle()
    table.take_card("sword").settle()
    assert (table.ann.gold, table.on("O10")) == (0, [enemy])


@pytest.mark.parametrize(("enemy", "gold"), [("bear", 1), ("wraith", 1), ("ogre", 0)])
def test_the_merchant_pays_off_no_animal_or_spirit_and_has_no_credit(enemy, gold):
    assert set(facing("merchant", enemy, gold=gold).actions()) == {"Fight!"}


def test_the_merchant_chooses_both_sides_of_a_swap():
    table = meeting("merchant", ben(cards=["talisman", "sword"]), cards=["helmet", "axe"])
    table.take("Swap an Object with Ben").settle()
    table.take("Give the Helmet").settle()
    table.take_card("talisman").settle()
    assert (table.held(ANN), table.held(BEN)) == (["axe", "talisman"], ["sword", "helmet"])


def test_the_merchant_needs_an_object_to_swap():
    assert "Swap an Object with Ben" not in meeting("merchant", ben(cards=["axe"])).actions()


def test_a_winner_is_not_offered_an_object_that_their_alignment_bars():
    table = meeting("sorceress", ben(cards=["holy-grail", "water-bottle"], gold=0))
    table.attack(BEN)
    table.fight(6, 1).settle()
    assert set(table.actions()) == {"Take 1 life", "Take the Water Bottle"}
