import os
from collections import Counter
from itertools import product

from app.games.star_shield.data import events, legend_two
from app.games.star_shield.data import tasks as task_cards
from app.games.star_shield.data.board import ADJACENT, BRIDGES, CASTLE, FOG_SPACES, MERCHANTS, WELLS
from app.games.star_shield.data.creatures import GOLDEN_SHIELDS
from app.games.star_shield.data.fog import FOG_TOKENS
from app.games.star_shield.data.star_cards import GIFTS_TAKEN, OPENINGS, VARKUR_LETTER
from app.games.star_shield.data.tasks import Task
from app.games.star_shield.data.things import GIFTS, WARES, Thing
from app.games.star_shield.data.threats import FIRE_TOKENS, RUBBLE, THREATS, ThreatKind
from app.games.star_shield.queries import face_down, foes

PAIRS = [{"task": task.value, "threat": kind.value} for task, kind in product(Task, ThreatKind)]
# Every seventh pair meets each task, and all threats but the last.
SOME_PAIRS = [*PAIRS[::7], PAIRS[-1] | {"card_e": "on", "wolves": "early"}]
OPTION_SETS = [
    *(PAIRS if "QUESTROOM_TEST_EXHAUSTIVE" in os.environ else SOME_PAIRS),
    {"scenario": "legend-2"},
    {"scenario": "legend-2", "difficulty": "normal", "tips": "off"},
]


def check_pieces(state):
    for hero in state.heroes:
        _check_hero(hero)
    _check_day(state)
    _check_creatures(state)
    _check_wolves(state)
    _check_fog_and_events(state)
    _check_tokens(state)
    if state.battle:
        _check_battle(state)
    if state.threat:
        _check_threat(state, state.threat)
    if state.star:
        _check_task(state, state.star)
        _check_search(state, state.star)
    else:
        _check_legend_two(state)


def _count(state, *things):
    return sum(item.thing in things for item in state.items_in_play())


def _check_hero(hero):
    assert hero.space in ADJACENT
    assert 1 <= hero.strength <= 14
    assert 1 <= hero.willpower <= 20
    assert hero.gold >= 0
    assert hero.credit == 0 or (hero.credit > 0 and hero.space in MERCHANTS and not hero.day_ended)
    assert 0 <= hero.hour <= (0 if hero.day_ended else 10)
    assert not any(item.face_down or item.thing is Thing.GOLD for item in hero.items)
    slots = Counter(item.thing.token.slot for item in hero.items if item.thing.token.slot != "none")
    assert slots <= Counter(small=3, large=1, helm=1)


def _check_day(state):
    ended = [hero.seat for hero in state.heroes if hero.day_ended]
    assert state.rooster in (ended or [None])
    assert not state.sunrise or (len(ended) == state.headcount and state.active == state.rooster)
    assert not (state.walk and state.battle)
    assert not (state.hero.day_ended and (state.walk or state.battle))
    assert len(set(state.crossed)) == len(state.crossed) <= 2
    assert len(set(state.cards_read)) == len(state.cards_read)
    # Only the Star Shield's two sides can keep the Narrator from a sunrise.
    assert ord(state.narrator) - ord("A") >= state.day - 3
    assert len(set(state.empty_wells)) == len(state.empty_wells)
    assert set(state.empty_wells) <= set(state.wells)
    assert {5, 55} <= set(state.wells) <= set(WELLS)


def _check_creatures(state):
    spaces = [creature.space for creature in state.creatures]
    assert len(set(spaces)) == len({creature.id for creature in state.creatures}) == len(spaces)
    assert set(spaces) <= set(ADJACENT) - {CASTLE}
    assert state.free_shields >= 0
    # The creature that takes the castle, and one that gives way to the tower, leave no trace.
    placed = len(spaces) + len(state.on_shields) + state.creatures_beaten
    assert 0 <= state.creatures_placed - placed <= (1 if state.star else 2)

    assert not set(state.farmers) & {CASTLE, *spaces}
    rescued = state.golden_shields - GOLDEN_SHIELDS.of(state.headcount)
    farmers = len(OPENINGS[state.star.opening].farmers) if state.star else 2 + state.legend.easy
    assert 0 <= rescued <= farmers - len(state.farmers)


def _check_wolves(state):
    pack = state.pack
    assert len({wolf.id for wolf in pack.wolves}) == len(pack.wolves) <= 3 - pack.on_shields
    assert (pack.hour is not None) == bool(pack.wild)
    assert pack.letter is None or not pack.wolves
    assert pack.strength is None or pack.wolves[0].alpha
    # If a wolf takes the castle, the game ends before the others have done their harm.
    assert not state.free_shields or not {wolf.space for wolf in pack.wild} & {0, *state.farmers}


def _check_fog_and_events(state):
    spaces = [token.space for token in state.fog]
    assert Counter(spaces) <= Counter(FOG_SPACES)
    assert state.walk or not state.heroes_on(*spaces)
    assert len(state.unseen_fog) == sum(token.face is None for token in state.fog)
    faces = [*state.unseen_fog, *(token.face for token in state.fog if token.face)]
    assert Counter(faces) <= Counter(FOG_TOKENS)
    assert ("witch" in faces) == (state.witch is None)

    assert Counter(state.unseen_events + state.events_in_force) <= Counter(list(events.EVENTS))
    assert all(isinstance(events.EVENTS[n].effect, events.InForce) for n in state.events_in_force)
    assert state.latest_event not in state.unseen_events
    assert state.foreseen in (state.unseen_events if state.omen else [None])


