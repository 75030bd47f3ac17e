"""The name and the look of all that can be fought, by the id that a battle round stores."""

from app.games.star_shield.data.creatures import CreatureKind
from app.games.star_shield.data.figures import ALPHA, KEN_DORR, WOLF
from app.games.star_shield.data.threats import THREATS
from app.text.messages import Term, noun

FOE_TERMS: dict[str, Term] = {
    **{kind.value: kind.term for kind in CreatureKind},
    "tower-skral": Term(noun("skral on the tower"), CreatureKind.SKRAL.term.icon, "skral"),
    "wolf": WOLF,
    "alpha-wolf": ALPHA,
    "ken-dorr": KEN_DORR,
    **{
        part.id: Term(part.name, kind.term.icon, "threat")
        for kind, card in THREATS.items()
        for part in card.parts
    },
}
