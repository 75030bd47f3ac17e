from enum import StrEnum
from pathlib import PurePosixPath

import pytest
from markupsafe import Markup

from app.text.languages import ENGLISH
from app.text.messages import Verbatim, all_of, say
from app.web.render.templating import environment

TAG, ESCAPED = '<i a="b">', "&lt;i a=&#34;b&#34;&gt;"
WAYS_TO_WRITE = (
    "{{ value }}",
    "{% macro inner(x) %}{{ x }}{% endmacro %}{{ inner(value) }}",
    "{% macro outer() %}{{ caller() }}{% endmacro %}{% call outer() %}{{ value }}{% endcall %}",
    "{% set kept %}{{ value }}{% endset %}{{ kept }}",
    "{% for each in [value] %}{{ loop.cycle(each) }}{% endfor %}",
)


@pytest.mark.parametrize("source", WAYS_TO_WRITE)
def test_whatever_is_not_markup_is_escaped_once(source):
    template = environment(ENGLISH).from_string(source)
    texts = Verbatim(TAG), say("{name}", name=Verbatim(TAG)), all_of([Verbatim(TAG)])
    for value in (TAG, StrEnum("Kind", {"tag": TAG}).tag, PurePosixPath(TAG), *texts):
        assert template.render(value=value) == ESCAPED
    assert template.render(value=Markup(TAG)) == TAG
    assert template.render(value=7) == "7"
