"""Followers."""

import pytest

from app.games.talisman.data.spells import Spell
from tests.games.talisman.cards.scene import Scene, Sheet, draw, dwarf, hero, holding
from tests.games.talisman.stage import BEN


@pytest.mark.parametrize(
    ("card", "battle", "psychic"),
    [
        ("Maiden", 0, 2),
        ("Unicorn", 1, 1),
        ("Colossus", 2, 0),
        ("Familiar", 0, 2),
        ("Homunculus", 1, 1),
        ("Warhorse", 3, 0),
    ],
)
def test_a_follower_helps_in_fights(card, battle, psychic):
    scene = Scene(deck=[card, "Wolf", "Shadow"]).land().then(f"Take the {card}")
    assert scene.idle().land().fight(1, 1).scores == (4 + battle, 3)
    assert scene.idle().land().fight(1, 1).scores == (4 + psychic, 3)


@pytest.mark.parametrize("card", ["Colossus", "Warhorse"])
def test_a_battle_bonus_is_no_strength(card):
    assert draw("Marsh", holds=[card]).ann.missed_turns == 1


@pytest.mark.parametrize("card", ["Hag", "Poltergeist", "Jester"])
def test_some_followers_must_be_taken_and_cannot_be_dropped(card):
    scene = draw(card).idle()
    assert scene.held() == [card]
    assert f"Drop the {card}" not in scene.actions()


@pytest.mark.parametrize(
    ("card", "early"), [("Hag", True), ("Poltergeist", True), ("Jester", False)]
)
def test_the_hag_and_the_poltergeist_are_met_before_enemies(card, early):
    scene = Scene(deck=["Wolf", card]).land("O21")
    assert ("Fight!" in scene.choices(), card in scene.held()) == (True, early)


def test_the_hag_drives_off_all_other_followers():
    scene = Scene(hero(holds=["Guide", "Sword", "Mule"]), deck=["Hag", "Maiden"]).land("O21")
    assert (scene.held(), scene.on("O21")) == (["Sword", "Hag"], ["Maiden"])
    assert (scene.state.discards, scene.state.active) == (["Guide", "Mule"], BEN)


def test_the_hag_leaves_at_the_mystic():
    assert holding("Hag", name="Elf").land("O1").then("The Mystic").held() == []
    assert holding("Hag", name="Elf").land("O1").then("No, thanks").held() == ["Hag"]


def test_the_poltergeist_slows_until_the_bridge_is_crossed():
    scene = holding("Poltergeist", space="M4").then("Move one space")
    assert scene.destinations == {"M3", "M5", "O5"}
    assert (scene.go("O5").held(), scene.state.discards) == ([], ["Poltergeist"])


def test_the_poltergeist_does_not_follow_a_raft():
    scene = holding("Poltergeist", "Raft", space="O14").then("Go straight across the river")
    assert "Poltergeist" in scene.go("M10").state.discards


def test_the_poltergeist_follows_a_teleport():
    assert draw("Imp", holds=["Poltergeist"]).roll(5).held() == ["Poltergeist"]


def test_the_alchemist_turns_objects_into_gold():
    scene = holding("Alchemist", "Sword", "Ring").then("Use the Alchemist")
    scene.then("Sell the Ring for 1 gold").then("Sell the Sword for 1 gold")
    assert scene.sheet() == Sheet(gold=3, cards=("Alchemist",))


@pytest.mark.parametrize(
    ("card", "skipped"),
    [("Gnome", {"O9"}), ("Guide", {"O9", "O23", "M7"}), ("Pixie", {"O23"})],
)
@pytest.mark.parametrize("space", ["O9", "O23", "M7"])
def test_a_follower_knows_a_safe_way(card, skipped, space):
    expected = ["Roll all the same", "No, thanks"] if space in skipped else ["Roll the die"]
    assert holding(card).land(space).choices() == expected


