"""Why a browser no longer has a seat, kept until it has read that or has a seat again."""

from dataclasses import replace

from app.storage.records import Cause, Loss, Member, Roster

MOST_KEPT = 20

_WORDINGS = {
    Cause.MOVED: "The seat of {name} has moved to another device, by its personal link. "
    "Open that link here to bring it back.",
    Cause.RELINKED: "{by} has made a new personal link for {name}, so this device no longer has "
    "that seat. Ask {by} for the link.",
    Cause.TAKEN_BACK: "{by} has taken back the seat that {name} was playing.",
    Cause.RETURNED: "{name} had borrowed a seat for the last game. It has gone back to {by}.",
    Cause.FREED: "{by} has freed the seat of {name}.",
    Cause.CROWDED_OUT: "This game has fewer seats than the last, so there is none for {name}.",
}


def note(roster: Roster, loser: Member, cause: Cause, by: str = "") -> Roster:
    if loser.browser_hash is None:
        return roster
    loss = Loss(loser.browser_hash, loser.label, cause, by)
    earlier = (each for each in roster.settings.losses if each != loss)
    return _with_losses(roster, (*earlier, loss)[-MOST_KEPT:])


def forget(roster: Roster, browser: str | None) -> Roster:
    kept = tuple(loss for loss in roster.settings.losses if loss.browser != browser)
    return _with_losses(roster, kept)


def explain(roster: Roster, browser: str | None) -> str:
    """Empty if there is nothing to tell."""
    own = (loss for loss in roster.settings.losses if loss.browser == browser)
    return " ".join(_WORDINGS[loss.cause].format(name=loss.name, by=loss.by) for loss in own)


def _with_losses(roster: Roster, losses: tuple[Loss, ...]) -> Roster:
    return replace(roster, settings=replace(roster.settings, losses=losses))
