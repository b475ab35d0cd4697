"""Two tables that differ only in a secret must send a seat, and a spectator, the very same things."""

import re
from collections import defaultdict
from contextlib import ExitStack
from importlib import import_module
from random import Random

import pytest
from msgspec.structs import replace

from dicehall.catalog import manifest, manifests
from dicehall.engine import Dice, Seat, SeededDice
from dicehall.testing.random_play import FixedSecrets
from tests.web.browsers import Browser, until
from tests.web.routes.test_api import bearer

SEED = 731_904_286_551
MOVES = 12


class Spy:
    """Seat 0 and a spectator, who between them try every door and write down what comes through it."""

    def __init__(self, client, game, **options):
        new = {"game": game, "seats": ["human", "human"], "options": {"seed": SEED, **options}}
        opened = client.post("/api/tables", json=new).json()
        self.client, self.id, self.got = client, opened["id"], defaultdict(list)
        self.seats = [Browser(client).follow(seat["url"]) for seat in opened["seats"]]
        self.eyes = {0: self.seats[0], None: Browser(client).follow(opened["watch_url"])}
        self.tokens = {0: opened["seats"][0]["token"], None: opened["watch_token"]}
        self.table, self.steps, self.calls = self.seats[0].table, {}, 0

    def __enter__(self):
        self.stack, self.sockets = ExitStack(), {}
        for seat, browser in self.eyes.items():
            self.sockets[seat] = self.stack.enter_context(browser.socket())
            self.listen()
        return self

    def __exit__(self, *error):
        self.stack.close()

    def note(self, door, seat, received):
        text = f"{received.status_code} {received.text}" if hasattr(received, "text") else str(received)
        self.got[door].append((seat, text.replace(self.id, "ID")))

    def hear(self, seat, wanted):
        until(self.sockets[seat], lambda message: self.note("socket", seat, message) or wanted(message))

    def listen(self):
        """To all that has been sent. A change of name is announced to everyone, so it marks the end."""
        for seat in self.sockets:
            if (step := self.table.position.counter(seat).step) != self.steps.get(seat):
                self.hear(seat, lambda message, step=step: message.get("step") == step)
                self.steps[seat] = step
        self.calls += 1
        self.seats[1].do("name", name=(name := f"Call {self.calls}!"))
        for seat in self.sockets:
            self.hear(seat, lambda message: name in str(message))

    def play(self, seat, move):
        self.seats[seat].move(move)
        self.listen()

    def take_back(self):
        self.note("undo", 0, self.seats[0].do("undo", step=self.steps[0]))
        self.listen()
        self.note("undo", 0, self.seats[1].do("vote", matter="takeback", by=0, yes=True))
        self.listen()

    def try_moves(self, moves):
        listed = {move.id for move in self.table.position.observe(0).moves}
        for move in (move for move in moves if not isinstance(move, str) or move not in listed):
            body = {"step": self.steps[0], "move": move}
            answer = self.client.post(
                f"/api/tables/{self.id}/moves", headers=bearer(self.tokens[0]), json=body
            )
            assert answer.status_code == 422
            self.note("refusal", 0, answer)
            self.sockets[0].send_json(body)
            self.hear(0, lambda message: "refused" in message)

    def look_around(self):
        for seat, browser in self.eyes.items():
            self.note("page", seat, browser.get(browser.page))
            self.note("front page", seat, browser.get("/"))
            self.note(
                "json", seat, self.client.get(f"/api/tables/{self.id}", headers=bearer(self.tokens[seat]))
            )
            self.note("log", seat, browser.get(f"{browser.page}/log?before={self.steps[seat] + 1}"))
            self.note("journal", seat, browser.get(f"{browser.page}/journal.md"))
            for part in ("", "?eyes=all", "/1?shown=0", f"/{self.steps[seat] // 2}", "/9999", "/1?eyes=1"):
                self.note("replay", seat, browser.get(f"{browser.page}/replay{part}"))
            self.note("file", seat, browser.do("export"))


def leaks(one, other):
    """The doors at which the two tables can be told apart."""
    assert one.table.position.state != other.table.position.state
    assert str(SEED) not in str(one.got)
    assert not any(text.startswith("5") for got in one.got.values() for _, text in got)
    return {door for door in one.got if one.got[door] != other.got[door]}


