"""The figures that are neither heroes nor creatures."""

from enum import StrEnum

from app.text.messages import Term, noun

FARMER = Term(noun("farmer"), "farmer")
WITCH = Term(noun("witch"), "witch-face")
PRINCE = Term(noun("prince"), "crown")
WOLF = Term(noun("wolf"), "wolf-head")
ALPHA = Term(noun("alpha wolf"), "wolf-howl")
MERRIK = Term(noun("Merrik"), "treasure-map")
KEN_DORR = Term(noun("Ken Dorr"), "hooded-assassin", proper=True)
VARKUR = Term(noun("Varkur"), "warlock-hood")

PRINCES_STRENGTH = 4
ALLY_STEPS_IN_AN_HOUR = 4
WOLF_VALUE_PER_STRENGTH = 4


class Follower(StrEnum):
    """SS-23, SS-70, SS-71: those whom a hero can lead."""

    FARMER = "farmer"
    WITCH = "witch"
    PRINCE = "prince"

    @property
    def term(self) -> Term:
        return {Follower.FARMER: FARMER, Follower.WITCH: WITCH, Follower.PRINCE: PRINCE}[self]
