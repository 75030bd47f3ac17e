"""Heroes and the like, which players pick before a game starts."""

import reprlib
from collections.abc import Sequence
from dataclasses import dataclass

from app.engine.chance import Chance
from app.engine.options import BadSetup


@dataclass(frozen=True)
class Role:
    id: str
    kind: str
    """No two seats may have roles of one kind."""
    name: str
    label: str
    """Tells it from the other roles of its kind."""
    about: str
    portrait: str
    """An SVG symbol under `static/`."""


def roles_called(roles: Sequence[Role], ids: Sequence[str]) -> tuple[Role, ...]:
    known = {role.id: role for role in roles}
    cast: list[Role] = []
    for role_id in ids:
        if role_id not in known:
            choices = ", ".join(known) or "none"
            raise BadSetup(f"There is no role {reprlib.repr(role_id)}. This game has: {choices}.")
        role = known[role_id]
        if any(other.kind == role.kind for other in cast):
            raise BadSetup(f"Only one player can be the {role.name}.")
        cast.append(role)
    return tuple(cast)


def draw_roles(roles: Sequence[Role], seats: int, chance: Chance) -> tuple[Role, ...]:
    by_kind = {role.kind: role for role in chance.shuffled("roles", roles)}
    return tuple(by_kind.values())[:seats]
