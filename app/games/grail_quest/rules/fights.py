"""GQ-18, GQ-20, GQ-38 to GQ-41: enemies."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.engine.decisions import Nothing
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.steps import Step
from app.engine.turns import ActiveDecision, only_step
from app.games.grail_quest.data.counters import SHADE
from app.games.grail_quest.data.heroes import HeroKind
from app.games.grail_quest.data.terms import Skill
from app.games.grail_quest.data.types import Asset, Enemy
from app.games.grail_quest.data.wording import penalty_text, stakes_text
from app.games.grail_quest.queries import challenges
from app.games.grail_quest.queries.challenges import Approach
from app.games.grail_quest.queries.fights import (
    current_enemy,
    current_fight,
    may_ignore,
    trials_to_follow,
)
from app.games.grail_quest.queries.health import would_kill
from app.games.grail_quest.queries.payments import Payment, for_health, in_kind
from app.games.grail_quest.queries.piles import at_hand
from app.games.grail_quest.queries.search import search_leads
from app.games.grail_quest.rules import common, free, health, payments, piles, rewards, trials, turn
from app.games.grail_quest.state import Fight, Stage, State
from app.text.messages import Term, Text, plural, say, sentences


class FaceEnemy(Step[State], frozen=True):
    """Starts the fight with the enemy on the hero's space, if there is one."""

    def run(self, play: Play[State]) -> None:
        if enemy := next(at_hand(play.state, Enemy), None):
            play.state.turn.fight = Fight(enemy.id)
            play.then(ChooseAttack())


class ChooseAttack(ActiveDecision[State], frozen=True):
    def prompt(self, state: State) -> Prompt:
        enemy = current_enemy(state)
        number, needed = current_fight(state).passed + 1, state.trials_against(enemy.id)
        advice = sentences(
            say("It picks on the skill with your fewest cubes.") if enemy.grey else None,
            say("Trial {number} of {total}.", number=number, total=needed) if needed > 1 else None,
            stakes_text(enemy),
        )
        return Prompt(
            say("Fight {enemy}", enemy=enemy.term),
            advice,
            say("{player} faces {enemy}.", player=state.hero.player, enemy=enemy.term),
        )

    def presumed(self, state: State) -> Step[State] | None:
        """The best roll, unless the hero can get by without one."""
        challenge = challenges.against(state.hero, current_enemy(state))
        if may_ignore(state) or any(challenge.passes()):
            return turn.presumed_end(state)
        return Attack(max(challenge.rolls(), key=challenge.odds))

    def offers(self, state: State) -> Iterator[Offer]:
        hero = state.hero
        challenge = challenges.against(hero, current_enemy(state))
        # The odds are those of one trial, which need not end the fight.
        to_follow = trials_to_follow(state)
        rest = plural("Then {n} more trial.", "Then {n} more trials.", to_follow)
        searches = may_ignore(state) and search_leads(state)
        for offer in trials.offers(challenge, _fighting, Attack, rest if to_follow else None):
            yield replace(offer, likeliest=False) if searches else offer
        if may_ignore(state):
            about = say("Nothing is won or lost, and you may still act here.")
            yield Offer(hero.seat, say("Ignore it"), IgnoreEnemy(), likeliest=searches, about=about)
        yield from free.in_mid_action(state)


def _fighting(enemy: Term, skill: Term) -> Text:
    return say("Fight with {skill}", skill=skill)


class IgnoreEnemy(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state = play.state
        play.tell(
            "{player} hums a tune, and pays {enemy} no heed.",
            player=state.hero.player,
            enemy=current_enemy(state).term,
        )
        state.turn.fight = None


class Attack(Step[State], frozen=True):
    approach: Approach

    def run(self, play: Play[State]) -> None:
        state, hero = play.state, play.state.hero
        fight, enemy = current_fight(state), current_enemy(state)
        common.take_action(state, Stage.FIGHT)
        play.tell(
            "{player} fights {enemy} with {skill}.",
            player=hero.player,
            enemy=enemy.term,
            skill=self.approach.skill.term,
        )
        if not trials.make(play, challenges.against(hero, enemy), self.approach):
            play.then(ChooseRefight())
            return
        fight.passed += 1
        if fight.passed < state.trials_against(enemy.id):
            play.then(ChooseAttack())
        else:
            _win(play, enemy, self.approach.skill)


def _win(play: Play[State], enemy: Enemy, skill: Skill) -> None:
    state, hero = play.state, play.state.hero
    state.turn.fight = None
    hero.tally.enemies += 1
    piles.remove(state, enemy.id)
    if enemy.id == SHADE:
        state.shade_health = 0
    play.tell("{player} defeats {enemy}.", player=hero.player, enemy=enemy.term)
    rewards.give(play, enemy.reward, skill)
    piles.draw(play)


class ChooseRefight(ActiveDecision[State], frozen=True):
    """GQ-20. Every other hero has only the loss to take."""

    def prompt(self, state: State) -> Prompt:
        player, enemy = state.hero.player, current_enemy(state).term
        return Prompt(
            say("Fight {enemy} again?", enemy=enemy),
            say("You lost, but your hero may pay for another try."),
            say("{player} may pay to fight {enemy} again.", player=player, enemy=enemy),
        )

    def foregone(self, state: State) -> Step[State] | None:
        return only_step(self.offers(state), Nothing())

    def presumed(self, state: State) -> Step[State] | None:
        return common.likeliest(self.offers(state))

    def offers(self, state: State) -> Iterator[Offer]:
        hero, enemy = state.hero, current_enemy(state)
        penalty = penalty_text(enemy)
        ways = for_health(hero, fatal=False) if hero.kind is HeroKind.GLADIATOR else []
        deadly = enemy.takes is Asset.HEALTH and would_kill(hero, enemy.penalty)
        last_hope = ways[-1] if ways and deadly else None
        for payment in ways:
            label = say("Pay {price} and fight again", price=payment.term)
            about = say("Lose again, and it costs {penalty} on top.", penalty=penalty)
            yield Offer(
                hero.seat, label, Refight(payment), likeliest=payment == last_hope, about=about
            )
        about = say("It costs {penalty}, and ends your turn.", penalty=penalty)
        yield Offer(
            hero.seat, say("Accept the loss"), LoseFight(), likeliest=not last_hope, about=about
        )


class Refight(Step[State], frozen=True):
    payment: Payment

    def run(self, play: Play[State]) -> None:
        play.tell(
            "{player} pays {price}, and starts the fight afresh.",
            player=play.state.hero.player,
            price=self.payment.term,
        )
        payments.pay(play, self.payment)
        current_fight(play.state).passed = 0
        common.clear_tray(play.state)
        play.then(ChooseAttack())


class LoseFight(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, enemy = play.state, current_enemy(play.state)
        state.turn.fight = None
        state.turn.stage = Stage.OVER
        play.tell("{player} is beaten by {enemy}.", player=state.hero.player, enemy=enemy.term)
        if enemy.takes is Asset.HEALTH:
            play.then(health.ChooseHarm(enemy.penalty, to_shade=enemy.id == SHADE))
        elif in_kind(state.hero, enemy.takes):
            play.then(*[payments.ChooseForfeit(enemy.takes)] * enemy.penalty)
        elif enemy.takes is Asset.GOLD:
            play.tell("{player} has no gold to lose.", player=state.hero.player)
        else:
            play.tell("{player} has no cube to lose.", player=state.hero.player)
