"""Every effect leaves a line, and the line is true for whoever reads it."""

import re

import pytest

from app.engine.match import Action
from app.engine.offers import Offer
from app.games.talisman.data import effects as fx
from app.games.talisman.data.board import SPACES
from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.effects import Deed
from app.games.talisman.data.quests import Quest
from app.games.talisman.data.reaper import CHART
from app.games.talisman.data.spells import Spell
from app.games.talisman.data.terms import Asset
from app.games.talisman.rules import effects, encounter, end_step, quests, reaper
from app.games.talisman.rules.encounter import Explore, SetStat
from app.games.talisman.rules.turn_start import StartTurn
from app.games.talisman.state.pieces import Standing, Toad
from app.text.messages import say
from tests.games.talisman.tables import ANN, BEN, Role, table_with
from tests.support.text import english

SPOKEN_FOR = [
    fx.Plain(deed)
    for deed in (Deed.NOTHING, Deed.LINGER, Deed.DRAIN, Deed.TRIAL, Deed.LOSE_RANDOM_FOLLOWER)
]
"""These never stand alone: a table's row, a condition or the card's own text speaks for them."""


def parts_of(effect):
    match effect:
        case fx.All(parts):
            return parts
        case fx.If(_, then, otherwise):
            return then, otherwise
        case fx.Table(rows=branches) | fx.Pick(choices=branches):
            return [branch.effect for branch in branches]
        case fx.Each(inner) | fx.Skippable(_, inner):
            return [inner]
    return ()


def every_effect():
    found = [CHART, *(terrain.effect for terrain in SPACES.values())]
    for card in CARDS.values():
        found += [card.meet, card.use, card.kill, card.defeat, *card.traits.at.values()]
    for effect in found:
        found += parts_of(effect)
    return [
        effect
        for effect in dict.fromkeys(filter(None, found))
        if not isinstance(effect, fx.Perks) and effect not in SPOKEN_FOR
    ]


@pytest.mark.parametrize("toad", [None, Toad()])
def test_no_effect_passes_without_a_line_or_a_question(toad):
    # She has nothing to lose, lacks nothing that could be restored, and is alone.
    table = table_with(Role("warrior", at="O2"), Role("troll", at="I1"))
    table.arrange(gold=0, toad=toad)
    table.state.quests = []
    [card] = table.lay("O2", "helmet")

    def is_silent(effect):
        offer = Offer(ANN, say("Test"), effects.Do(ANN, effect, card.id))
        move = table.match.act(Action("test", 0, offer, "test-0"))
        return not move.log and isinstance(move.after.decision, StartTurn)

    assert list(filter(is_silent, every_effect())) == []


def test_a_toad_leaves_the_taverns_gold_on_the_space():
    table = table_with("thief").without_fate()
    table.arrange(toad=Toad(), gold=0)
    table.land("O19")
    table.roll(4)
    assert table.told()[1:] == ["A Toad carries no gold, so Ann leaves 1 gold on the space."]
    assert (table.ann.gold, table.state.gold_lying) == (0, {"O19": 1})


@pytest.mark.parametrize(
    "spell", [Spell.SLEEP, Spell.IMMOBILITY, Spell.MISDIRECTION, Spell.SHATTER, Spell.GUST_OF_WIND]
)
def test_a_reflected_spell_that_does_nothing_says_so(spell):
    table = table_with("thief", "elf")
    table.give("sword")
    table.deal(Spell.REFLECTION)
    table.deal(spell, seat=BEN)
    table.cast(spell, on=ANN, seat=BEN)
    table.cast(Spell.REFLECTION)
    assert table.told()[-1] == f"{english(spell.label)} does nothing to Ben."


def test_the_trophies_that_a_quest_takes_are_named():
    table = table_with("thief")
    table.arrange(quest=Quest.STRENGTH_TROPHIES, trophies=["wolf", "dragon", "bear"])
    table.run(quests.Deliver(ANN))
    assert table.told()[0] == "Ann hands in trophies: Bear, Wolf."


def test_the_trophies_that_buy_a_counter_are_named():
    table = table_with("thief")
    table.arrange(trophies=["dragon"])
    table.run(end_step.EndStep(ANN))
    table.take("Trade trophies for 1 Strength")
    assert table.told() == ["Ann hands in trophies: Dragon.", "Ann gains 1 Strength."]


def test_the_reapers_favour_is_told_in_the_third_person():
    table = table_with("thief").without_fate()
    table.run(reaper.Point(ANN))
    table.roll(6).keep()
    table.take("Teleport next turn")
    assert table.told(BEN) == ["Next turn Ann may go to any other space of the same Region."]


def test_a_prompt_that_the_others_read_does_not_address_them():
    table = table_with("thief")
    table.run(encounter.ChooseStat(ANN, "cerberus"))
    assert english(table.prompt.waiting) == "How does Ann fight Cerberus?"
    assert english(table_with("elf").prompt.waiting) == "Ann the Elf is up."


@pytest.mark.parametrize(
    ("card", "line"),
    [
        ("st-josephine", "Ann draws St. Josephine."),
        ("mephistopheles", "Ann draws Mephistopheles."),
        ("solomons-crown", "Ann draws Solomon's Crown."),
        ("the-boatman", "Ann draws the Boatman."),
        ("cerberus", "Cerberus is now on the Portal of Power."),
    ],
)
def test_a_name_has_an_article_only_if_it_takes_one(card, line):
    table = table_with("thief", deck=[card])
    table.land("O2")
    assert line in table.told()


def test_a_fight_with_cerberus_never_gives_him_an_article():
    table = table_with("troll", "elf").without_fate()
    table.lay("M1", "cerberus")
    table.land("M1")
    table.choose(SetStat, stat=Asset.STRENGTH)
    table.fight(1, 6)
    told = " ".join(table.told())
    assert "Cerberus wins" in told
    assert not re.search("[Tt]he Cerberus", told)


def test_a_life_that_a_spell_saves_gets_a_line():
    table = table_with("thief")
    table.deal(Spell.PRESERVATION)
    table.land("M10")
    table.choose(Explore)
    table.cast(Spell.PRESERVATION)
    table.let_be()
    assert "Ann is spared 1 life." in table.told()


def test_whoever_waits_for_a_character_is_told_that_the_crown_puts_them_out():
    table = table_with(Role("warrior", at="I5"), "elf", "thief")
    table.arrange(BEN, standing=Standing.WAITING)
    table.take("On to the Crown of Command")
    assert "No new character may enter, so Ben is out." in table.told()
