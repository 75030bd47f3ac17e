from collections import Counter

from app.games.andor_family.data.board import CAVES, GOR_SPACES, SPACES, WELLS, Kind, spaces_of
from app.games.andor_family.data.cards import Task
from app.games.andor_family.data.heroes import HeroKind
from app.games.andor_family.data.tokens import BOOKS, FOG_TOKENS, MINE_TOKENS, PLANTS, Fog, Thing
from app.games.andor_family.state import IN_RESERVE

OPTION_SETS = [
    {},
    {"challenge": "chosen", "tasks": "3,4,5,6", "difficulty": "gentle", "tips": "off"},
    {"challenge": "chosen", "tasks": "7,8,9,10", "difficulty": "gentle", "memory_aid": "off"},
    {"challenge": "average", "difficulty": "fierce", "first_seat": "random"},
]


def check_pieces(state):
    lying = [thing for pile in state.ground.values() for thing in pile]
    things = Counter(lying + [thing for hero in state.heroes for thing in hero.bag])
    _check_heroes(state)
    _check_creatures(state)
    _check_face_down_tokens(state)
    _check_supplies(state, things)
    _check_task_objects(state, things)
    _check_task_places(state)


def _check_heroes(state):
    for hero in state.heroes:
        assert 0 <= hero.discs <= hero.board.discs
        assert 0 <= state.dice_in_hand(hero) <= hero.board.dice
        assert not (hero.asleep and hero.discs)
        assert state.bridge_open or not SPACES[hero.space].in_mine
        assert sum(thing in BOOKS for thing in hero.bag) <= 1
        if Thing.FALCON in hero.bag:
            assert hero.space not in {*state.fog, *CAVES, *GOR_SPACES}


def _check_creatures(state):
    assert 0 <= state.dragon <= 18
    on_board = [number for number in state.gors if number != IN_RESERVE]
    assert len(state.gors) == 7
    assert len(set(on_board)) == len(on_board)
    assert set(on_board) <= set(range(1, 9))
    for space, battle in state.battles.items():
        assert 0 < battle.filled < SPACES[space].swords
        # A game lost in the night stops before the dawn clears the battles.
        assert state.has_gor(space) or space in state.forts or state.dragon == 0


def _check_face_down_tokens(state):
    assert set(state.fog) <= set(spaces_of(Kind.MEADOW))
    assert Counter(state.fog.values()) <= Counter(FOG_TOKENS)
    assert (Fog.REKA in state.fog.values()) == (state.reka is None)
    assert set(state.mine) <= set(spaces_of(Kind.GALLERY))
    assert Counter(state.mine.values()) <= Counter(MINE_TOKENS)
    assert Counter(state.mine.values())["cub"] + state.cubs == 3
    assert set(state.looked) <= {*state.fog, *state.mine, *state.letters}
    for hero in state.heroes:
        assert all(hero.seat in state.looked[space] for space in hero.glimpses)


def _check_supplies(state, things):
    fog = Counter(state.fog.values())
    planks = 3 * (Task.BRIDGE in state.done)
    torches_sold = 3 - state.torches_on_sale
    potions = sum(hero.has_potion for hero in state.heroes)
    on_slots = sum(battle.tokens for battle in state.battles.values())
    assert 0 <= state.wood_burnt <= 3
    assert potions == (Task.POTION in state.done)
    assert things[Thing.TORCH] <= torches_sold <= 3
    assert fog[Fog.WOOD] + things[Thing.WOOD] + state.wood_burnt + planks == 6
    assert fog[Fog.GOLD] + things[Thing.GOLD] + torches_sold + 2 * potions == 5
    assert fog[Fog.SWORD] + things[Thing.SWORD] + on_slots <= 5
    assert fog[Fog.HOURGLASS] + things[Thing.HOURGLASS] == 1


def _check_task_objects(state, things):
    tasks = state.open_tasks
    plants = things + Counter(state.plants.values())
    assert [plants[plant] for plant in PLANTS] == [2 * (Task.PLANTS in tasks)] * 3
    assert things[Thing.FALCON] == (Task.FALCON in tasks)
    assert things[Thing.BASKET] == 3 * (Task.BASKETS in tasks)
    books = state.books + state.delivered + [book for book in things.elements() if book in BOOKS]
    assert len(set(books)) == len(books) == len(state.heroes) * (Task.BOOKS in tasks)
    letters = [*state.letters.values(), *(hero.kind for hero in state.heroes if hero.has_letter)]
    if Task.LETTERS in tasks:
        assert sorted(letters) == sorted(HeroKind)
    else:
        assert not state.letters


def _check_task_places(state):
    tasks = state.open_tasks
    assert len(set(state.done)) == len(state.done)
    assert set(state.done) <= set(state.tasks)
    assert set(state.forts) <= {"gor-1", "gor-4", "gor-6"}
    assert bool(state.forts) == (Task.FORTS in tasks)
    assert Counter(state.full_wells + state.dirty_wells) <= Counter(WELLS)
    assert bool(state.dirty_wells) == (Task.WELLS in tasks)
    assert state.troll in (CAVES if Task.TROLL in tasks else [None])


def redeal(state, seats, rng):
    if state.memory_aid:
        known = {space for space, lookers in state.looked.items() if seats.intersection(lookers)}
    else:
        known = {space for seat in seats for space in state.heroes[seat].glimpses}
    for tokens in (state.fog, state.mine, state.plants, state.letters):
        spaces = [space for space in tokens if space not in known]
        faces = [tokens[space] for space in spaces]
        rng.shuffle(faces)
        tokens.update(zip(spaces, faces, strict=True))

    piles = [state.delivered, *state.ground.values(), *(hero.bag for hero in state.heroes)]
    on_tree_or_in_box = [book for book in BOOKS if not any(book in pile for pile in piles)]
    state.books = rng.sample(on_tree_or_in_box, len(state.books))
