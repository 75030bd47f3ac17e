"""SS-49, SS-60, SS-62: sharing out before the first turn."""

from collections.abc import Iterator

from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Step
from app.engine.turns import ActiveDecision
from app.games.star_shield.data import things
from app.games.star_shield.data.heroes import MOST_STRENGTH
from app.games.star_shield.data.star_cards import MOST_GIFTS_FOR_ONE
from app.games.star_shield.data.things import GIFTS, Thing
from app.games.star_shield.rules import belongings, common, hero_board, turn
from app.games.star_shield.state import Hero, Public, State, Unshared
from app.text.messages import Message, Term, counted, in_words, say


def _unshared(public: Public) -> Unshared:
    assert public.unshared
    return public.unshared


def _gifts_left(public: Public) -> list[Thing]:
    taken = {item.thing for item in public.items_in_play()}
    return [gift for gift in GIFTS if gift not in taken and _unshared(public).gifts]


def takers(public: Public, thing: Thing) -> list[Hero]:
    return [hero for hero in public.heroes if thing is Thing.WINESKIN or _may_take(hero, thing)]


def _may_take(hero: Hero, gift: Thing) -> bool:
    return len(hero.holding(*GIFTS)) < MOST_GIFTS_FOR_ONE and belongings.has_room(hero, gift.new())


class ShareOut(ActiveDecision[State], frozen=True):
    def foregone(self, state: State) -> Step[State] | None:
        return FirstDay() if state.unshared == Unshared() else None

    def prompt(self, state: State) -> Prompt:
        left = _unshared(state)
        counts = (
            (left.strength, f"{left.strength} strength"),
            (left.gold, f"{left.gold} gold"),
            (left.wineskins, counted(left.wineskins, "wineskin")),
            (left.gifts, counted(left.gifts, "gift")),
        )
        supplies = in_words(words for count, words in counts if count)
        player = state.hero.player
        return Prompt(
            say("Share out the supplies, {player}", player=player),
            say("Share {supplies} evenly, or hand them out one by one.", supplies=supplies),
            say("{player} is sharing out {supplies}.", player=player, supplies=supplies),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        seat, left = state.active, _unshared(state)
        yield Offer(seat, say("Share evenly"), ShareEvenly(), ask_again=True, likeliest=True)

        def share(menu: str, label: Message, step: Step[State], about: str = "") -> Offer:
            return Offer(seat, label, step, ask_again=True, menu=menu, about=about)

        for hero in state.heroes:
            if left.strength and hero.strength < MOST_STRENGTH:
                yield share("Strength", _to(hero, things.strength(1)), ShareStrength(hero.seat))
            for amount in {min(1, left.gold), left.gold} - {0}:
                yield share("Gold", _to(hero, things.gold(amount)), ShareGold(hero.seat, amount))
        for thing in [Thing.WINESKIN] * bool(left.wineskins) + _gifts_left(state):
            if takers(state, thing):
                label = say("Hand out the {thing}", thing=thing.term)
                yield share("Articles", label, HandOut(thing), thing.token.about)


class HandOut(ActiveDecision[State], frozen=True):
    thing: Thing

    def prompt(self, state: State) -> Prompt:
        thing, player = self.thing.term, state.hero.player
        return Prompt(
            say("Who gets the {thing}?", thing=thing),
            say(self.thing.token.about),
            say("{player} is handing out the {thing}.", player=player, thing=thing),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        for hero in takers(state, self.thing):
            label = say("To {player}", player=hero.player)
            yield Offer(state.active, label, ShareArticle(hero.seat, self.thing))
        yield Offer(state.active, say("Back"), common.Pass())


def _to(hero: Hero, share: Term) -> Message:
    return say("{share} to {player}", share=share, player=hero.player)


class ShareStrength(Step[State], frozen=True):
    seat: Seat
    amount: int = 1

    def run(self, play: Play[State]) -> None:
        _unshared(play.state).strength -= self.amount
        hero_board.gain_strength(play, play.state.heroes[self.seat], self.amount)


class ShareGold(Step[State], frozen=True):
    seat: Seat
    amount: int

    def run(self, play: Play[State]) -> None:
        _unshared(play.state).gold -= self.amount
        hero_board.gain_gold(play, play.state.heroes[self.seat], self.amount)


class ShareArticle(Step[State], frozen=True):
    seat: Seat
    thing: Thing

    def run(self, play: Play[State]) -> None:
        left = _unshared(play.state)
        if self.thing is Thing.WINESKIN:
            left.wineskins -= 1
        else:
            left.gifts -= 1
        belongings.receive(play, play.state.heroes[self.seat], self.thing.new())


def even_shares(total: int, takers: int) -> list[int]:
    """The first takers get what does not divide."""
    return [total // takers + (index < total % takers) for index in range(takers)]


class ShareEvenly(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        state, left = play.state, _unshared(play.state)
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
                for gift in _gifts_left(state)
                for hero in lightest_first
                if _may_take(hero, gift)
            )
            share = next(gifts) if left.gifts else None
            (share or ShareArticle(lightest_first[0].seat, Thing.WINESKIN)).run(play)


class FirstDay(Step[State], frozen=True):
    def run(self, play: Play[State]) -> None:
        play.state.unshared = None
        play.tell("Day 1 begins.")
        play.then(turn.BeginTurn())
