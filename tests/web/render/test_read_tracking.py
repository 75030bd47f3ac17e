from msgspec import Struct
from msgspec.structs import replace

from app.engine.drawing import Region
from app.engine.parts import Part, part, part_for_each
from app.web.render.read_tracking import TrackedPart


class View(Struct):
    purses: list[int]
    day: int
    night: bool = False
    moon: str = "new"

    @property
    def sky(self):
        return self.moon if self.night else "sun"

    def wage(self, purse):
        return purse + self.day


VIEW = View([1, 2], day=3)
SKY = part(lambda view: [Region("sky", "sky", view.sky)])
WAGES = part_for_each(
    lambda view: view.purses, lambda view, purse: [Region("wage", "wage", view.wage(purse))]
)


def runs_for(drawn, *views):
    """The subjects that the part was run for at each view, and what it shows in the end."""
    runs = []

    def draw(view, subject):
        runs[-1].append(subject)
        return drawn.draw(view, subject)

    tracked = TrackedPart(Part(draw, drawn.subjects))
    for view in views:
        runs.append([])
        tracked.update(view)
    return runs, [region.shows for region in tracked.regions]


def test_a_part_runs_again_only_when_a_field_that_it_read_changes():
    views = VIEW, replace(VIEW, day=4, moon="full"), replace(VIEW, night=True)
    assert runs_for(SKY, *views) == ([[None], [], [None]], ["new"])


def test_what_a_part_depends_on_follows_the_branch_that_it_took():
    night = replace(VIEW, night=True)
    assert runs_for(SKY, VIEW, night, replace(night, moon="full")) == ([[None]] * 3, ["full"])


def test_a_change_to_one_subject_leaves_the_others():
    views = VIEW, replace(VIEW, purses=[1, 9]), View([1, 9], day=4)
    assert runs_for(WAGES, *views) == ([[1, 2], [9], [1, 9]], [5, 13])


def test_a_part_that_reads_nothing_runs_once():
    sign = part(lambda view: [Region("sign", "sign", "Inn")])
    assert runs_for(sign, VIEW, View([], day=0)) == ([[None], []], ["Inn"])


def test_untracked_a_part_is_drawn_once_for_each_of_its_subjects():
    assert [region.shows for region in WAGES.regions(VIEW)] == [4, 5]
