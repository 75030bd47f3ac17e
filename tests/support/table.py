"""A match to arrange by hand and play by label, with dice that fall as told."""

from selectolax.lexbor import LexborHTMLParser

from app.engine.chance import Chance
from app.engine.log import visible
from app.engine.match import Match
from tests.games.contract import live_page
from tests.support.text import could_be_written, english


class Table:
    def __init__(self, game, seats=2, seed="1", roles=(), **options):
        self.last = Match.start(game, seats, options, seed, roles)
        self.match = self.last.after

    @property
    def state(self):
        return self.match.position.state

    @property
    def result(self):
        return self.match.result

    @property
    def waiting_for(self):
        return self._fresh().waiting_for

    @property
    def prompt(self):
        return self._fresh().prompt

    def view(self, *seats):
        return self._fresh().view(frozenset(seats))

    def description(self, *seats):
        return self.match.game.display.describe(self.view(*seats))

    def ways_from(self, place):
        places = self.description().places
        return [(english(places[way.to].name), english(way.how)) for way in places[place].exits]

    def actions(self, seat=None):
        labelled = {english(action.offer.label): action for action in self._actions(seat)}
        return _ByLabel(self.match.game, labelled)

    def offers(self, seat=None):
        return [action.offer for action in self._actions(seat)]

    def warnings(self, seat=None):
        """By label, as the seat's page has them."""
        labels, page = self._page(seat)
        return {
            labels[node.attributes["data-action"]]: node.attributes["data-stakes"]
            for node in page.css("[data-stakes]")
        }

    def prominent(self, seat=None):
        labels, page = self._page(seat)
        return [
            labels[node.attributes["data-action"]] for node in page.css(".primary[data-action]")
        ]

    def take(self, label, *falls, seat=None):
        actions = self.actions(seat)
        assert label in actions
        self.act(actions[label], *falls)

    def take_step(self, step, *falls, seat=None):
        by_step = {action.offer.step: action for action in self._actions(seat)}
        assert step in by_step
        self.act(by_step[step], *falls)

    def act(self, action, *falls):
        script = list(falls)
        self.last = self._fresh().act(
            action, lambda seed, counter: _Scripted(seed, counter, script)
        )
        self.match = self.last.after
        assert not script, "Fewer dice were rolled than the test expected"

    def expire(self):
        self.last = self._fresh().expire()
        self.match = self.last.after

    def told(self, *seats):
        return [english(entry.spelt_out) for entry in visible(self.last.log, frozenset(seats))]

    def _seats(self, seat):
        return frozenset(self.waiting_for if seat is None else (seat,))

    def _actions(self, seat):
        return self._fresh().actions_of(self._seats(seat))

    def _page(self, seat):
        labels = {action.id: english(action.offer.label) for action in self._actions(seat)}
        return labels, LexborHTMLParser(live_page(self.match, self._seats(seat)).content())

    def _fresh(self):
        # A match caches its offers, and tests change its state.
        self.match = Match(self.match.game, self.match.position)
        return self.match


class _ByLabel(dict):
    """Asking for a label that the game can no longer write fails, so `not in` cannot go stale."""

    def __init__(self, game, actions):
        super().__init__(actions)
        self._game = game

    def __contains__(self, label):
        if super().__contains__(label):
            return True
        assert could_be_written(label, self._game), f"No wording gives {label!r}"
        return False


class _Scripted(Chance):
    def __init__(self, seed, counter, script):
        super().__init__(seed, counter)
        self._script = script

    def pick(self, what, options):
        assert self._script, f"The test did not expect a use of the {what}"
        fall = self._script.pop(0)
        assert fall in options
        self.counter += 1
        return options[options.index(fall)]