@pytest.fixture
def fixed_secrets(monkeypatch):
    """A twin has more to roll for in secret, which must not shift the rolls that both make."""
    roll, secrets = SeededDice.roll, FixedSecrets(1)
    monkeypatch.setattr(SeededDice, "roll", lambda dice, q: secrets.roll(q) if q.hidden else roll(dice, q))


def twins(id, random):
    """Two beginnings, and moves that are legal after both and show seat 0 none of the difference."""
    game, hooks = manifest(id).game, import_module(f"tests.games.{id}.conformance")
    start = game.set_up([Seat(), Seat()], {}, Dice(seed=1))
    if not game.cooperative:  # The secrets are then dealt or chosen, not written in the content.
        start.advance(dice := Dice(seed=1))
        for _ in range(40):
            start.play(seat := start.to_act()[0], random.choice(start.moves(seat)), dice)
    end, dice, line = start.clone(), Dice(seed=SEED), []
    end.advance(dice)
    first = end.clone()
    while len(line) < MOVES and end.outcome is None:
        line.append((seat := random.choice(end.to_act()), move := random.choice(end.moves(seat))))
        end.play(seat, move, dice)
    twin = hooks.disguise(first, end, 0, random)
    twin = replace(start, content=twin.content) if game.cooperative else twin
    trial, dice = twin.clone(), Dice(seed=SEED)
    trial.advance(dice)
    for seat, move in line:
        if end.outcome is not None or move not in trial.moves(seat):
            return twins(id, random)
        trial.play(seat, move, dice)
    return start, twin, line


@pytest.mark.usefixtures("fixed_secrets")
@pytest.mark.parametrize("id", manifests())
def test_what_is_still_unseen_changes_nothing_that_is_sent(client, monkeypatch, id):
    *starts, line = twins(id, Random(1))
    # Near misses, such as a room's next exit, are what would find a secret by trial and error.
    guesses = sorted({re.sub(r"\d+$", lambda n: str(int(n[0]) + 1), move.id) for _, move in line})[:8]
    spies = []
    for start in starts:
        monkeypatch.setattr(type(manifest(id).game), "set_up", lambda *_, start=start: start.clone())
        with Spy(client, id) as spy:
            for seat, move in line:
                spy.play(seat, move.id)
            spy.try_moves([*guesses, {"type": "peek"}])
            spy.look_around()
            before = spy.table.position
            spy.take_back()
            assert spy.table.position.checkpoint.state != before.checkpoint.state
            spy.note("page", 0, spy.seats[0].get(spy.seats[0].page))
        spies.append(spy)
    assert leaks(*spies) == set()


def duels_with_other_hands(client):
    """From the deal on. The second rival arranges the runes otherwise, and does more that nobody sees."""
    for sly in (False, True):
        with Spy(client, "duel") as spy:
            for on in (True, False) * sly:
                spy.seats[1].move({"type": "auto_pass", "on": on})
            hand = sorted(spy.table.position.observe(1).view.hand, reverse=sly)
            spy.play(1, {"type": "hand_out", "master": hand[:7], "first": hand[7:11], "second": hand[11:]})
            spy.try_moves([{"type": "hand_out", "master": ["fire"] * 7, "first": [], "second": []}])
            spy.play(0, spy.table.position.observe(0).moves[0].id)
            spy.look_around()
            spy.take_back()
        yield spy


def test_nor_does_what_a_rival_does_unseen(client):
    assert leaks(*duels_with_other_hands(client)) == set()


def test_a_leak_would_be_caught(client, monkeypatch):
    duel = manifest("duel").game.state_type
    view = duel.view
    monkeypatch.setattr(duel, "view", lambda state, seat: view(state, 1 if seat is None else seat))
    assert leaks(*duels_with_other_hands(client)) >= {"socket", "json", "replay"}


@pytest.mark.parametrize(("id", "wish"), [("delve", {}), ("duel", {}), ("saga", {"size": 32})])
def test_the_seed_of_generated_content_is_never_sent(client, id, wish):
    with Spy(client, id, generate={"seed": SEED + 1, **wish}) as spy:
        spy.look_around()
    assert str(SEED)[:-1] not in str(spy.got)
