"""SS-49, SS-60, SS-62: sharing out before the first turn."""

from collections.abc import Iterator

from app.engine.offers import Menu, Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.star_shield.data import things
from app.games.star_shield.data.heroes import MOST_STRENGTH
from app.games.star_shield.data.things import Thing
from app.games.star_shield.queries import supplies
from app.games.star_shield.rules import belongings, common, hero_board, turn
from app.games.star_shield.state import Hero, State, Unshared
from app.games.star_shield.state.shares import even_shares
from app.text.messages import Message, Term, Text, all_of, plural, say

STRENGTH = Menu("strength", say("Strength"))
GOLD = Menu("gold", say("Gold"))
ARTICLES = Menu("articles", say("Articles"))


class ShareOut(ActiveDecision[State], frozen=True):
    def foregone(self, state: State) -> Step[State] | None:
        return FirstDay() if state.unshared == Unshared() else None

    def prompt(self, state: State) -> Prompt:
        left = supplies.unshared(state)
        counts = (
            (left.strength, things.strength(left.strength).name),
            (left.gold, things.gold(left.gold).name),
            (left.wineskins, plural("{n} wineskin", "{n} wineskins", left.wineskins)),
            (left.gifts, plural("{n} gift", "{n} gifts", left.gifts)),
        )
        to_share = all_of(words for count, words in counts if count)
        player = state.hero.player
        return Prompt(
            say("Share out the supplies, {player}", player=player),
            say("Share {supplies} evenly, or hand them out one by one.", supplies=to_share),
            say("{player} is sharing out {supplies}.", player=player, supplies=to_share),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        seat, left = state.active, supplies.unshared(state)
        yield Offer(seat, say("Share evenly"), ShareEvenly(), ask_again=True, likeliest=True)

        def share(menu: Menu, label: Text, step: Step[State], about: Text | None = None) -> Offer:
            return Offer(seat, label, step, ask_again=True, menu=menu, about=about)

        for hero in state.heroes:
            if left.strength and hero.strength < MOST_STRENGTH:
                yield share(STRENGTH, _to(hero, things.strength(1)), ShareStrength(hero.seat))
            for amount in {min(1, left.gold), left.gold} - {0}:
                yield share(GOLD, _to(hero, things.gold(amount)), ShareGold(hero.seat, amount))
        for thing in [Thing.WINESKIN] * bool(left.wineskins) + supplies.gifts_left(state):
            if supplies.takers(state, thing):
                label = say("Hand out the {thing}", thing=thing.term)
                yield share(ARTICLES, label, HandOut(thing), thing.token.about)


class HandOut(ActiveDecision[State], frozen=True):
    thing: Thing

    def prompt(self, state: State) -> Prompt:
        thing, player = self.thing.term, state.hero.player
        return Prompt(
            say("Who gets the {thing}?", thing=thing),
            self.thing.token.about,
            say("{player} is handing out the {thing}.", player=player, thing=thing),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        for hero in supplies.takers(state, self.thing):
            label = say("To {player}", player=hero.player)
            yield Offer(state.active, label, ShareArticle(hero.seat, self.thing))
        yield Offer(state.active, say("Back"), common.Pass())


def _to(hero: Hero, share: Term) -> Message:
    return say("{share} to {player}", share=share, player=hero.player)


class ShareStrength(Step[State], frozen=True):
    seat: Seat
    amount: int = 1

    def run(self, play: Play[State]) -> None:
        supplies.unshared(play.state).strength -= self.amount
        hero_board.gain_strength(play, play.state.heroes[self.seat], self.amount)


class ShareGold(Step[State], frozen=True):
    seat: Seat
    amount: int

    def run(self, play: Play[State]) -> None:
        supplies.unshared(play.state).gold -= self.amount
        hero_board.gain_gold(play, play.state.heroes[self.seat], self.amount)


class ShareArticle(Step[State], frozen=True):
    seat: Seat
    thing: Thing

    def run(self, play: Play[State]) -> None:
        left = supplies.unshared(play.state)
        if self.thing is Thing.WINESKIN:
            left.wineskins -= 1
        else:
            left.gifts -= 1
        belongings.receive(play, play.state.heroes[self.seat], self.thing.new())


class ShareEvenly(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, left = play.state, supplies.unshared(play.state)
        strength = even_shares(left.strength, state.headcount)
        gold = even_shares(left.gold, state.headcount)
        for hero, points, coins in zip(state.from_leader, strength, reversed(gold), strict=True):
            ShareStrength(hero.seat, points).run(play)
            if coins:
                ShareGold(hero.seat, coins).run(play)
        while left.gifts or left.wineskins:
            lightest_first = sorted(state.from_leader, key=lambda hero: len(hero.items))
            gifts = (
                ShareArticle(hero.seat, gift)
                for gift in supplies.gifts_left(state)
                for hero in lightest_first
                if supplies.may_take(hero, gift)
            )
            share = next(gifts) if left.gifts else None
            (share or ShareArticle(lightest_first[0].seat, Thing.WINESKIN)).run(play)


class FirstDay(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        play.state.unshared = None
        play.tell("Day {day} begins.", day=play.state.day)
        play.then(turn.BeginTurn())
