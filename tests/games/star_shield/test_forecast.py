"""The preview of the next sunrise, against the sunrise itself."""

import random

import pytest

from app.games.star_shield.data import threats as cards
from app.games.star_shield.data.board import ARROWS, BRIDGES
from app.games.star_shield.data.creatures import CreatureKind, Symbol
from app.games.star_shield.data.threats import ThreatKind
from app.games.star_shield.queries.forecast import Doom, next_sunrise
from app.games.star_shield.rules.sunrise import Cover
from app.games.star_shield.rules.turn import EndDay
from tests.games.star_shield.tables import (
    ANN,
    KINDS,
    add_creature,
    add_creatures,
    add_threat,
    arrange,
    bare_board,
    end_the_day,
    item,
    sunrise,
)
from tests.support.text import english

POSITIONS = 40


def crowded_land(kind, rng):
    table = bare_board(*KINDS[: rng.randint(2, 4)])
    state = table.state
    spaces = rng.sample(sorted(ARROWS), 30)
    for space in spaces[: rng.randint(0, 18)]:
        add_creature(table, rng.choice(list(CreatureKind)), space)
    state.farmers, state.golden_shields = spaces[18:], rng.randint(1, 5)
    add_threat(table, kind)
    state.narrator = rng.choice("HHHHM")
    threat = state.threat
    match kind:
        case "siege-tower" | "krahder":
            threat.space = rng.choice(spaces)
        case "catapult":
            threat.rubble = rng.choice([[], [2], [8]])
            threat.damage = cards.FATAL_DAMAGE - rng.randint(1, 9)
        case "dark-temple":
            threat.lying = rng.choices(list(CreatureKind), k=rng.randint(0, 8))
        case "fire-spirit":
            threat.fire_supply = rng.randint(1, 8)
        case "irlok":
            days = rng.randrange(5)
            threat.space, state.broken_bridges = BRIDGES[days // 2][0], (days + 1) // 2
    return table


@pytest.mark.parametrize("kind", ThreatKind)
def test_the_forecast_is_what_the_sunrise_then_does(kind):
    rng, outcomes = random.Random(kind.value), set()
    for _ in range(POSITIONS):
        table = crowded_land(kind, rng)
        # The forecast leaves the event out, so one X goes on that.
        crossed = [Symbol.EVENT, *rng.sample(list(Symbol)[1:], rng.randint(0, 1))]
        arrange(table.ann, item("star-shield", len(crossed)))
        before = table.state
        forecast = next_sunrise(table.view(), crossed)
        end_the_day(table)
        for symbol in crossed:
            table.do_by_chance(Cover(ANN, symbol))

        after = table.state
        outcomes.add(table.lost)
        assert bool(forecast.doom) == table.lost
        if not table.lost:
            check_board(forecast, before, after)
    assert outcomes == {True, False}


def check_board(forecast, before, after):
    standing = {id_: route[-1] for id_, route in forecast.routes.items() if route[-1]}
    old = after.creatures[: len(standing)]
    risen = after.creatures[len(standing) :]
    assert {creature.id: creature.space for creature in old} == standing
    assert tuple((creature.kind, creature.space) for creature in risen) == forecast.risen
    assert len(after.on_shields) == forecast.intruders
    assert sorted([*after.farmers, *forecast.lost_farmers]) == sorted(before.farmers)
    if after.threat.kind in ("siege-tower", "krahder"):
        assert after.threat.space == (forecast.threat_route or [before.threat.space])[-1]


def test_the_forecast_gives_each_route_and_changes_nothing():
    table = bare_board()
    add_creatures(table, gor=[22, 23], wardrak=[27])
    routes = next_sunrise(table.state).routes
    assert routes == {0: (22, 19), 1: (23, 19, 3), 2: (27, 25, 24)}
    assert [creature.space for creature in table.state.creatures] == [22, 23, 27]


def test_the_forecast_can_leave_out_a_creature_as_if_it_were_beaten():
    table = bare_board()
    add_creatures(table, gor=[22, 23])
    assert next_sunrise(table.state, without=[0]).routes == {1: (23, 19)}


def test_the_forecast_foresees_the_loss_of_the_herb():
    table = bare_board(scenario="legend-2")
    add_creature(table, "gor", 6, has_herb=True)
    assert next_sunrise(table.state).doom is Doom.HERB
    sunrise(table)
    assert table.lost


@pytest.mark.parametrize(
    ("rubble", "shield_on", "doomed"), [([5, 8], 1, True), ([2, 8], 1, False), ([5, 8], 0, False)]
)
def test_the_catapult_spells_doom_only_if_no_draw_and_no_shield_can_help(rubble, shield_on, doomed):
    table = bare_board()
    add_threat(table, "catapult", damage=cards.FATAL_DAMAGE - 5, rubble=rubble)
    arrange(table.ben, "shield", space=shield_on)
    assert bool(next_sunrise(table.state).doom) == doomed


def test_ending_the_day_carries_a_warning_when_the_sunrise_would_lose():
    table = bare_board(*KINDS)
    add_creature(table, "gor", 6)
    assert english(table.offer(EndDay()).about) == "At sunrise 1 creature will enter the castle."
    add_creature(table, "gor", 2)
    assert "castle falls" in english(table.offer(EndDay()).about)
