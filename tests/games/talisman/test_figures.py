"""Everyone who stands on the board is drawn."""

from xml.etree import ElementTree

from app import paths
from app.games.talisman.data.cards import CARDS
from app.games.talisman.data.characters import CHARACTERS, TOAD_TERM
from app.games.talisman.data.reaper import REAPER
from app.games.talisman.display.creatures import FIGURES, LOOKS, Body

BODIES = paths.STATIC / "art/talisman/bodies.svg"


def test_each_character_the_toad_and_the_reaper_has_a_figure_of_its_own():
    sprite = ElementTree.parse(paths.STATIC / "art/talisman/figures.svg")
    drawn = [group.get("id") for group in sprite.findall("{*}g")]
    standing = [*CHARACTERS.values(), TOAD_TERM, REAPER]
    assert sorted(drawn) == sorted(each.icon for each in standing)


def test_each_of_them_has_a_portrait_and_each_character_a_card():
    sprite = ElementTree.parse(paths.STATIC / "art/talisman/figures.svg")
    symbols = {symbol.get("id") for symbol in sprite.findall("{*}symbol")}
    portraits = {f"{group.get('id')}-portrait" for group in sprite.findall("{*}g")}
    assert symbols == portraits | {address.partition("#")[2] for address in FIGURES.values()}


def test_each_enemy_has_a_look_whose_body_is_drawn():
    assert {card.icon for card in CARDS.values() if card.kind.is_enemy} <= set(LOOKS)
    drawn = {part.get("id") for part in ElementTree.parse(BODIES).getroot()}
    assert {look.body for look in LOOKS.values()} - drawn == {Body.NONE}
