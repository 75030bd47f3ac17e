"""SS-15, SS-40: trading on one space, or by falcon."""

from collections.abc import Iterator

from msgspec import Struct

from app.engine import trading
from app.engine.offers import Offer, Prompt
from app.engine.phrases import Phrase, Seat, say
from app.engine.play import Play
from app.engine.steps import Decision, Pause, Step
from app.games.star_shield.data.things import FALCONS, Item, Slot, Thing, listed
from app.games.star_shield.rules import belongings, common, search
from app.games.star_shield.state import Hero, Public, State


class Parcel(Struct, frozen=True):
    """What one hero hands to the other."""

    seat: Seat
    items: tuple[Item, ...] = ()
    gold: int = 0

    def __bool__(self) -> bool:
        return bool(self.items or self.gold)

    def __str__(self) -> str:
        return listed([*self.items, *([Item(Thing.GOLD, self.gold)] if self.gold else [])])

    def kept(self, public: Public) -> list[Item]:
        return trading.without(public.heroes[self.seat].items, self.items)


class Deal(Struct, frozen=True):
    given: Parcel
    """By the hero who proposes it."""
    asked: Parcel

    def heroes(self, public: Public) -> tuple[Hero, Hero]:
        return public.heroes[self.given.seat], public.heroes[self.asked.seat]

    def by_falcon(self, public: Public) -> bool:
        one, other = self.heroes(public)
        return one.space != other.space

    def fits(self, public: Public) -> bool:
        return all(
            belongings.can_carry(public.heroes[own.seat], [*own.kept(public), *other.items])
            for own, other in ((self.given, self.asked), (self.asked, self.given))
        )

    def worded(self, public: Public, wording: str) -> Phrase:
        one, other = self.heroes(public)
        given, asked = str(self.given), str(self.asked)
        return say(wording, player=one.player, partner=other.player, given=given, asked=asked)


def falconer(one: Hero, other: Hero) -> Hero | None:
    if one.ready(*FALCONS):
        return one
    return other if other.ready(*FALCONS) else None


def _can_go(item: Item, by_falcon: bool) -> bool:
    return not (by_falcon and (item.thing.token.slot is Slot.LARGE or item.thing is Thing.LOG))


def _has_wares(hero: Hero, by_falcon: bool) -> bool:
    return bool(hero.gold) or any(_can_go(item, by_falcon) for item in hero.items)


def _additions(public: Public, parcel: Parcel, by_falcon: bool) -> Iterator[tuple[Item, Parcel]]:
    """Each thing that could still go into the parcel, and the parcel with it."""
    for item in sorted(set(parcel.kept(public))):
        if _can_go(item, by_falcon):
            yield item, Parcel(parcel.seat, tuple(sorted((*parcel.items, item))), parcel.gold)
    purse = public.heroes[parcel.seat].gold - parcel.gold
    for coins in sorted({min(1, purse), purse} - {0}):
        yield Item(Thing.GOLD, coins), Parcel(parcel.seat, parcel.items, parcel.gold + coins)


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    for other in state.heroes:
        by_falcon = hero.space != other.space
        if other is hero or other.day_ended or (by_falcon and not falconer(hero, other)):
            continue
        if _has_wares(hero, by_falcon) or _has_wares(other, by_falcon):
            deal = Deal(Parcel(hero.seat), Parcel(other.seat))
            wording = "Trade with {partner}" + (" by falcon" if by_falcon else "")
            yield Offer(hero.seat, say(wording, partner=other.player), DraftDeal(deal))


class DraftDeal(Decision[State], frozen=True):
    deal: Deal

    def pause(self, state: State) -> Pause:
        return Pause(trading.SECONDS_TO_ANSWER, common.Pass())

    def waits_for(self, state: State) -> tuple[Seat, ...]:
        return (self.deal.given.seat,)

    def prompt(self, state: State) -> Prompt:
        deal = self.deal
        advice = "You give: {given}. You get: {asked}."
        if not (deal.given or deal.asked):
            advice = "Build the trade from the menus below, one thing at a time."
        elif not deal.fits(state):
            advice += " One of you cannot carry that much."
        return Prompt(
            deal.worded(state, "{player} trades with {partner}"),
            deal.worded(state, advice),
            deal.worded(state, "{player} is putting a trade to {partner}."),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        given, asked = self.deal.given, self.deal.asked
        seat, by_falcon = given.seat, self.deal.by_falcon(state)
        if (given or asked) and self.deal.fits(state):
            yield trading.propose(seat, AnswerDeal(self.deal))
        for item, parcel in _additions(state, given, by_falcon):
            yield trading.give(seat, item.term, DraftDeal(Deal(parcel, asked)))
        for item, parcel in _additions(state, asked, by_falcon):
            yield trading.ask_for(seat, item.term, DraftDeal(Deal(given, parcel)))
        yield Offer(seat, say("Cancel"), common.Pass(), likeliest=not self.deal.fits(state))


class AnswerDeal(trading.Proposal[State], frozen=True):
    deal: Deal

    def partner(self) -> Seat:
        return self.deal.asked.seat

    def on_silence(self) -> Step[State]:
        """It counts as a no, or a bot would ask again and again."""
        return common.Refuse(self.partner())

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            self.deal.worded(state, "Trade with {player}, {partner}?"),
            self.deal.worded(state, "You get: {given}. You give: {asked}."),
            self.deal.worded(state, "{player} has offered {partner} a trade."),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        proposer, partner = self.deal.given.seat, self.deal.asked.seat
        yes, no = CloseDeal(self.deal), common.Refuse(partner)
        return trading.answers(proposer, partner, yes, no, withdraw=common.Pass())


class CloseDeal(Step[State], frozen=True):
    deal: Deal

    def run(self, play: Play[State]) -> None:
        state, deal = play.state, self.deal
        for own, other in ((deal.given, deal.asked), (deal.asked, deal.given)):
            hero = state.heroes[own.seat]
            hero.items = [*own.kept(state), *other.items]
            hero.gold += other.gold - own.gold
            if own:
                partner = state.heroes[other.seat].player
                wording = "{player} hands {partner}: {parcel}."
                play.tell(wording, player=hero.player, partner=partner, parcel=str(own))
        if deal.by_falcon(state):
            _fly(play, deal)
        search.notice_belongings(play)


def _fly(play: Play[State], deal: Deal) -> None:
    hero = falconer(*deal.heroes(play.state))
    falcon = hero and hero.ready(*FALCONS)
    assert hero
    assert falcon
    belongings.use_for_today(hero, falcon)
    play.tell("The {falcon} has flown for today.", falcon=falcon.term)
