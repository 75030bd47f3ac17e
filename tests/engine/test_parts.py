from msgspec import Struct
from msgspec.structs import replace

from app.engine.drawing import Region
from app.engine.parts import draw_part, part, part_for_each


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


def test_a_drawing_holds_until_a_field_that_it_read_changes():
    drawing = draw_part(SKY, VIEW, None)
    assert drawing.regions == [Region("sky", "sky", "sun")]
    assert drawing.holds_for(replace(VIEW, day=4, moon="full"), None)
    assert not drawing.holds_for(replace(VIEW, night=True), None)


def test_what_a_drawing_depends_on_follows_the_branch_that_it_took():
    night = replace(VIEW, night=True)
    assert not draw_part(SKY, night, None).holds_for(replace(night, moon="full"), None)


def test_a_drawing_of_one_subject_outlasts_a_change_to_another():
    drawing = draw_part(WAGES, VIEW, 1)
    assert drawing.holds_for(replace(VIEW, purses=[1, 9]), 1)
    assert not drawing.holds_for(VIEW, 2)
    assert not drawing.holds_for(replace(VIEW, day=4), 1)


def test_a_part_is_drawn_once_for_each_of_its_subjects():
    assert [region.shows for region in WAGES.regions(VIEW)] == [4, 5]


def test_a_drawing_that_reads_nothing_always_holds():
    drawing = draw_part(part(lambda view: [Region("sign", "sign", "Inn")]), VIEW, None)
    assert drawing.holds_for(View([], day=0), None)
