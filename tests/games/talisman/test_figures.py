"""Everyone who stands on the board is drawn."""

from xml.etree import ElementTree

from app import paths
from app.games.talisman.data.characters import CHARACTERS, TOAD_TERM
from app.games.talisman.data.reaper import REAPER


def test_each_character_the_toad_and_the_reaper_has_a_figure_of_its_own():
    sprite = ElementTree.parse(paths.STATIC / "art/talisman/figures.svg")
    drawn = [group.get("id") for group in sprite.findall("{*}g")]
    standing = [*CHARACTERS.values(), TOAD_TERM, REAPER]
    assert sorted(drawn) == sorted(each.icon for each in standing)
