from collections import Counter

from app.games.star_shield.data.board import ADJACENT, CASTLE
from app.games.star_shield.data.fog import FOG_TOKENS
from app.games.star_shield.data.things import GIFTS, WARES, Thing
from app.games.star_shield.data.threats import FIRE_TOKENS, RUBBLE
from app.games.star_shield.rules import belongings

OPTION_SETS = [
    {},
    {"scenario": "legend-2"},
    {"scenario": "legend-2", "difficulty": "normal", "tips": "off"},
    {"card_e": "on", "wolves": "early"},
]


def check_pieces(state):
    for hero in state.heroes:
        assert 1 <= hero.strength <= 14
        assert 1 <= hero.willpower <= 20
        assert hero.gold >= 0
        assert 0 <= hero.hour <= (0 if hero.day_ended else 10)
        assert not any(item.face_down for item in hero.items)
        assert belongings.can_carry(hero, [i for i in hero.items if i.thing is not Thing.LOG])
    _check_figures(state)
    _check_tokens(state)


def _check_figures(state):
    spaces = [creature.space for creature in state.creatures]
    assert len(set(spaces)) == len(spaces)
    assert set(spaces) <= set(ADJACENT) - {CASTLE}
    assert not set(state.farmers) & {CASTLE, *spaces, *(wolf.space for wolf in state.pack.wild)}
    assert state.free_shields >= 0
    assert len(state.pack.wolves) + state.pack.on_shields <= 3
    # The creature that takes the castle, and one that gives way to the tower, leave no trace.
    placed = len(spaces) + len(state.on_shields) + state.creatures_beaten
    assert 0 <= state.creatures_placed - placed <= 2
    if threat := state.threat:
        assert len(set(threat.fires)) == len(threat.fires) <= FIRE_TOKENS - threat.fire_supply
        assert threat.damage <= sum(RUBBLE) - sum(threat.rubble)


def _check_tokens(state):
    assert len(state.unseen_fog) == sum(token.face is None for token in state.fog)
    faces = [*state.unseen_fog, *(token.face for token in state.fog if token.face)]
    assert Counter(faces) <= Counter(FOG_TOKENS)
    assert ("witch" in faces) == (state.witch is None)
    assert set(state.empty_wells) <= set(state.wells)
    assert all(state.stock(thing) >= 0 for thing in (*WARES, Thing.BREW))

    items = list(state.items_in_play())
    counts = Counter(item.thing for item in items)
    assert all(counts[thing] <= 1 for thing in (*GIFTS, Thing.STAR_SHIELD, Thing.KEY))
    face_up = [item for item in items if item.thing.token.faces and not item.face_down]
    assert Counter(face_up) <= Counter(state.seen_faces)
    for thing in Thing:
        face_down = sum(item.face_down for item in items if item.thing is thing)
        assert face_down <= len(belongings.unseen_faces(state, thing))


def redeal(state, seats, rng):
    if state.omen and state.omen.seat not in seats:
        state.foreseen = rng.choice(state.unseen_events)
