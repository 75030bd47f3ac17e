"""Which skill to strengthen, and what to keep when not everything can be kept."""

from msgspec.structs import replace

from app.games.grail_quest.bot import supposing
from app.games.grail_quest.bot.outlook import Outlook
from app.games.grail_quest.bot.scoring import Scorers
from app.games.grail_quest.rules.bonuses import Assign
from app.games.grail_quest.rules.clues import LeaveClue
from app.games.grail_quest.rules.death import STONE, Bequeath
from app.games.grail_quest.rules.items import TakePrize
from app.games.grail_quest.rules.rewards import GainCubes, Improve


def _assign(step: Assign, outlook: Outlook) -> float:
    # A clue from Guinevere is in the Book already.
    hero = supposing.without(outlook.hero, step.counter)
    return outlook.appraisal.gain(supposing.with_bonus(hero, step.counter, step.skill))


def _cubes(step: GainCubes, outlook: Outlook) -> float:
    return outlook.appraisal.cubes(step.count, step.skill)


def _improve(step: Improve, outlook: Outlook) -> float:
    return outlook.appraisal.improvement(step.skill)


def _leave_clue(step: LeaveClue, outlook: Outlook) -> float:
    return 0.0 if step.clue == step.won else outlook.appraisal.bonus(step.won, step.clue)


def _take_prize(step: TakePrize, outlook: Outlook) -> float:
    return outlook.appraisal.exchange(step.item, step.dropping)


def _bequeath(step: Bequeath, outlook: Outlook) -> float:
    hero, kept = outlook.hero, step.keepsake
    heir = replace(
        supposing.heir_of(hero),
        book=[held for held in hero.book if held.counter == kept],
        companions=[held for held in hero.companions if held.counter == kept],
        items=[held for held in hero.items if held.counter == kept][:1],
        stones=int(kept == STONE),
    )
    return outlook.appraisal.gain(heir)


SCORERS: Scorers = {
    Assign: _assign,
    GainCubes: _cubes,
    Improve: _improve,
    LeaveClue: _leave_clue,
    TakePrize: _take_prize,
    Bequeath: _bequeath,
}
