"""A random evening at a real table, through the routes and sockets that browsers use.

A new feature joins in as a method marked `@step`. A game gives its options in its `conformance.py`.
"""

import asyncio
import json
import logging
import re
from collections import Counter
from contextlib import AsyncExitStack
from html import unescape
from importlib import import_module
from logging.handlers import BufferingHandler
from random import Random
from unittest.mock import patch
from urllib.parse import urlencode

import msgspec

from dicehall.bots import Turn
from dicehall.bots.review import review
from dicehall.catalog import manifest
from dicehall.engine.pictures import mentioned_in
from dicehall.i18n.languages import languages
from dicehall.tables.bots import scheduler
from dicehall.tables.continuity.retry import decisions
from dicehall.tables.limits import Limits
from dicehall.tables.storage.pictures import Holder
from dicehall.web.app import create_app
from tests.evenings import workshop
from tests.files.pictures import plain
from tests.games.random_gm import forms_of, random_command, random_subject, wants_a_link
from tests.games.saga.formats.test_character_file import WREN
from tests.web.pages import Visitor, until
from tests.web.routes.test_paper_sheet import SHEET

STEPS, LENGTH = {}, 60
_UNHURRIED = Limits(requests=10**6, messages=10**6)
_COMPOSERS = re.compile(r'id="handout"')
"""Where a script makes the move from what is picked."""
_NOT_LET_IN = ("not-now", "answer-first", "party-size", "die-awaited", "character-needs-a-seat")
_PARTINGS = ("go_apart", "part")
_ROSTER = ("mark_absent", "welcome_back", "add_player", "retire_player", "hand_over")


def step(weight):
    """It returns whether it could do anything."""

    def add(method):
        STEPS[method] = weight
        return method

    return add


class Thoughts:
    """In place of the bots' processes. A bot answers only when the evening lets it, so a seed repeats."""

    def __init__(self):
        self.waiting = []

    @property
    def pending(self):
        """The oldest, which may be from a table that has been left."""
        return self.waiting[0] if self.waiting else None

    async def solve(self, problem):
        self.waiting.append(thought := asyncio.get_running_loop().create_future())
        try:
            await thought
        finally:
            self.waiting.remove(thought)
        return problem.turn.put_to(problem.bot(problem.seed))

    def close(self):
        pass


