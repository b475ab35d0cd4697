"""A few moves of each game in Firefox and WebKit. Each test leaves a screenshot in its temporary folder."""

import json
from contextlib import ExitStack

import pytest

from tests.browser.engines.drivers import Firefox, WebKit, until

_SETTLED = "document.querySelector('#table[aria-busy=false]') !== null"
_SPOT = """(() => {
  const element = document.querySelector(%s);
  element?.scrollIntoView({ block: "nearest" });
  const box = element?.getBoundingClientRect();
  if (!box?.width || element.disabled) return null;
  const spot = [box.left + box.width / 2, box.top + box.height / 2].map(Math.round);
  return element.contains(document.elementFromPoint(...spot)) ? spot : null;
})()"""


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def running(request, tmp_path_factory):
    with ExitStack() as stack:
        yield request.param(stack, tmp_path_factory.mktemp(request.param.__name__))


@pytest.fixture
def engine(running, server, tmp_path):
    earlier = len(running.errors())
    running.goto(server.url)
    yield running
    running.screenshot(tmp_path / "last.png")
    assert running.errors()[earlier:] == []


def spot(engine, selector):
    """Its middle, once nothing covers it."""
    return until(lambda: engine.evaluate(_SPOT % json.dumps(selector)), selector)


def click(engine, selector):
    engine.click(*spot(engine, selector))


def read(engine, selector, what):
    return engine.evaluate(f"document.querySelector({json.dumps(selector)})?.{what}")


def style(engine, selector, name):
    return engine.evaluate(f"getComputedStyle(document.querySelector('{selector}')).{name}")


def follow_guide(engine):
    def progress():
        return read(engine, "#guide", "innerHTML"), read(engine, "#log", "textContent")

    before = progress()
    click(engine, "#guide-move")
    until(lambda: progress() != before and engine.evaluate(_SETTLED), "the move to be played")


@pytest.mark.parametrize(("game", "moves"), [("delve", 3), ("duel", 10), ("saga", 4)])
def test_the_first_moves_of_each_game_are_played(engine, game, moves):
    click(engine, f"form[action$='/{game}/learn'] button")
    spot(engine, "#guide-move")
    until(lambda: engine.evaluate(_SETTLED), "the table")
    opening = read(engine, "#log", "textContent")
    for _ in range(moves):
        follow_guide(engine)
    assert len(read(engine, "#log", "textContent")) > len(opening)
    assert style(engine, ".stage", "color") == "rgb(241, 230, 207)"
    click(engine, "#open-settings")
    spot(engine, "#settings [name=theme]")
    engine.escape()


def test_an_error_in_a_page_is_noticed(engine):
    engine.evaluate("void setTimeout(() => missing())")
    until(engine.errors, "the error").clear()


def test_settings_open_change_the_theme_and_close(engine):
    def is_open():
        return read(engine, "#settings", "offsetHeight") > 0

    assert not is_open()
    click(engine, "#open-settings")
    for theme, panel in (("dark", "rgb(36, 28, 21)"), ("light", "rgb(251, 246, 233)")):
        click(engine, f"[name=theme][value={theme}]")
        until(lambda panel=panel: style(engine, "#settings", "backgroundColor") == panel, theme)
    for close in (engine.escape, lambda: engine.click(5, 400), lambda: click(engine, "#open-settings")):
        until(is_open, "the settings")
        close()
        until(lambda: not is_open(), "the settings to close")
        click(engine, "#open-settings")
    if isinstance(engine, WebKit):
        assert read(engine, "#settings", "hasAttribute('data-popover-open')")
