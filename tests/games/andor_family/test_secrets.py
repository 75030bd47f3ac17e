import random
from functools import partial

import pytest
from selectolax.lexbor import LexborHTMLParser

from app.engine.match import Match
from app.games.andor_family import GAME
from app.games.andor_family.data.heroes import HeroKind
from app.games.andor_family.data.tokens import Fog, MineToken, Thing
from app.games.andor_family.rules import battle, errands, looks, mine
from tests.games.andor_family.kit import redeal
from tests.games.andor_family.tables import (
    BLANK,
    SWORD,
    find,
    gors_out,
    light_up,
    look_at,
    may_undo,
    mine_table,
    night,
    pass_turn,
    steps,
    stop_at,
    table_of,
    take_the,
    walk,
)
from tests.games.contract import live_page

HIDE = "Hide what I saw"


def by_telescope(face=Fog.DRAGON, **options):
    table = table_of(**options)
    table.state.fog["fog-23"] = face
    find(table, Fog.TELESCOPE)
    look_at(table, "fog-23")
    return table


def by_falcon(face=MineToken.OCTOPUS, **options):
    table = mine_table(**options)
    table.state.mine["mine-09"] = face
    light_up(table, MineToken.FALCON)
    look_at(table, "mine-09")
    return table


def by_messenger(face=HeroKind.ARCHER, **options):
    table = table_of(challenge="4", **options)
    table.state.letters["messenger-1"] = face
    stop_at(table, "messenger-1")
    table.take_step(errands.ReadLetter())
    return table


def seen(table, *seats):
    view = table.view(*seats)
    return {space: face for space, face in (view.fog | view.mine | view.letters).items() if face}


@pytest.mark.parametrize("seats", [(), (0,), (0, 1)])
def test_af40_no_view_holds_a_face_down_token(seats):
    table = table_of(tasks="1,5,9")
    view = table.view(*seats)
    assert (len(view.fog), len(view.mine), len(view.letters)) == (38, 10, 4)
    assert seen(table, *seats) == {}
    assert (view.plants, view.books) == ([f"bush-{number}" for number in range(1, 7)], 2)


def test_af40_bags_and_rolls_are_public():
    table = table_of(gors=[5])
    stop_at(table, "gor-5", bag=[Thing.GOLD])
    table.take_step(battle.Fight(), SWORD, BLANK, BLANK, BLANK)
    view = table.view()
    assert view.heroes[0].bag == [Thing.GOLD]
    assert [die.face for die in view.tray] == [SWORD, BLANK, BLANK, BLANK]


@pytest.mark.parametrize("memory_aid", ["on", "off"])
def test_af40_spectators_do_not_see_what_the_telescope_shows(memory_aid):
    table = by_telescope(memory_aid=memory_aid)
    assert (seen(table, 1), seen(table)) == ({"fog-23": Fog.DRAGON}, {})


def test_af40_with_the_memory_aid_a_seen_token_stays_marked():
    table = by_falcon()
    pass_turn(table)
    night(table, 1)
    assert (seen(table, 0), seen(table, 1)) == ({"mine-09": MineToken.OCTOPUS}, {})
    assert HIDE not in table.actions(seat=0)


def test_af40_without_it_a_seat_sees_the_token_through_turns_and_reloads():
    table = by_falcon(memory_aid="off")
    pass_turn(table)
    night(table, 1)
    table.match = Match.load(GAME, table.match.saved, GAME.codec.format)
    assert seen(table, 0) == {"mine-09": MineToken.OCTOPUS}


def test_af40_without_it_each_seat_hides_the_token_for_itself_in_or_out_of_turn():
    table = by_telescope(memory_aid="off")
    table.take(HIDE, seat=1)
    assert (seen(table, 0), seen(table, 1)) == ({"fog-23": Fog.DRAGON}, {})
    assert (table.actions(seat=1), looks.StopLooking() in steps(table, seat=0)) == ({}, True)
    take_the(table, looks.HideGlimpses, seat=0)
    assert seen(table, 0, 1) == {}


def test_af40_no_undo_brings_back_what_was_hidden():
    table = by_falcon(memory_aid="off")
    take_the(table, looks.HideGlimpses, seat=0)
    assert not may_undo(table)


def test_af40_a_token_that_is_turned_up_is_no_longer_a_secret_to_hide():
    table = by_telescope(Fog.GOR_5, memory_aid="off")
    table.take_step(looks.StopLooking())
    stop_at(table, "fog-23")
    assert (gors_out(table), table.state.looked) == ([5], {})
    assert HIDE not in table.actions(seat=0)


