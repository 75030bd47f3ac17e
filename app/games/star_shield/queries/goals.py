"""SS-54, SS-57: the three goals, and how each stands."""

from functools import cache

from msgspec import Struct

from app.games.star_shield.data.board import CASTLE, place
from app.games.star_shield.data.stories import STORIES
from app.games.star_shield.data.tasks import DELIVERIES, FEVER_SPACES, Delivery, Task
from app.games.star_shield.data.things import Item, Thing
from app.games.star_shield.data.threats import FATAL_DAMAGE, THREATS, ThreatKind
from app.games.star_shield.state import Public, StarLegend, Threat
from app.text.messages import Message, Text, all_of, plural, say


class Goal(Struct, frozen=True):
    title: Text
    icon: str
    aim: Text
    standing: Text
    met: bool
    spaces: tuple[int, ...] = ()
    """Where it needs the heroes now."""
    exclaimed: bool = False
    """The standing is an exclamation, so no full stop is put after it."""


_WITCH_UNFOUND = say("The witch is still in the fog")
_NOT_YET_THERE = say("Appears at letter C")


def goals(public: Public) -> tuple[Goal, Goal, Goal]:
    last_foe = _threat(public) if public.star else _tower(public)
    return _castle(public.free_shields), errand(public), last_foe


def errand(public: Public) -> Goal:
    """The prince task, or in Legend 2 the herb."""
    return task(public, legend) if (legend := public.star) else _herb(public)


def errand_done(public: Public) -> bool:
    if legend := public.star:
        return legend.task_done
    return _herb_spaces(public) == (CASTLE,)


@cache
def _castle(free: int) -> Goal:
    standing = plural("{n} golden shield free", "{n} golden shields free", free)
    if not free:
        standing = say("One more creature and it falls")
    aim = say(
        "Each creature that enters takes a golden shield. One too many, and the castle falls."
    )
    return Goal(say("Hold the castle"), "castle", aim, standing, met=True)


def task(public: Public, legend: StarLegend) -> Goal:
    story, holds_enough = STORIES[legend.task], False
    if delivery := DELIVERIES.get(legend.task):
        needed = delivery.needed.of(public.headcount)
        aim, standing = _delivery_in_words(legend.task, legend.delivered, needed)
        spaces = [lying.space for lying in public.ground if lying.item.thing in delivery.things]
        if holds_enough := legend.delivered + _carried(public, delivery) >= needed:
            standing, spaces = say("You hold enough. To the castle!"), [CASTLE]
    elif legend.task is Task.FEVER:
        villages = FEVER_SPACES.of(public.headcount)
        aim = say("Find the witch in the fog, and lead her to {spaces}.", spaces=_each_of(villages))
        cured = len(villages) - len(legend.fever)
        standing = say("{cured} of {total} cured", cured=cured, total=len(villages))
        if public.witch is None:
            standing = _WITCH_UNFOUND
        spaces = legend.fever
    else:
        aim = say("Lead the prince to the castle.")
        spaces = [CASTLE if public.prince is None else public.prince]
        standing = say("He is on {space}", space=place(spaces[0]).name)
    if legend.task_done:
        return Goal(story.title, story.icon, aim, say("Done"), met=True)
    flagged = tuple(sorted(set(spaces)))
    return Goal(story.title, story.icon, aim, standing, False, flagged, holds_enough)


@cache
def _delivery_in_words(task: Task, brought: int, needed: int) -> tuple[Message, Message]:
    """The aim, and how it stands."""
    if task is Task.CASTLE_GATE:
        return (
            say("Bring logs with a total length of {needed} to the castle.", needed=needed),
            say("Length of logs brought: {brought} of {needed}", brought=brought, needed=needed),
        )
    if task is Task.SUPPLIES:
        return (
            plural(
                "Bring {n} herb or mushroom to the castle.",
                "Bring {n} herbs or mushrooms to the castle.",
                needed,
            ),
            say(
                "Herbs or mushrooms brought: {brought} of {needed}", brought=brought, needed=needed
            ),
        )
    return (
        say("Bring parchments with a total value of {needed} to the castle.", needed=needed),
        say("Value of reports brought: {brought} of {needed}", brought=brought, needed=needed),
    )