@pytest.mark.parametrize(
    ("card", "home", "away"), [("Gnome", "O15", "O17"), ("Pixie", "O17", "O15")]
)
def test_a_follower_hides_you_on_its_own_ground(card, home, away):
    scene = draw("Ogre", at=home, holds=[card]).then("Evade the Ogre")
    assert (scene.ann.life, scene.on(home)) == (4, ["Ogre"])
    assert draw("Ogre", at=away, holds=[card]).choices() == ["Fight!"]


def test_the_gnome_saves_a_die_at_the_portal_by_craft_and_in_the_mines():
    def at_the_portal():
        return holding("Gnome", space="M16").then("Roll to move", 2)

    assert at_the_portal().then("Try the Portal with Craft", 3).ann.space == "I1"
    assert at_the_portal().then("Try the Portal with Strength", 3, 1).ann.space == "M1"
    assert holding("Gnome", space="I1").go("I2").roll(1, 2).ann.trial.cleared


def test_the_mercenary_costs_a_gold_to_pick_up():
    scene = draw("Mercenary").then("Take the Mercenary")
    assert scene.sheet() == Sheet(gold=0, cards=("Mercenary",))
    penniless = draw("Mercenary", gold=0)
    assert (penniless.on(), penniless.state.active) == (["Mercenary"], BEN)


def test_the_mercenary_adds_3_in_the_battles_of_a_turn_for_which_he_is_paid():
    scene = holding("Mercenary", gold=2, deck=["Wolf", "Cave", "Ape"]).land("O21")
    assert scene.then("Pay the Mercenary 1 gold").fight(1, 1).scores == (7, 3)
    assert scene.roll(2).choices() == ["Fight!"]
    assert (scene.fight(1, 1).scores, scene.ann.gold) == ((7, 3), 1)
    assert scene.idle().land().fight(1, 1).scores == (4, 4)


@pytest.mark.parametrize(("card", "limit"), [("Mule", 8), ("Horse and Cart", 12)])
def test_a_beast_of_burden_carries_more(card, limit):
    def picks_up(carried):
        return draw("Ring", holds=[card, *["Sword"] * carried]).then("Take the Ring")

    assert picks_up(limit - 1).state.active == BEN
    assert picks_up(limit).choices() == ["Drop the Sword", "Drop the Ring"]


@pytest.mark.parametrize("card", ["Prince", "Princess"])
def test_royalty_is_worth_two_lives_and_3_gold_at_the_castle(card):
    scene = holding(card, life=1, gold=0).land("M16")
    assert scene.ann.life == 3
    scene.then("Part with your royal Follower for 3 gold").then("No, thanks")
    assert (scene.sheet(), scene.state.discards) == (Sheet(life=3, gold=3), [card])


def test_prince_and_princess_together_heal_only_two():
    scene = holding("Prince", "Princess", life=1, gold=0).land("M16")
    scene.then("No, thanks").then("No, thanks")
    assert scene.sheet() == Sheet(life=3, gold=0, cards=("Prince", "Princess"))


def test_the_colossus_flattens_a_place_at_the_start_of_the_turn():
    scene = holding("Colossus", lying={"O11": ["Marsh", "Witch"]})
    assert "Have the Colossus flatten the Witch" not in scene.actions()
    scene.then("Have the Colossus flatten the Marsh")
    assert (scene.on("O11"), scene.choices()) == (["Witch"], ["Roll to move"])


def test_the_familiar_costs_a_life():
    assert draw("Familiar").then("Take the Familiar").ann.life == 3


def test_the_familiar_swaps_a_spell_once():
    scene = holding("Familiar", alignment="good", deck=["Mage"])
    scene.state.spell_deck = [Spell.SLEEP, Spell.RANDOM, Spell.HEX]
    scene.land().then("Swap it for the next")
    assert (scene.state.hands[0], scene.state.spell_discards) == ([Spell.RANDOM], [Spell.HEX])
    assert scene.state.active == BEN


