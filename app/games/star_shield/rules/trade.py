"""SS-15, SS-40: trading on one space, or by falcon."""

from collections.abc import Iterator

from app.engine import trading
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Decision, Step
from app.games.star_shield.data.things import FALCONS, Item, Slot, Thing
from app.games.star_shield.rules import belongings, common, search, side_deals
from app.games.star_shield.state import Deal, Hero, Parcel, Public, State
from app.text.messages import say


def traders(public: Public, deal: Deal) -> tuple[Hero, Hero]:
    return public.heroes[deal.given.seat], public.heroes[deal.asked.seat]


def _needs_falcon(public: Public, deal: Deal) -> bool:
    one, other = traders(public, deal)
    return one.space != other.space


def _kept(public: Public, parcel: Parcel) -> list[Item]:
    return trading.without(public.heroes[parcel.seat].items, parcel.items)


def fits(public: Public, deal: Deal) -> bool:
    return all(
        belongings.can_carry(public.heroes[own.seat], [*_kept(public, own), *other.items])
        for own, other in ((deal.given, deal.asked), (deal.asked, deal.given))
    )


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
    for item in sorted(set(_kept(public, parcel))):
        if _can_go(item, by_falcon):
            yield item, Parcel(parcel.seat, tuple(sorted((*parcel.items, item))), parcel.gold)
    purse = public.heroes[parcel.seat].gold - parcel.gold
    for coins in sorted({min(1, purse), purse} - {0}):
        yield Item(Thing.GOLD, coins), Parcel(parcel.seat, parcel.items, parcel.gold + coins)


def _can_meet(one: Hero, other: Hero) -> bool:
    in_touch = one.space == other.space or falconer(one, other) is not None
    return in_touch and not (one.day_ended or other.day_ended)


def _can_send(hero: Hero, parcel: Parcel, by_falcon: bool) -> bool:
    has_it = parcel.gold <= hero.gold and not trading.without(parcel.items, hero.items)
    return has_it and all(_can_go(item, by_falcon) for item in parcel.items)


def is_possible(public: Public, deal: Deal) -> bool:
    """Whether the two can still reach each other, and have what they would hand over."""
    (one, other), by_falcon = traders(public, deal), _needs_falcon(public, deal)
    return (
        _can_meet(one, other)
        and _can_send(one, deal.given, by_falcon)
        and _can_send(other, deal.asked, by_falcon)
    )


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    for other in () if state.side_deal_of(hero.seat) else state.heroes:
        by_falcon = hero.space != other.space
        if other is hero or not _can_meet(hero, other):
            continue
        if _has_wares(hero, by_falcon) or _has_wares(other, by_falcon):
            deal = Deal(Parcel(hero.seat), Parcel(other.seat))
            wording = "Trade with {partner}" + (" by falcon" if by_falcon else "")
            yield Offer(hero.seat, say(wording, partner=other.player), DraftDeal(deal))


def draft_in_words(public: Public, deal: Deal) -> str:
    if not (deal.given or deal.asked):
        return "Build the trade under Give and Ask for, one thing at a time."
    terms = f"You give: {deal.given}. You get: {deal.asked}."
    return terms if fits(public, deal) else f"{terms} One of you cannot carry that much."


def is_ready(public: Public, deal: Deal) -> bool:
    return bool(deal.given or deal.asked) and fits(public, deal)


def revisions(state: State, deal: Deal) -> Iterator[Offer]:
    given, asked, by_falcon = deal.given, deal.asked, _needs_falcon(state, deal)
    for item, parcel in _additions(state, given, by_falcon):
        yield trading.give(given.seat, item.term, DraftDeal(Deal(parcel, asked)))
    for item, parcel in _additions(state, asked, by_falcon):
        yield trading.ask_for(given.seat, item.term, DraftDeal(Deal(given, parcel)))


class DraftDeal(Decision[State], frozen=True):
    deal: Deal

    def foregone(self, state: State) -> Step[State] | None:
        aside = side_deals.goes_aside(state, self.deal)
        return side_deals.SetAside(self.deal, offered=False) if aside else None

    def waits_for(self, state: State) -> tuple[Seat, ...]:
        return (self.deal.given.seat,)

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            self.deal.worded("{player} trades with {partner}"),
            say(draft_in_words(state, self.deal)),
            self.deal.worded("{player} is putting a trade to {partner}."),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        seat = self.deal.given.seat
        if is_ready(state, self.deal):
            yield trading.propose(seat, AnswerDeal(self.deal))
        yield from revisions(state, self.deal)
        yield Offer(seat, say("Cancel"), common.Pass(), likeliest=not fits(state, self.deal))


class AnswerDeal(trading.Proposal[State], frozen=True):
    deal: Deal

    def proposer(self, state: State) -> Seat:
        return self.deal.given.seat

    def partner(self) -> Seat:
        return self.deal.asked.seat

    def foregone(self, state: State) -> Step[State] | None:
        aside = side_deals.goes_aside(state, self.deal)
        return side_deals.SetAside(self.deal, offered=True) if aside else None

    def on_silence(self, state: State) -> Step[State]:
        return Unanswered(self.deal)

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            self.deal.worded("Trade with {player}, {partner}?"),
            self.deal.worded("You get: {given}. You give: {asked}."),
            self.deal.worded("{player} has offered {partner} a trade."),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        return self.answers(state, CloseDeal(self.deal), common.Refuse(self.partner()))


class Unanswered(Step[State], frozen=True):
    deal: Deal

    def run(self, play: Play[State]) -> None:
        proposer, partner = traders(play.state, self.deal)
        # Or a bot would ask again and again.
        partner.refused_today = True
        play.then(trading.Lapse(proposer.seat, partner.seat))


class CloseDeal(Step[State], frozen=True):
    deal: Deal

    def run(self, play: Play[State]) -> None:
        state, deal = play.state, self.deal
        side_deals.remove(state, deal.given.seat)
        for own, other in ((deal.given, deal.asked), (deal.asked, deal.given)):
            hero = state.heroes[own.seat]
            hero.items = [*_kept(state, own), *other.items]
            hero.gold += other.gold - own.gold
            if own:
                partner = state.heroes[other.seat].player
                wording = "{player} hands {partner}: {parcel}."
                play.tell(wording, player=hero.player, partner=partner, parcel=str(own))
        if _needs_falcon(state, deal):
            _fly(play, deal)
        search.notice_belongings(play)


def _fly(play: Play[State], deal: Deal) -> None:
    hero = falconer(*traders(play.state, deal))
    falcon = hero and hero.ready(*FALCONS)
    assert hero
    assert falcon
    belongings.use_for_today(hero, falcon)
    play.tell("The {falcon} has flown for today.", falcon=falcon.term)