def _carried(public: Public, delivery: Delivery) -> int:
    items = (item for hero in public.heroes for item in hero.holding(*delivery.things))
    return sum(map(delivery.worth, items))


def _each_of(spaces: tuple[int, ...]) -> Text:
    return all_of(place(space).name for space in spaces)


def _threat(public: Public) -> Goal:
    aim = say("Beat it last of all: the legend ends at once.")
    threat = public.threat
    if threat is None:
        return Goal(say("The threat"), "uncertainty", aim, _NOT_YET_THERE, met=False)
    term = threat.kind.term
    if public.last_foe_beaten:
        return Goal(term.name, term.icon, aim, say("Fended off"), met=True)
    return Goal(term.name, term.icon, aim, _menace(public, threat), False, threat.spaces)


def _menace(public: Public, threat: Threat) -> Text:
    match threat.kind:
        case ThreatKind.CATAPULT:
            return say(
                "Castle damage {damage} of {fatal}", damage=threat.damage, fatal=FATAL_DAMAGE
            )
        case ThreatKind.DARK_TEMPLE:
            parts = len(THREATS[threat.kind].parts)
            return say(
                "{beaten} of {total} parts destroyed", beaten=threat.parts_beaten, total=parts
            )
        case ThreatKind.FIRE_SPIRIT:
            spare, daily = threat.fire_supply, public.headcount
            return say("Fires to spare: {spare}. It lights {daily} a day", spare=spare, daily=daily)
        case ThreatKind.IRLOK:
            return say("{broken} of 3 bridges destroyed", broken=public.broken_bridges)
        case _:
            return say("On {space}, heading for the castle", space=place(threat.space).name)


def _herb_spaces(public: Public) -> tuple[int, ...]:
    return (
        *(lying.space for lying in public.ground if lying.item.thing is Thing.KINGS_HERB),
        *(hero.space for hero in public.heroes if hero.holding(Thing.KINGS_HERB)),
        *(creature.space for creature in public.creatures if creature.has_herb),
    )


def _herb(public: Public) -> Goal:
    aim = say("Find the witch in the fog, beat the gor with the herb, and bring it to the castle.")
    spaces, in_castle = _herb_spaces(public), errand_done(public)
    carried = any(hero.holding(Thing.KINGS_HERB) for hero in public.heroes)
    # In a hero's hands it counts only while that hero stays, so the goal is not yet ticked.
    cured = in_castle and (not carried or public.last_foe_beaten)
    if cured:
        standing, spaces = say("The king has the herb"), ()
    elif carried:
        standing = say("Hand the herb over") if in_castle else say("Take the herb to the castle")
        spaces = (CASTLE,)
    elif any(creature.has_herb for creature in public.creatures):
        standing = say("Beat the gor on {space}", space=_each_of(spaces))
    elif spaces:
        standing = say("Fetch the herb from {space}", space=_each_of(spaces))
    else:
        standing = _WITCH_UNFOUND
    return Goal(say("Cure the king"), "herbs-bundle", aim, standing, cured, spaces)


def _tower(public: Public) -> Goal:
    aim = say("Beat the skral on the tower last of all: the legend ends at once.")
    spaces = tuple(creature.space for creature in public.creatures if creature.on_tower)
    standing = say("Last of all, on {space}", space=_each_of(spaces)) if spaces else _NOT_YET_THERE
    beaten = public.last_foe_beaten
    icon = STORIES["tower"].icon
    return Goal(
        say("Beat the skral"), icon, aim, say("Defeated") if beaten else standing, beaten, spaces
    )


def open_delivery(public: Public) -> Delivery | None:
    legend = public.star
    return DELIVERIES.get(legend.task) if legend and not legend.task_done else None


def needs(public: Public, item: Item) -> bool:
    """Whether the errand still calls for such a thing."""
    if item.thing is Thing.KINGS_HERB:
        return not errand_done(public)
    delivery = open_delivery(public)
    return bool(delivery and item.thing in delivery.things)