@pytest.mark.parametrize(
    ("look", "faces", "where"),
    [
        (partial(by_telescope, memory_aid="off"), Fog, "Crossways"),
        (by_falcon, MineToken, "Whisper Tunnel"),
        (by_messenger, ["archer", "dwarf", "magician"], "the north messenger"),
    ],
)
def test_af40_the_log_says_where_the_look_went_and_is_the_same_for_any_face(look, faces, where):
    first, *others = [look(face) for face in faces]
    assert where in first.told()[0]
    assert all(other.last.log == first.last.log for other in others)


def test_af16_af40_the_story_names_the_telescopes_find_to_the_team_alone():
    table = by_telescope(Fog.GOR_5)
    looking = "Ann looks under the fog at Crossways."
    assert table.told(0) == table.told(1) == [looking, "It hides a Gor for space 5."]
    assert table.told() == [looking]


@pytest.mark.parametrize("memory_aid", ["on", "off"])
@pytest.mark.parametrize("seat", [0, 1])
def test_af16_the_find_is_kept_in_view_for_each_hero(seat, memory_aid):
    table = by_telescope(Fog.GOR_5, memory_aid=memory_aid)
    page = LexborHTMLParser(live_page(table.match, frozenset({seat})).content())
    notes = [note.text() for note in page.css(".secret")]
    if memory_aid == "on":
        marked = page.css("#board [data-on=fog-23][data-explain]")
        assert any("Gor for space 5" in token.attributes["data-explain"] for token in marked)
    assert notes == ([] if memory_aid == "on" else ["Seen at Crossways: a Gor for space 5"])
    assert page.css_first("[data-focus]").attributes["data-focus"] == "fog-23"


def test_af40_the_opening_log_is_the_same_for_any_deal():
    logs = {table_of(tasks="1,5,9", seed=str(seed)).last.log for seed in range(5)}
    assert len(logs) == 1


@pytest.mark.parametrize("look", [by_telescope, by_falcon, by_messenger])
def test_a_look_cannot_be_undone(look):
    assert not may_undo(look())


def test_a_plain_walk_can_be_undone_but_not_one_that_lifts_fog():
    table = table_of()
    walk(table, "cave-1")
    assert may_undo(table, 0)
    find(table, Fog.WOOD)
    assert not may_undo(table, 0)
    assert not may_undo(table, 1)


@pytest.mark.parametrize(
    ("space", "label", "falls"),
    [
        ("bush-1", "Pick the plant", []),
        ("tree", "Take a music book", []),
        ("messenger-1", "Look at the letter", []),
        ("mine-01", "Roll for a torch", [BLANK] * 4),
        ("gor-5", "Fight the Gor", [BLANK] * 4),
    ],
)
def test_undo_closes_on_every_reveal_and_roll(space, label, falls):
    table = table_of(tasks="1,5,9", gors=[5])
    table.state.letters["messenger-1"] = HeroKind.WARRIOR
    table.state.mine["mine-01"] = MineToken.CUB
    stop_at(table, space)
    assert may_undo(table)
    table.take(label, *falls)
    assert not may_undo(table)


def test_a_torch_token_that_turns_a_mine_token_up_cannot_be_undone():
    table = table_of()
    table.state.mine["mine-01"] = MineToken.CUB
    stop_at(table, "mine-01", bag=[Thing.TORCH])
    table.take_step(mine.RollForTorch(), *[BLANK] * 4)
    table.take_step(mine.UseTorch())
    assert not may_undo(table)


def test_a_night_cannot_be_undone():
    table = table_of()
    night(table, 1)
    assert not may_undo(table)


def test_a_redeal_changes_all_that_a_seat_may_not_know_and_nothing_that_it_does():
    table = table_of(tasks="1,5,9")
    find(table, Fog.TELESCOPE)
    look_at(table, "fog-23")
    state, rng = table.state, random.Random(0)
    deals = []
    for _ in range(60):
        redeal(state, frozenset({1}), rng)
        unknown = (state.mine["mine-01"], state.plants["bush-1"], state.letters["messenger-1"])
        deals.append((state.fog["fog-23"], *unknown, state.books[0], state.fog["fog-01"]))
    *exactly, fog_faces = [len(set(faces)) for faces in zip(*deals, strict=True)]
    assert exactly == [1, 4, 3, 4, 4]
    assert fog_faces > 5
