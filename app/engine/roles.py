"""Heroes and the like, which players pick before a game starts."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.engine.chance import Chance
from app.engine.options import BadSetup
from app.text.errors import quoted
from app.text.messages import Text, Verbatim, commas, say, say_in, sentences


@dataclass(frozen=True, eq=False)
class Role:
    """Each is made once, so it is quick to compare and to hash."""

    id: str
    kind: str
    """No two seats may have roles of one kind."""
    name: Text
    label: Text
    """Tells it from the other roles of its kind."""
    good_at: Text
    portrait: str
    """An SVG symbol under `static/`."""
    figures: Text | None = None
    """Its dice, skills and the like, in a sentence or two."""

    @property
    def about(self) -> Text:
        return self.good_at if self.figures is None else sentences(self.good_at, self.figures)


def roles_called(roles: Sequence[Role], ids: Sequence[str]) -> tuple[Role, ...]:
    known = {role.id: role for role in roles}
    cast: list[Role] = []
    for role_id in ids:
        if role_id not in known:
            choices = commas(map(Verbatim, known)) if known else say_in("roles", "none")
            raise BadSetup(
                say(
                    "There is no role {name}. This game has: {known}.",
                    name=quoted(role_id),
                    known=choices,
                )
            )
        role = known[role_id]
        if any(other.kind == role.kind for other in cast):
            raise BadSetup(say("Only one player can be the {role}.", role=role.name))
        cast.append(role)
    return tuple(cast)


def draw_roles(roles: Sequence[Role], seats: int, chance: Chance) -> tuple[Role, ...]:
    by_kind = {role.kind: role for role in chance.shuffled("roles", roles)}
    return tuple(by_kind.values())[:seats]
