"""SS-54, SS-57: the three goals, and how each stands."""

from msgspec import Struct

from app.games.star_shield.data.board import CASTLE, place
from app.games.star_shield.data.stories import STORIES
from app.games.star_shield.data.tasks import DELIVERIES, FEVER_SPACES, Delivery, Task
from app.games.star_shield.data.things import Item, Thing
from app.games.star_shield.data.threats import FATAL_DAMAGE, THREATS, ThreatKind
from app.games.star_shield.state import Public, StarLegend, Threat
from app.text.messages import counted, in_words


class Goal(Struct, frozen=True):
    title: str
    icon: str
    aim: str
    standing: str
    met: bool
    spaces: tuple[int, ...] = ()
    """Where it needs the heroes now."""


def goals(public: Public) -> tuple[Goal, Goal, Goal]:
    if legend := public.star:
        return _castle(public), task(public, legend), _threat(public)
    return _castle(public), _herb(public), _tower(public)


def errand_done(public: Public) -> bool:
    """The prince task, or in Legend 2 the herb."""
    if legend := public.star:
        return legend.task_done
    return _herb_spaces(public) == (CASTLE,)


def _castle(public: Public) -> Goal:
    free = public.free_shields
    standing = (
        f"{counted(free, 'golden shield')} free" if free else "One more creature and it falls"
    )
    aim = "Each creature that enters takes a golden shield. One too many, and the castle falls."
    return Goal("Hold the castle", "castle", aim, standing, met=True)


def task(public: Public, legend: StarLegend) -> Goal:
    story = STORIES[legend.task]
    if delivery := DELIVERIES.get(legend.task):
        needed = delivery.needed.of(public.headcount)
        aim = _DELIVERY_AIMS[legend.task].format(needed=needed)
        standing = f"{_DELIVERED[legend.task]}: {legend.delivered} of {needed}"
        spaces = [lying.space for lying in public.ground if lying.item.thing in delivery.things]
        if legend.delivered + _carried(public, delivery) >= needed:
            standing, spaces = "You hold enough. To the castle!", [CASTLE]
    elif legend.task is Task.FEVER:
        villages = FEVER_SPACES.of(public.headcount)
        aim = f"Find the witch in the fog, and lead her to {_each_of(villages)}."
        cured = f"{len(villages) - len(legend.fever)} of {len(villages)} cured"
        standing = "The witch is still in the fog" if public.witch is None else cured
        spaces = legend.fever
    else:
        aim = "Lead the prince to the castle."
        spaces = [] if public.prince is None else [public.prince]
        standing = "".join(f"He is on {place(space).name}" for space in spaces)
    if legend.task_done:
        return Goal(story.title, story.icon, aim, "Done", met=True)
    return Goal(story.title, story.icon, aim, standing, False, tuple(sorted(set(spaces))))


_DELIVERY_AIMS = {
    Task.CASTLE_GATE: "Bring logs with a total length of {needed} to the castle.",
    Task.SUPPLIES: "Bring {needed} herbs or mushrooms to the castle.",
    Task.REPORTS: "Bring parchments with a total value of {needed} to the castle.",
}
_DELIVERED = {
    Task.CASTLE_GATE: "Length of logs brought",
    Task.SUPPLIES: "Herbs or mushrooms brought",
    Task.REPORTS: "Value of reports brought",
}


def _carried(public: Public, delivery: Delivery) -> int:
    items = (item for hero in public.heroes for item in hero.holding(*delivery.things))
    return sum(map(delivery.worth, items))


def _each_of(spaces: tuple[int, ...]) -> str:
    return in_words(place(space).name for space in spaces)


def _threat(public: Public) -> Goal:
    aim = "Beat it last of all: the legend ends at once."
    threat = public.threat
    if threat is None:
        return Goal("The threat", "uncertainty", aim, "Appears at letter C", met=False)
    term = threat.kind.term
    if public.last_foe_beaten:
        return Goal(term.name, term.icon, aim, "Fended off", met=True)
    return Goal(term.name, term.icon, aim, _menace(public, threat), False, threat.spaces)


def _menace(public: Public, threat: Threat) -> str:
    match threat.kind:
        case ThreatKind.CATAPULT:
            return f"Castle damage {threat.damage} of {FATAL_DAMAGE}"
        case ThreatKind.DARK_TEMPLE:
            return f"{threat.parts_beaten} of {len(THREATS[threat.kind].parts)} parts destroyed"
        case ThreatKind.FIRE_SPIRIT:
            return f"Fires to spare: {threat.fire_supply}. It lights {public.headcount} a day"
        case ThreatKind.IRLOK:
            return f"{public.broken_bridges} of 3 bridges destroyed"
        case _:
            return f"On {place(threat.space).name}, heading for the castle"


def _herb_spaces(public: Public) -> tuple[int, ...]:
    return (
        *(lying.space for lying in public.ground if lying.item.thing is Thing.KINGS_HERB),
        *(hero.space for hero in public.heroes if hero.holding(Thing.KINGS_HERB)),
        *(creature.space for creature in public.creatures if creature.has_herb),
    )


def _herb(public: Public) -> Goal:
    aim = "Find the witch in the fog, beat the gor with the herb, and bring it to the castle."
    spaces, in_castle = _herb_spaces(public), errand_done(public)
    carried = any(hero.holding(Thing.KINGS_HERB) for hero in public.heroes)
    # In a hero's hands it counts only while that hero stays, so the goal is not yet ticked.
    cured = in_castle and (not carried or public.last_foe_beaten)
    if cured:
        standing, spaces = "The king has the herb", ()
    elif carried:
        standing = "Hand the herb over" if in_castle else "Take the herb to the castle"
        spaces = (CASTLE,)
    elif any(creature.has_herb for creature in public.creatures):
        standing = f"Beat the gor on {_each_of(spaces)}"
    elif spaces:
        standing = f"Fetch the herb from {_each_of(spaces)}"
    else:
        standing = "The witch is still in the fog"
    return Goal("Cure the king", "herbs-bundle", aim, standing, cured, spaces)


def _tower(public: Public) -> Goal:
    aim = "Beat the skral on the tower last of all: the legend ends at once."
    spaces = tuple(creature.space for creature in public.creatures if creature.on_tower)
    standing = f"Last of all, on {_each_of(spaces)}" if spaces else "Appears at letter C"
    beaten = public.last_foe_beaten
    icon = STORIES["tower"].icon
    return Goal("Beat the skral", icon, aim, "Defeated" if beaten else standing, beaten, spaces)


def open_delivery(public: Public) -> Delivery | None:
    legend = public.star
    return DELIVERIES.get(legend.task) if legend and not legend.task_done else None


def needs(public: Public, item: Item) -> bool:
    """Whether the errand still calls for such a thing."""
    if item.thing is Thing.KINGS_HERB:
        return not errand_done(public)
    delivery = open_delivery(public)
    return bool(delivery and item.thing in delivery.things)
