"""All that a person reads in a game or on a page."""

from collections import defaultdict
from html.parser import HTMLParser
from importlib import import_module
from random import Random

from dicehall.engine import Dice
from tests.web.browsers import drawn

_READ = {"title", "alt", "aria-label", "aria-description", "placeholder", "label"}
_UNREAD = {"script", "style", "code", "kbd", "pre", "textarea"}


class Reader(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.texts, self.links, self._skipping = [], [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag in _UNREAD or ("lang" in given and tag != "html") or given.get("translate") == "no":
            self._skipping = self._skipping or tag
        if not self._skipping:
            self.texts += [given[name] for name in _READ if given.get(name)]
        if tag == "a" and "download" not in given:
            self.links.append(given.get("href", ""))

    def handle_endtag(self, tag):
        if tag == self._skipping:
            self._skipping = None

    def handle_data(self, data):
        if not self._skipping:
            self.texts.append(data.strip())


def read_a_game(parts, language, seed, steps):
    """Random play that tries each kind of move alike, with a GM on odd seeds if the game has one."""
    hooks, random, dice = import_module(f"tests.games.{parts.id}.conformance"), Random(seed), Dice(seed=seed)
    options = getattr(hooks, "mastered", hooks.options) if seed % 2 else hooks.options
    # Content that a test wrote is in English alone, as a user's would be.
    chosen = {
        key: value for key, value in options(random).items() if key != "content" or isinstance(value, str)
    }
    presenter = parts.present(language)
    state = parts.game.new(dice, **presenter.local_options() | chosen)
    drawn, events = set(), []
    for _ in range(steps):
        seat = random.choice([seat for seat in range(state.seats) if state.moves(seat)] or [0])
        view, kinds = state.view(seat), defaultdict(list)
        for move in state.moves(seat):
            kinds[move.tag].append(move)
        yield from (presenter.label(view, moves[0]) for moves in kinds.values())
        for beat in (presenter.line(view, event) for event in events if event.seen_by(seat)):
            yield from (beat.text, beat.heading, beat.aside)
        # Pages are slow to draw, so only a position that offers something new gets one.
        if not kinds or not drawn >= kinds.keys():
            drawn |= kinds.keys()
            yield from presenter.summary(view)[:2]
            yield from (text for heading, lines in presenter.in_words(view) for text in (heading, *lines))
            yield from Reader("".join(presenter.regions(view, state.moves(seat), "/table").values())).texts
        if state.outcome is not None:
            break
        events = state.play(seat, random.choice(random.choice(list(kinds.values()))), dice)
    if state.gm is not None:
        yield from Reader(presenter.book(state.view(state.gm))).texts


def read_the_hall(client, games):
    """By page. Follows each kind of link from the front page, once a table of each game is open."""
    for game in games:
        client.post(f"/games/{game}/play")
    waiting, seen = ["/"], {"/"}
    while waiting:
        answer = client.get(path := waiting.pop(), headers={"accept": "text/html"})
        if answer.headers["content-type"].startswith("text/html"):
            page = Reader(drawn(client, answer))
            yield path, page.texts
            for link in page.links:
                kind = link.partition("#")[0].partition("?")[0]
                if link.startswith("/") and kind not in seen:
                    seen.add(kind)
                    waiting.append(link)
