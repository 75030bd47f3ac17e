"""SS-27 to SS-29: what the dice of a round come to."""

from collections.abc import Sequence

from app.games.star_shield.state import Die, Public, Round, Throw


def best_sum_of_equals(faces: Sequence[int]) -> int:
    """How a foe scores, and a hero with a helm."""
    return max([face * faces.count(face) for face in faces], default=0)


def counting_dice(public: Public, throw: Throw) -> list[Die]:
    dice = public.dice_of(throw.seat)
    return dice[-1:] if throw.bow_style else dice


def score_of_faces(throw: Throw, faces: Sequence[int]) -> int:
    highest = max(faces, default=0)
    if throw.brew:
        return 2 * highest
    return best_sum_of_equals(faces) if throw.helm else highest


def dice_score(public: Public, throw: Throw) -> int:
    return score_of_faces(throw, [die.face for die in counting_dice(public, throw)])


def fighters_value(public: Public, throw: Throw) -> int:
    return throw.strength + dice_score(public, throw) + throw.herb + throw.light


def heroes_value(public: Public, current: Round) -> int:
    return current.allies + sum(fighters_value(public, throw) for throw in current.throws)


def foes_dice_score(public: Public) -> int:
    return best_sum_of_equals([die.face for die in public.dice_of(None)])


def foes_value(public: Public, current: Round) -> int:
    return current.foe_strength + foes_dice_score(public)