class Evening:
    def __init__(self, game, seed, folder):
        self.parts, self.seed, self.folder, self.random = manifest(game), seed, folder, Random(seed)
        self.done, self.pages, self.errors = Counter(), {}, BufferingHandler(10**6)
        self.errors.setLevel(logging.WARNING)
        self.notes, self.told_in_old_words = {}, set()

    async def run(self, steps):
        """Returns how often each kind of step did something."""
        trail, log = [], logging.getLogger("dicehall")
        log.addHandler(self.errors)
        try:
            with patch.multiple(scheduler, BotPool=Thoughts, STAND_IN_PAUSE=0):
                await self.open_hall()
                await self.set_up()
                while len(trail) < steps:
                    await self.check()
                    trail.append(await self.take_a_step())
                    await self.settle()
                await self.check()
        except Exception as error:
            error.add_note(f"Evening {self.seed} of {self.parts.id}, after: {' '.join(trail)}")
            raise
        finally:
            await self.close_hall()
            log.removeHandler(self.errors)
        return self.done + Counter(trail)

    async def take_a_step(self):
        """The story is told in today's names. If the GM changes one, an open page keeps the lines it has."""
        content, shown = self.state.content, {line for page in self.pages.values() for line in page.lines}
        while not await (chosen := self.random.choices(list(STEPS), list(STEPS.values()))[0])(self):
            pass
        if self.state.content != content:
            self.told_in_old_words |= shown
        return chosen.__name__

    # The hall and its people.

    async def open_hall(self):
        self.app, self.lifetime = create_app(self.folder, limits=_UNHURRIED), AsyncExitStack()
        self.hall = self.app.state.hall
        await self.lifetime.enter_async_context(self.app.router.lifespan_context(self.app))

    async def close_hall(self):
        async with self.lifetime:
            await self.close_pages()

    async def close_pages(self):
        while self.pages:
            await self.pages.popitem()[1].close()

    async def set_up(self):
        hooks, random = import_module(f"tests.games.{self.parts.id}.conformance"), self.random
        mastered = "gm" in self.parts.game.roles and random.random() < 0.6
        options = (hooks.mastered if mastered else hooks.options)(random)
        seats = options.pop("seats", None) or ["human", random.choice(["human", "human", "bot:normal"])]
        if all(seat.startswith("bot:") for seat in seats):
            seats[0] = "human"
        self.table, keys, _ = await self.hall.open_table(self.parts.id, seats, options | {"seed": self.seed})
        self.operator, self.one_screen = self.visitor(), self.seed % 3 == 0
        await self.operator.get(f"/host/{self.hall.host_key}")
        self.browsers = {None: self.operator}
        for seat, key in keys.items():
            hosts = seat == self.table.meta.host
            self.browsers[seat] = self.operator if hosts or self.one_screen else self.visitor()
            await self.browsers[seat].get(f"/join/{key}")
            await self.do(seat, "own-dice", yes=random.random() < 0.5)
        self.done["one_screen"] += self.one_screen and len(keys) > 1
        await self.settle()

    def visitor(self):
        return Visitor(self.app, self.random.choice(sorted(languages())))

    @property
    def state(self):
        return self.table.position.state

    @property
    def thoughts(self):
        return self.hall._bots._pool

    def present(self):
        return [n for n in self.table.people if n in self.browsers and self.state.attendance(n) == "here"]

    def players(self):
        return [seat for seat in self.present() if seat not in self.table.bots]

    def waits(self, *kinds):
        return [wait for wait in self.table.waiting.waits() if wait.what in kinds]

    async def page(self, seat):
        if seat not in self.pages:
            self.pages[seat] = await self.browsers[seat].open(self.table, seat)
        return self.pages[seat]

    async def do(self, place, action, /, *may_refuse, **body):
        answer = await self.browsers[place].do(
            self.table, "watch" if place is None else place, action, **body
        )
        assert answer.is_success or answer.json()["error"] in may_refuse, (action, answer.text)
        return answer.is_success and answer

    async def press(self, seat, html, action, *may_refuse):
        """One of the buttons in that markup which post to this action."""
        bodies = re.findall(rf"""data-post="[^"]*/{action}" data-body='([^']*)'""", html)
        return bodies and await self.do(seat, action, *may_refuse, **json.loads(self.random.choice(bodies)))

    async def settle(self):
        await until(lambda: self.hall._bots.work == sum(not each.done() for each in self.thoughts.waiting))
        for page in self.pages.values():
            await page.caught_up()

    async def let_bots_finish(self):
        """So that no thought is left from a table that is over or gone."""
        while self.thoughts.pending:
            self.thoughts.pending.set_result(None)
            await self.settle()

    # What must hold after every step.

    async def check(self):
        assert not self.errors.buffer, [self.errors.format(record) for record in self.errors.buffer]
        self.check_stored()
        await self.seat_newcomers()
        for seat, page in self.pages.items():
            assert page.around["called"] == self.table.waiting.calls(seat)
        if self.state.outcome is None:
            waits = self.waits("move", "die", "ruling")
            assert waits, "the table waits for nobody"
            if any(wait.bot for wait in waits):
                assert self.thoughts.pending, "a bot is waited for, and none is thinking"
        for wait in self.waits("move", "die", "ruling", "vote"):
            if not wait.bot and (wait.what != "vote" or wait.seat in self.present()):
                await self.check_control(wait)

    def check_stored(self):
        stored, position = self.hall.read(self.table.setup.id)
        assert (stored.checkpoint, stored.meta) == (self.table.position.checkpoint, self.table.meta)
        for seat in (*range(self.state.seats), None):
            assert position.observe(seat) == self.table.position.observe(seat)

    async def check_control(self, wait):
        assert wait.seat in self.present(), f"{wait} is for someone who is away"
        html = (await self.page(wait.seat)).html
        if wait.what in ("die", "vote"):
            assert f'/{"roll" if wait.what == "die" else "vote"}"' in html, f"{wait} has no button"
        else:
            shown = {unescape(id) for id in re.findall(r'data-move="([^"]*)"', html)}
            listed = {move.id for move in self.state.moves(wait.seat)}
            assert shown & listed or _COMPOSERS.search(html), (
                f"{wait} has no button for any of {sorted(listed)}"
            )
            assert shown <= listed, f"{wait} has buttons that would be refused: {shown - listed}"

    async def seat_newcomers(self):
        for seat in self.table.people:
            if self.table.meta.occupants[seat].free:
                self.browsers[seat] = newcomer = self.visitor()
                link = await self.do(self.table.meta.host, "link", kind="invite")
                await newcomer.get(re.search(r"/join/[\w-]+", link.text)[0])
                sat = await newcomer.do(self.table, "watch", "sit", seat=seat, name=f"Гость {seat}")
                assert sat.is_success, sat.text
                await self.settle()

    # The steps.

    @step(30)
    async def move(self):
        """By a bot's taste as often as not, so that the game gets somewhere."""
        if not (movers := [seat for seat in self.players() if self.state.moves(seat)]):
            return False
        waited = [seat for seat in movers if seat in self.state.to_act()]
        seat = self.random.choice(waited if waited and self.random.random() < 0.8 else movers)
        view, moves, waited_for = self.table.position.observe(seat)
        move = self.random.choice(moves)
        if waited_for and seat != self.state.gm and self.random.random() < 0.6:
            move = Turn(seat, view, moves, True).put_to(self.parts.bot("normal")(self.random.randrange(99)))
        refusal = await (await self.page(seat)).play(move.id if move in moves else msgspec.to_builtins(move))
        assert refusal is None, (move, refusal)
        return True

    @step(10)
    async def use_a_knack(self):
        offered = ((seat, move) for seat in self.players() for move in self.state.moves(seat))
        if not (knacks := [(seat, move) for seat, move in offered if move.tag == "use_knack"]):
            return False
        seat, move = self.random.choice(knacks)
        assert await (await self.page(seat)).play(move.id) is None
        return True

    @step(30)
    async def bots_move(self):
        if not self.thoughts.pending:
            return False
        for _ in range(self.random.choice([1, 2, 8])):
            if self.thoughts.pending:
                self.thoughts.pending.set_result(None)
                await self.settle()
        return True

    @step(30)
    async def type_a_die(self):
        for wait in self.waits("die"):
            return await self.press(wait.seat, (await self.page(wait.seat)).html, "roll")
        return False

    @step(2)
    async def switch_own_dice(self):
        return await self.do(self.random.choice(self.present()), "own-dice", yes=self.random.random() < 0.6)

    @step(4)
    async def stand_in(self):
        """Mostly for someone who is waited for."""
        owing = [wait.seat for wait in self.waits("die", "vote") if wait.seat in self.table.people]
        seat, occupants = self.random.choice(owing or self.table.people), self.table.meta.occupants
        refusals = "last-person", "gm-has-no-stand-in"
        return await self.do(
            self.table.meta.host, "stand-in", *refusals, seat=seat, yes=not occupants[seat].stand_in
        )

    @step(3)
    async def split(self):
        ways = [(n, move) for n in self.players() for move in self.state.moves(n) if move.tag in _PARTINGS]
        if ways:
            seat, move = self.random.choice(ways)
            assert await (await self.page(seat)).play(move.id) is None
        return bool(ways)

    @step(2)
    async def press_a_command(self):
        """Such as a switch, or giving up."""
        page = await self.page(self.random.choice(self.present()))
        commands = [json.loads(each) for each in re.findall(r"data-command='([^']*)'", page.html)]
        commands = [each for each in commands if self.random.random() < 0.1 or not _ends_it(each)]
        return commands and await page.play(self.random.choice(commands)) is None

    @step(8)
    async def gm_command(self):
        if self.state.gm is None:
            return False
        page = await self.page(self.state.gm)
        if await page.play(command := random_command(page.regions, self.random)):
            return False
        if command["type"] == "hide_room":  # The story then withholds its name, which open pages have shown.
            await self.close_pages()
        return True

    @step(10)
    async def gm_clicks_a_thing(self):
        if (gm := self.state.gm) is None:
            return False
        page, address = await self.page(gm), f"/tables/{self.table.setup.id}/{gm}/card"
        card = page.html
        while subject := random_subject(self.random, card):
            card = (await self.browsers[gm].get(f"{address}?{urlencode({'of': subject})}")).text
            if not wants_a_link(card, self.random):
                forms = forms_of(card)
                return forms and await page.play(random_command(page.regions, self.random, forms)) is None
        return False

    @step(15)
    async def change_roster(self):
        if self.state.gm is None or self.state.outcome is not None:
            return False
        page = await self.page(self.state.gm)
        forms = [form for form in forms_of(page.regions["palette"]) if form[0]["type"] in _ROSTER]
        forms += [form for form in forms if form[0]["type"] == "mark_absent"] * 3
        if not forms or await page.play(command := random_command(page.regions, self.random, forms)):
            return False
        self.done[command.get("how", command["type"])] += 1
        return True

    @step(10)
    async def exchange_many(self):
        """Where a page has a dialog for passing several things on at once."""
        page = await self.page(self.random.choice(self.present()))
        things = re.findall(r'data-thing="(\w+)" data-holder="(\d+)" data-takers="(\d+)', page.html)
        gifts = [{"piece": int(giver), "taker": int(taker), "thing": thing} for thing, giver, taker in things]
        chosen = self.random.sample(gifts, min(3, len(gifts)))
        return chosen and await page.play({"type": "exchange", "gifts": chosen}) is None

    @step(6)
    async def bring_a_picture(self):
        """To whichever of the page's controls take one."""
        page = await self.page(seat := self.random.choice(self.present()))
        if self.state.outcome is not None or not (uses := _picture_commands(page.html, self.random)):
            return False
        data = plain(tuple(self.random.randbytes(3)))
        answer = await self.browsers[seat].request(
            "POST", f"/tables/{self.table.setup.id}/{seat}/pictures", content=data
        )
        command = self.random.choice(uses)
        command["portrait" if "hero" in command else "picture"] = answer.json()["picture"]
        return await page.play(command) is None

    @step(3)
    async def look_at_pictures(self):
        """All that a page shows is served, and to a browser with one player's seat nothing more."""
        held = self.hall.store.pictures.held_by(Holder("table", self.table.setup.id))
        if not held:
            return False
        page, browser = await self.page(seat := self.random.choice(self.present())), self.browsers[seat]
        for address in set(re.findall(r'(?:src|href)="(/pictures/[^"]*)"', page.html)):
            assert (await browser.get(address)).is_success, address
        if browser is not self.operator and seat != self.state.gm:
            own = self.hall.store.pictures.held_by(Holder.seat(self.table.setup.id, seat))
            views = [self.table.position.observe(each).view for each in (seat, None)]
            for id in held - own - mentioned_in(views):
                assert (await browser.get(f"/pictures/{id}")).status_code == 404
        return True

    @step(4)
    async def undo(self):
        page = await self.page(seat := self.random.choice(self.present()))
        if not page.around["undo"]:
            return False
        if seat != self.state.gm:
            return await self.do(seat, "undo", step=page.step)
        points = await self.do(seat, "undo", "nothing-to-take-back", step=page.step)
        self.done["gm_undo"] += bool(points)
        return points and await self.press(seat, "".join(points.text.split("<li>")[:5]), "undo-from")

    @step(1)
    async def ask_for_a_copy(self):
        return await self.do(self.random.choice(self.present()), "ask-export")

    @step(15)
    async def vote(self):
        for wait in self.waits("vote"):
            if wait.seat in self.present():
                return await self.press(wait.seat, (await self.page(wait.seat)).html, "vote")
        return False

    @step(2)
    async def come_or_go(self):
        """A spectator too."""
        seat = self.random.choice([None, *self.present()])
        await (self.pages.pop(seat).close() if seat in self.pages else self.page(seat))
        return True

    @step(4)
    async def reload(self):
        if not self.pages:
            return False
        patched = self.pages.pop(seat := self.random.choice(list(self.pages)))
        await patched.close()
        fresh = await self.page(seat)
        assert _filled(fresh.regions) == _filled(patched.regions)
        assert fresh.around == patched.around
        assert len(fresh.lines) <= len(patched.lines) or len(patched.lines) >= 60
        for now, then in zip(reversed(fresh.lines), reversed(patched.lines), strict=False):
            assert now == then or then in self.told_in_old_words or _names_a_hidden_room(then), (now, then)
        return True

    @step(1)
    async def end_the_evening(self):
        await self.do(self.table.meta.host, "evening", words="Do widzenia")
        return await self.do(self.random.choice(self.present()), "recap")

    @step(1)
    async def put_away(self):
        """From the front page, which then lacks the table, while the full list has it."""
        browser, id = self.browsers[seat := self.random.choice(self.present())], self.table.setup.id
        await browser.request("POST", f"/tables/{id}/{seat}/put-away", data={"yes": True})
        assert [id in (await browser.get(address)).text for address in ("/", "/tables")] == [False, True]
        return True

    @step(1)
    async def leave_and_return(self):
        """By the seat's own link. The operator stays, being the spectator too."""
        if not (guests := [seat for seat in self.present() if self.browsers[seat] is not self.operator]):
            return False
        link = await self.do(seat := self.random.choice(guests), "link", kind="own")
        if seat in self.pages:
            await self.pages.pop(seat).close()
        await self.do(seat, "forget")
        assert self.table.chat[-1][:2] == ("left", seat)
        await self.browsers[seat].get(re.search(r"/join/[\w-]+", link.text)[0])
        return True

    @step(20)
    async def rematch(self):
        if self.state.outcome is None:
            return False
        was = self.table
        await self.close_pages()
        await self.let_bots_finish()
        await self.browsers[was.meta.host].request("POST", f"/tables/{was.setup.id}/{was.meta.host}/again")
        followed = await self.do(None, "follow")
        self.table = await self.hall.table(followed.json()["address"].split("/")[2])
        for seat in self.table.people:
            assert self.table.meta.occupants[seat].own_dice == was.meta.occupants[seat].own_dice
        return True

    @step(1)
    async def look_back(self):
        """Any choice can be weighed, but a page is told nothing before the end."""
        if not (self.parts.judge and (players := [n for n in self.present() if n != self.state.gm])):
            return False
        browser = self.browsers[seat := self.random.choice(players)]
        page = await browser.get(f"/tables/{self.table.setup.id}/{seat}/review")
        assert page.is_success == (self.state.outcome is not None), page.text
        review(self.parts.judging(), seat, list(decisions(self.table, seat)), seconds=0.2)
        assert (await browser.get("/records")).is_success
        return True

    @step(1)
    async def go_back_to_camp(self):
        """The party gives up if it must, and sets out again as the page suggests."""
        was, seat = self.table, self.table.meta.host
        if not self.parts.campaign or was.meta.rematch_id or was.bots.keys() & set(was.people):
            return False
        for leader in self.players() if self.random.random() < 0.3 else ():
            if self.state.outcome is None:
                await (await self.page(leader)).play({"type": "give_up"})
        if self.state.outcome is None:
            return False
        while self.thoughts.pending:
            self.thoughts.pending.set_result(None)
            await self.settle()
        address, browser = f"/tables/{was.setup.id}/{seat}/campaign", self.browsers[seat]
        form = (await browser.get(address)).text
        fields = {"dungeon": [re.search(r'name="dungeon" value="([^"]*)" checked', form)[1]]}
        for name, options in re.findall(r'<select[^>]* name="([^"]*)"(.*?)</select>', form, re.DOTALL):
            fields.setdefault(name, []).extend(re.findall(r'value="([^"]*)" selected', options))
        await self.close_pages()
        answer = await browser.request("POST", address, data=fields)
        assert answer.status_code == 303, re.findall(r'id="problems".*', answer.text)
        followed = await self.do(None, "follow")
        self.table = await self.hall.table(followed.json()["address"].split("/")[2])
        assert (self.table.setup.seats, self.state.outcome) == (was.setup.seats, None)
        return True

    @step(2)
    async def bring_a_character(self):
        players = [seat for seat in self.present() if seat != self.state.gm]
        if not (self.parts.continuity and players) or self.state.outcome is not None:
            return False
        seat, files = self.random.choice(players), {"file": ("wren.yaml", WREN.encode())}
        address = f"/tables/{self.table.setup.id}/{seat}/characters"
        for number in range(len(self.state.characters(seat))):
            assert (await self.browsers[seat].get(f"{address}/{number}")).is_success
        answer = await self.browsers[seat].request("POST", address, files=files)
        assert answer.is_success or answer.json()["error"] in _NOT_LET_IN, answer.text
        return True

    @step(2)
    async def type_in_a_sheet(self):
        players = [seat for seat in self.present() if seat != self.state.gm]
        if not (self.parts.continuity and players) or self.state.outcome is not None:
            return False
        address = f"/tables/{self.table.setup.id}/{(seat := self.random.choice(players))}/paper-sheet"
        assert (await self.browsers[seat].get(address)).is_success
        answer = await self.browsers[seat].request("POST", address, data=SHEET)
        assert answer.is_success or answer.json()["error"] in _NOT_LET_IN, answer.text
        return True

    @step(2)
    async def write_a_backstory(self):
        page = await self.page(self.random.choice(self.present()))
        commands = [
            json.loads(each) for each in re.findall(r"data-form='([^']*write_backstory[^']*)'", page.html)
        ]
        return (
            commands and await page.play(self.random.choice(commands) | {"text": "<Сирота>\n\nz gór"}) is None
        )

    @step(3)
    async def roll_for_fun(self):
        """In chat or from a sheet, whatever the table is waiting for."""
        page, before = await self.page(seat := self.random.choice(self.present())), self.table.position
        if numbers := re.findall(r'data-sheet-roll="([^"]*)"', page.html):
            await self.do(seat, "sheet-roll", of=self.random.choice(numbers))
        await self.do(seat, "say", text=self.random.choice(["/roll 2d6+1 <b>", "k10", "/бросок 2к6"]))
        assert (self.table.chat[-1].kind, self.table.position) == ("rolled", before)
        return True

    @step(3)
    async def keep_notes(self):
        """They are as that seat last left them, whatever has been undone since, and on no page."""
        id, seat = self.table.setup.id, self.random.choice(self.present())
        kept = (await self.browsers[seat].get(f"/tables/{id}/{seat}/notes")).json()
        assert kept["text"] == self.notes.get((id, seat), kept["text"])
        self.notes[id, seat] = text = f"Tajné {seat}: {self.random.random()}"
        await self.do(seat, "notes", text=text, was=kept["revision"])
        await self.settle()
        assert not any("Tajné" in page.html for page in self.pages.values())
        return True

    @step(10)
    async def answer_an_arrival(self):
        seat = self.table.meta.host if self.state.gm is None else self.state.gm
        if not self.table.meta.arrivals or seat not in self.present():
            return False
        return await self.press(seat, (await self.page(seat)).html, "arrival", *_NOT_LET_IN)

    @step(1)
    async def take_the_party_on(self):
        was, seat = self.table, self.table.meta.host if self.state.gm is None else self.state.gm
        if not self.parts.continuity or seat not in self.present() or was.bots.keys() & set(was.people):
            return False
        land = {"land": "generated", "size": 32, "world_seed": self.seed % 3}
        answer = await self.browsers[seat].request("POST", f"/tables/{was.setup.id}/{seat}/onward", data=land)
        if not answer.is_success:
            assert answer.json()["error"] == "onward-in-a-fight", answer.text
            return False
        await self.close_pages()
        await self.do(was.meta.host, "delete")
        await self.let_bots_finish()
        self.table = await self.hall.table(answer.json()["address"].split("/")[2])
        for each in range(self.state.seats):
            if was.position.state.attendance(each) != "unused":
                had, has = was.position.state.characters(each), self.state.characters(each)
                # A bot that had a character yet to make is given one.
                assert had == (has[: len(had)] if each in was.bots else has)
        return True

    @step(1)
    async def save_back(self):
        return await workshop.save_back(self)

    @step(1)
    async def update_from_an_edited_file(self):
        return await workshop.update_from_an_edited_file(self)

    @step(1)
    async def restart(self):
        was = self.table
        await self.close_hall()
        await self.open_hall()
        for browser in self.browsers.values():
            browser.app = self.app
        self.table = await self.hall.table(was.setup.id)
        assert (self.table.position.checkpoint, self.table.meta) == (was.position.checkpoint, was.meta)
        assert self.table.chat == was.chat
        return True

    @step(1)
    async def go_on_from_a_copy(self):
        was, saved = self.table, (await self.do(self.table.meta.host, "export")).content
        await self.close_pages()
        await self.do(was.meta.host, "delete")
        await self.let_bots_finish()
        restored = await self.operator.request("POST", "/restore", content=saved)
        self.table = await self.hall.table(restored.json()["address"].split("/")[2])
        assert self.table.position.checkpoint == was.position.checkpoint
        self.browsers = {None: self.operator}
        if self.one_screen:
            await self.operator.do(self.table, "watch", "sit-all")
            self.browsers |= dict.fromkeys(self.table.people, self.operator)
        else:
            await self.do(None, "sit", seat=was.meta.host, name="Gospodarz")
            self.browsers[was.meta.host] = self.operator
        return True


def _picture_commands(html, random):
    commands = [json.loads(unescape(each)) for each in re.findall(r'data-picture-for="([^"]*)"', html)]
    commands += [{"type": "set_portrait", "hero": int(id)} for id in re.findall(r'portrait-of="(\d+)"', html)]
    if 'id="new-handout"' in html:
        audience = json.loads(random.choice(re.findall(r"""class="chip" value='([^']*)'""", html)))
        commands += [{"type": "set_map", "left": 5}, {"type": "write_handout", "title": "<Лист>", **audience}]
    return commands


def _names_a_hidden_room(line):
    """It has its name again once the party finds it again."""
    return any(manifest("delve").words(code)("room-forgotten") in line for code in languages())


def _ends_it(command):
    return command["type"] in ("resign", "give_up", "retire")


def _filled(regions):
    return {name: html for name, html in regions.items() if html}