def test_the_fiend_slayer_draws_one_more_and_leaves_after_a_defeat():
    scene = holding("Fiend Slayer", deck=["Wolf", "Ape"]).land()
    assert "The Fiend Slayer adds a card to the draw." in scene.told()
    assert scene.on() == ["Wolf", "Ape"]
    assert (scene.fight(1, 1).held(), scene.state.discards) == ([], ["Fiend Slayer"])
    assert draw("Ape", holds=["Fiend Slayer"]).fight(1, 1).held() == ["Fiend Slayer"]


def test_the_genie_holds_three_spells_beyond_your_limit_and_leaves_with_the_last():
    scene = draw("Genie", name="Troll", life=1).then("Take the Genie").idle()
    for left in (3, 2, 1):
        assert (scene.held(), len(scene.state.genie), scene.state.hands[0]) == (
            ["Genie"],
            left,
            [],
        )
        scene.ann.life = 1
        assert scene.then("Cast Healing on Ann").ann.life == 6
    assert (scene.held(), scene.state.discards) == ([], ["Genie"])


def test_the_genie_keeps_its_spells_when_it_changes_hands():
    scene = draw("Genie", life=1).then("Take the Genie").idle().then("Cast Healing on Ann")
    scene.then("Drop the Genie")
    scene.ben.space = "O2"
    scene.land("O1").then("Nothing").then("No, thanks").land().then("Take the Genie")
    assert (scene.held(BEN), len(scene.state.genie)) == (["Genie"], 2)


def test_the_homunculus_does_not_follow_the_good():
    scene = draw("Homunculus", alignment="good")
    assert (scene.on(), scene.state.active) == (["Homunculus"], BEN)


@pytest.mark.parametrize(("die", "own"), [(4, 6), (1, 4)])
def test_the_jester_takes_1_off_the_attack_die_down_to_1(die, own):
    assert draw("Wolf", holds=["Jester"]).fight(die, 1).scores == (own, 3)


def test_the_jester_and_the_haunt_add_up():
    scene = holding("Jester", deck=["Haunt", "Wolf"]).land().fight(1, 2)
    assert scene.idle().land("O16").fight(6, 1).scores == (7, 3)


@pytest.mark.parametrize("space", ["M16", "O19"])
def test_the_jester_may_be_left_at_the_castle_or_the_tavern(space):
    assert holding("Jester").land(space).then("Leave him behind").state.discards == ["Jester"]


def test_the_jester_may_be_handed_to_a_beaten_rival():
    scene = holding("Jester", others=[dwarf()]).duel(6, 1).then("Hand over the Jester")
    assert (scene.held(), scene.held(BEN), scene.ben.life) == ([], ["Jester"], 5)


def test_the_riding_horse_may_move_with_two_dice():
    scene = holding("Riding Horse", space="O16")
    assert scene.choices() == ["Roll to move", "Ride with two dice"]
    assert scene.then("Ride with two dice", 3, 4).destinations == {"O9", "O23"}


def test_st_josephine_heals_fully_once():
    scene = holding("St. Josephine", life=1).then("Use St. Josephine")
    assert (scene.sheet(), scene.state.discards) == (Sheet(), ["St. Josephine"])


def test_the_warhorse_adds_only_the_printed_craft():
    assert draw("Wolf", holds=["Warhorse", "Maiden"], craft=2).fight(1, 1).scores == (7, 3)


@pytest.mark.parametrize("enemy", ["Dragon", "Demon"])
def test_the_warhorse_bolts_when_a_fight_costs_a_life(enemy):
    assert draw(enemy, holds=["Warhorse"]).fight(1, 6).sheet() == Sheet(life=3)


def test_the_warhorse_stays_if_the_life_is_saved_or_lost_outside_a_fight():
    assert "Warhorse" in draw("Dragon", holds=["Warhorse", "Armour"]).fight(1, 6).roll(4).held()
    assert "Warhorse" in draw("Pestilence", holds=["Warhorse"]).held()