def _check_tokens(state):
    assert all(lying.space in ADJACENT for lying in state.ground)
    assert all(state.stock(thing) >= 0 for thing in (*WARES, Thing.BREW))
    items = list(state.items_in_play())
    for item in items:
        assert not item.thing.token.sides or 1 <= item.value <= item.thing.token.sides
        assert not item.used_today or item.thing in (*GIFTS, Thing.FALCON)
    unique = (*GIFTS, Thing.STAR_SHIELD, Thing.KEY, Thing.GEMSTONE, Thing.KINGS_HERB)
    assert all(_count(state, thing) <= 1 for thing in unique)

    face_up = [item for item in items if item.thing.token.faces and not item.face_down]
    assert Counter(face_up) <= Counter(state.seen_faces)
    for thing in Thing:
        hidden = sum(item.face_down for item in items if item.thing is thing)
        unseen = len(face_down.unseen_faces(state, thing))
        seen = sum(item.thing is thing for item in state.seen_faces)
        assert seen + unseen == len(thing.token.faces)
        left_in_box = int(thing is Thing.RUNE_STONE and not state.star)
        assert hidden == unseen - left_in_box or hidden == seen == 0


def _check_battle(state):
    battle = state.battle
    assert len(set(battle.fighters)) == len(battle.fighters)
    assert not any(state.heroes[seat].day_ended for seat in (*battle.fighters, *battle.undecided))
    if foe := foes.find(state, battle.foe):
        assert 1 <= battle.willpower <= foe.willpower
    assert sum(die.turned for die in state.tray) <= 1


def _check_threat(state, threat):
    assert state.last_foe_beaten == (threat.parts_beaten == len(THREATS[threat.kind].parts))
    assert len(set(threat.fires)) == len(threat.fires) <= FIRE_TOKENS - threat.fire_supply
    assert threat.fire_supply >= 0
    assert not state.heroes_on(*threat.fires)
    assert Counter(threat.rubble) <= Counter(RUBBLE)
    assert 0 <= threat.damage <= sum(RUBBLE) - sum(threat.rubble)
    assert len(threat.lying) <= state.creatures_beaten
    traces = {
        "fire-spirit": threat.fire_supply != FIRE_TOKENS,
        "catapult": len(threat.rubble) != len(RUBBLE),
        "dark-temple": threat.lying,
        "irlok": state.broken_bridges,
    }
    assert {kind for kind in traces if traces[kind]} <= {threat.kind}
    if threat.kind == "irlok":
        assert state.broken_bridges - BRIDGES.index(threat.spaces) in (0, 1)


def _check_task(state, legend):
    assert (state.threat is not None) == (state.narrator >= "C")
    gifts_to_share = state.unshared.gifts if state.unshared else 0
    assert _count(state, *GIFTS) + gifts_to_share == GIFTS_TAKEN.of(state.headcount)
    if delivery := task_cards.DELIVERIES.get(legend.task):
        assert legend.task_done == (legend.delivered >= delivery.needed.of(state.headcount))
    assert bool(legend.fever) == (legend.task == "fever" and not legend.task_done)
    assert (state.prince is not None) == (legend.task == "prince-thorald" and not legend.task_done)

    def worth(items, thing):
        return sum(item.value for item in items if item.thing is thing)

    in_play = list(state.items_in_play())
    if legend.task == "castle-gate":
        assert worth(in_play, Thing.LOG) + legend.delivered == sum(task_cards.LOG_LENGTHS)
    if legend.task == "reports":
        seen = worth(state.seen_faces, Thing.PARCHMENT)
        assert worth(in_play, Thing.PARCHMENT) + legend.delivered == seen


def _check_search(state, legend):
    stage = legend.stage
    assert (legend.search is None) == (stage == "not-begun")
    assert _count(state, Thing.KEY) == (legend.search == "key" and stage == "seeking-clue")
    assert stage == "found" or _count(state, Thing.STAR_SHIELD) == (stage == "clue-known")
    assert stage == "found" or not _count(state, Thing.LIGHT)
    if not state.last_foe_beaten:
        assert (stage == "not-begun") == (state.narrator < "G")
        assert stage == "found" or (stage == "varkur-won") == (state.narrator >= VARKUR_LETTER)


def _check_legend_two(state):
    towers = sum(creature.on_tower for creature in state.creatures)
    assert towers == (state.narrator >= "C" and not state.last_foe_beaten)
    herbs = _count(state, Thing.KINGS_HERB) + sum(each.has_herb for each in state.creatures)
    assert herbs <= (state.witch is not None)
    assert _count(state, Thing.RUNE_STONE) in (0, legend_two.RUNE_STONES)
    assert state.last_foe_beaten or (state.prince is not None) == ("C" <= state.narrator < "G")
    assert (state.threat, state.pack.letter, _count(state, *GIFTS)) == (None, None, 0)


def redeal(state, seats, rng):
    if state.omen and state.omen.seat not in seats:
        state.foreseen = rng.choice(state.unseen_events)
