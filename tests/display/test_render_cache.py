import pytest
from jinja2 import DictLoader, Environment, StrictUndefined, UndefinedError

from dicehall.display.render_cache import RenderCache, joined

TEMPLATES = {
    "small": "{% macro bold(text) %}<b>{{ noted(text) }}</b>{% endmacro %}",
    "large": "{% macro line(text) %}<p>{{ kit.bold(text) }}</p>{% endmacro %}"
    "{% macro prying() %}{{ view }}{% endmacro %}",
}
JINJA = Environment(loader=DictLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined)


def test_a_part_is_drawn_once_for_each_set_of_arguments():
    drawn = []
    kit = RenderCache(JINJA, TEMPLATES, noted=lambda text: drawn.append(text) or text)
    parts = [kit.line("<i>"), kit.bold("<i>"), kit.bold(1), kit.bold(True), kit.bold(1)]
    assert joined(parts) == "<p><b>&lt;i&gt;</b></p><b>&lt;i&gt;</b><b>1</b><b>True</b><b>1</b>"
    assert drawn == ["<i>", 1, True]


def test_a_part_cannot_see_the_page_that_asks_for_it():
    with pytest.raises(UndefinedError, match="view"):
        JINJA.from_string("{{ kit.prying() }}").render(kit=RenderCache(JINJA, TEMPLATES), view="a secret")
