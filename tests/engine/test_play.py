import pytest

from app.engine.chance import Chance
from app.engine.play import Play
from app.engine.steps import Continuation, Decision, Step


class Rest(Decision[list], frozen=True):
    pass


class Note(Step[list], frozen=True):
    word: str

    def run(self, play):
        play.state.append(self.word)


class Fight(Step[list], frozen=True):
    def run(self, play):
        play.then(Note("first round"), Win(), Note("second round"))


class Win(Step[list], frozen=True):
    def run(self, play):
        play.finish("won")


class AfterFight(Continuation[list, str], frozen=True):
    def resume(self, play, result):
        play.state.append(result)


class Counterspell(Step[list], frozen=True):
    def run(self, play):
        play.cancel(Fight)


class Die(Step[list], frozen=True):
    def run(self, play):
        play.unwind_to(Rest)


class Spin(Step[list], frozen=True):
    def run(self, play):
        play.then(self)


@pytest.fixture
def play():
    return Play([], [Rest()], Chance("seed", 0))


def test_steps_run_in_the_order_given_until_a_decision(play):
    play.then(Note("b"), Note("c"), Rest(), Note("d"))
    play.run(Note("a"))
    assert play.state == ["a", "b", "c"]


def test_a_callee_finishes_early_and_hands_over_its_result(play):
    play.call(Fight(), then=AfterFight())
    play.run(Note("start"))
    assert play.state == ["start", "first round", "won"]


def test_a_callee_that_never_finishes_is_a_fault(play):
    play.call(Note("forgot"), then=AfterFight())
    with pytest.raises(RuntimeError, match="never called finish"):
        play.run(Note("start"))


def test_cancelling_removes_one_step_and_keeps_the_rest(play):
    play.then(Note("before"), Fight(), Note("after"))
    play.run(Counterspell())
    assert play.state == ["before", "after"]


def test_unwinding_drops_all_above_the_marked_step(play):
    play.then(Note("never"), Fight())
    play.run(Die())
    assert play.state == []


def test_steps_that_never_reach_a_decision_are_a_fault(play):
    with pytest.raises(RuntimeError, match="never come to a decision"):
        play.run(Spin())


def test_rolling_and_drawing_reveal_but_shuffling_does_not(play):
    assert sorted(play.shuffled("deck", range(9))) == list(range(9))
    assert not play.revealing
    pile = [1, 2, 3]
    assert play.draw("pile", pile) not in pile
    assert play.revealing
