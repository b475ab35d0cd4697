import pytest
from jinja2 import DictLoader, Environment, StrictUndefined, UndefinedError

from dicehall.display.render_cache import RenderCache, joined

TEMPLATES = {
    "small": "{% macro bold(text) %}<b>{{ noted(text) }}</b>{% endmacro %}",
    "large": "{% macro line(text) %}<p>{{ macros.bold(text) }}</p>{% endmacro %}"
    "{% macro prying() %}{{ view }}{% endmacro %}",
}
JINJA = Environment(loader=DictLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined)


def test_a_part_is_drawn_once_for_each_set_of_arguments():
    drawn = []
    macros = RenderCache(JINJA, TEMPLATES, noted=lambda text: drawn.append(text) or text)
    parts = [macros.line("<i>"), macros.bold("<i>"), macros.bold(1), macros.bold(True), macros.bold(1)]
    assert joined(parts) == "<p><b>&lt;i&gt;</b></p><b>&lt;i&gt;</b><b>1</b><b>True</b><b>1</b>"
    assert drawn == ["<i>", 1, True]


def test_a_part_cannot_see_the_page_that_asks_for_it():
    with pytest.raises(UndefinedError, match="view"):
        JINJA.from_string("{{ macros.prying() }}").render(
            macros=RenderCache(JINJA, TEMPLATES), view="a secret"
        )
