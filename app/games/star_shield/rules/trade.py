"""SS-15, SS-40: trading on one space, or by falcon."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from app.engine import trading
from app.engine.offers import Offer, Prompt
from app.engine.play import Play
from app.engine.seats import Seat
from app.engine.steps import Decision, Step
from app.games.star_shield.data import things
from app.games.star_shield.data.things import FALCONS
from app.games.star_shield.queries import deals
from app.games.star_shield.rules import belongings, common, search, side_deals
from app.games.star_shield.state import Deal, Hero, Parcel, Public, State
from app.text.messages import Text, say, sentences


def offers(state: State, hero: Hero) -> Iterator[Offer]:
    if state.side_deal_of(hero.seat):
        return
    for other in state.heroes:
        if other is hero or not deals.can_meet(hero, other):
            continue
        by_falcon = hero.space != other.space
        if deals.has_wares(hero, by_falcon) or deals.has_wares(other, by_falcon):
            yield _opening(hero.seat, other.seat, by_falcon)


@cache
def _opening(seat: Seat, partner: Seat, by_falcon: bool) -> Offer:
    deal = Deal(Parcel(seat), Parcel(partner))
    if by_falcon:
        label = say("Trade with {partner} by falcon", partner=deal.partner)
    else:
        label = say("Trade with {partner}", partner=deal.partner)
    return Offer(seat, label, DraftDeal(deal))


def terms_for_partner(deal: Deal) -> Text:
    return say(
        "You get: {given}. You give: {asked}.", given=deal.given.contents, asked=deal.asked.contents
    )


def terms_for_proposer(deal: Deal) -> Text:
    return say(
        "You give: {given}. You get: {asked}.", given=deal.given.contents, asked=deal.asked.contents
    )


def draft_in_words(public: Public, deal: Deal) -> Text:
    if not (deal.given or deal.asked):
        return say("Pick things or an amount of gold under Give and Ask for.")
    terms = terms_for_proposer(deal)
    return (
        terms
        if deals.fits(public, deal)
        else sentences(terms, say("One of you cannot carry that much."))
    )


def revisions(state: State, deal: Deal) -> Iterator[Offer]:
    given, asked, by_falcon = deal.given, deal.asked, deals.needs_falcon(state, deal)
    for item, parcel in deals.additions(state, given, by_falcon):
        yield trading.give(given.seat, item.term, DraftDeal(Deal(parcel, asked)))
    for parcel in deals.other_amounts(state, given):
        step, gold = DraftDeal(Deal(parcel, asked)), things.gold(parcel.gold)
        if given.gold:
            yield Offer(given.seat, say("Give {gold} instead", gold=gold), step, menu=trading.GIVE)
        else:
            yield trading.give(given.seat, gold, step)
    for item, parcel in deals.additions(state, asked, by_falcon):
        yield trading.ask_for(given.seat, item.term, DraftDeal(Deal(given, parcel)))
    for parcel in deals.other_amounts(state, asked):
        step, gold = DraftDeal(Deal(given, parcel)), things.gold(parcel.gold)
        if asked.gold:
            label = say("Ask for {gold} instead", gold=gold)
            yield Offer(given.seat, label, step, menu=trading.ASK_FOR)
        else:
            yield trading.ask_for(given.seat, gold, step)


class DraftDeal(Decision[State], frozen=True):
    deal: Deal

    def foregone(self, state: State) -> Step[State] | None:
        aside = deals.goes_aside(state, self.deal)
        return side_deals.SetAside(self.deal, offered=False) if aside else None

    def waits_for(self, state: State) -> tuple[Seat, ...]:
        return (self.deal.given.seat,)

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            say(
                "{player} trades with {partner}",
                player=self.deal.proposer,
                partner=self.deal.partner,
            ),
            draft_in_words(state, self.deal),
            say(
                "{player} is putting a trade to {partner}.",
                player=self.deal.proposer,
                partner=self.deal.partner,
            ),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        seat = self.deal.given.seat
        if deals.is_ready(state, self.deal):
            yield trading.propose(seat, AnswerDeal(self.deal))
        is_blank = not (self.deal.given or self.deal.asked)
        choices = list(revisions(state, self.deal))
        for offer in choices:
            yield replace(offer, unfolded=is_blank and offer.menu == choices[0].menu)
        yield Offer(seat, say("Cancel"), common.Pass(), likeliest=not deals.fits(state, self.deal))


class AnswerDeal(trading.Proposal[State], frozen=True):
    deal: Deal

    def proposer(self, state: State) -> Seat:
        return self.deal.given.seat

    def partner(self) -> Seat:
        return self.deal.asked.seat

    def foregone(self, state: State) -> Step[State] | None:
        aside = deals.goes_aside(state, self.deal)
        return side_deals.SetAside(self.deal, offered=True) if aside else None

    def set_aside(self, state: State) -> Step[State]:
        return side_deals.LeaveStanding(self.deal)

    def on_silence(self, state: State) -> Step[State]:
        return Unanswered(self.deal)

    def prompt(self, state: State) -> Prompt:
        return Prompt(
            say(
                "Trade with {player}, {partner}?",
                player=self.deal.proposer,
                partner=self.deal.partner,
            ),
            terms_for_partner(self.deal),
            say(
                "{player} has offered {partner} a trade.",
                player=self.deal.proposer,
                partner=self.deal.partner,
            ),
        )

    def offers(self, state: State) -> Iterator[Offer]:
        return self.answers(state, CloseDeal(self.deal), common.Refuse(self.partner()))


class Unanswered(Step[State], frozen=True):
    deal: Deal

    def run(self, play: Play[State]) -> None:
        proposer, partner = deals.traders(play.state, self.deal)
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
            hero.items = [*deals.kept(state, own), *other.items]
            hero.gold += other.gold - own.gold
            if own:
                partner = state.heroes[other.seat].player
                play.tell(
                    "{player} hands {partner}: {parcel}.",
                    player=hero.player,
                    partner=partner,
                    parcel=own.contents,
                )
        if deals.needs_falcon(state, deal):
            _fly(play, deal)
        search.notice_belongings(play)


def _fly(play: Play[State], deal: Deal) -> None:
    hero = deals.falconer(*deals.traders(play.state, deal))
    falcon = hero and hero.ready(*FALCONS)
    assert hero
    assert falcon
    belongings.use_for_today(hero, falcon)
    play.tell("The {falcon} has flown for today.", falcon=falcon.term)
