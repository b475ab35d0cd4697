"""Wrote `every-kind/`: tables that between them hold all that commit be54863 can store.

It must run against that commit, whose source and tests it imports, and it never writes over a folder:

    git worktree add /tmp/be54863 be54863
    PYTHONPATH=/tmp/be54863/src:/tmp/be54863 python tests/tables/storage/saved/make_every_kind.py NEW_FOLDER
"""

import ast
import asyncio
import json
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from unittest.mock import patch

import msgspec
import pytest
from dicehall.tables.database import FILE_NAME
from dicehall.tables.records import Charter, Remark
from dicehall.tables.rolling import TypeRoll
from exploring import explore, written_move
from tests.games.delve.test_importing import imported

import dicehall
from dicehall.catalog import manifest
from dicehall.engine import Event, Prompt, Refused, Task
from dicehall.tables import chairs, consent, evenings, parcel
from dicehall.tables.hall import Hall
from tests.games.delve.maps import one_page

COMMIT = "be54863"
SOURCE = Path(dicehall.__file__).parent
SEARCH = {"delve": (80, 150), "duel": (400, 600), "saga": (90, 250)}
"""How many games are tried, and for how many moves."""
NAMES = ("Силач", "Źródło", "Čeledín", "Wren", "Ode", "Pip")


async def send(table, seat, /, **written):
    move = written_move(table.parts.game, table.position.state, seat, written)
    await table.play(seat, lambda _: move)


async def play_until(table, random, done):
    while not done():
        state = table.position.state
        seat = state.to_act()[0]
        move = random.choice([move for move in state.moves(seat) if move.tag != "offer_alliance"])
        await table.play(seat, lambda _, move=move: move)


async def store_episode(hall, episode):
    if episode.opening:
        game, state = manifest(episode.game).game, episode.opening.clone()
        content, opening = msgspec.json.encode(state.content), game.save(state)
        charter = Charter("", episode.game, episode.seats, {}, episode.seed, content, opening)
        opened = await hall._begin(charter, state, [0, 0])
    else:
        opened = await hall.open_table(episode.game, episode.seats, {**episode.options, "seed": episode.seed})
    table = opened.table
    for seat, move in episode.moves:
        for person in table.people if episode.own_dice else ():
            if not table.company.chairs[person].own_dice:
                await chairs.own_dice(table, person, True)
        await table.play(seat, lambda _, move=move: move)


async def seat_people(hall, game, seats, **options):
    table = (await hall.open_table(game, seats, {"seed": 1, **options}, free=[1])).table
    await chairs.sit(table, 1, NAMES[1], "friend")
    for seat in set(table.people) - {1}:
        await chairs.rename(table, seat, NAMES[seat])
    await chairs.say(table, 1, "Šperhák <script>", hall.limits.text)
    return table


async def spend_evening(hall, table, moves):
    """Some play, a takeback refused and one agreed, the evening's end, and then a stop at a die."""
    random, last = Random(1), table.position.mark.number + moves
    await play_until(table, random, lambda: table.position.mark.number >= last)

    def needs_a_vote():
        backs = ((seat, table.position.back(seat)) for seat in table.people)
        return [seat for seat, back in backs if back and not back.free and seat != table.position.state.gm]

    await play_until(table, random, needs_a_vote)
    seat = needs_a_vote()[0]
    await consent.take_back(table, seat, table.position.clock(seat).step)
    await consent.answer(table, consent.undecided(table, table.vote)[0], ("takeback", seat), False)
    await consent.take_back(table, seat, table.position.clock(seat).step, table.people)
    if table.position.state.gm is not None:
        await evenings.keep_notes(table, "The miller lies.\nМельник лжёт.")
    await evenings.end_evening(table, 0, "We stopped at the door.", hall.folder)
    for seat in table.people:
        await chairs.own_dice(table, seat, True)
    await play_until(table, random, lambda: table.position.mark.asked)
    await table.play(table.position.mark.asked.seat, lambda _: TypeRoll(1))
    await play_until(table, random, lambda: table.position.mark.asked)
    return table


async def delve_evening(hall):
    table = await seat_people(hall, "delve", ["gm", "human", "human"], content=imported(one_page()))
    await send(table, 0, type="grant", hero=1, thing={"kind": "charm", "name": "agility"})
    await send(table, 0, type="correct", hero=0, number="max_lives", value=9)
    await send(table, 0, type="correct", hero=0, number="lives", value=8)
    await send(table, 0, type="narrate", text="Psst", to=[2])
    return await spend_evening(hall, table, 3)


async def duel_evening(hall):
    table = await seat_people(hall, "duel", ["human"] * 2, generate={"seed": 1}, starting_power=17)
    await chairs.rename(table, 1, "Źdźbło")
    await chairs.rename(table, 1, NAMES[1])
    await chairs.reissue(table, lambda: None, 1)
    await chairs.reissue(table, lambda: None, 1, "another", NAMES[1])
    await chairs.stand_in(table, 1, True)
    await chairs.stand_in(table, 1, False)
    await table.commit(table.company, Remark("exported", 0, NAMES[0]))  # As the download's route does.
    return await spend_evening(hall, table, 52)


async def saga_evening(hall):
    """One character is lent, one is kept safe, a bot plays a third, and the party has split."""
    table = await seat_people(hall, "saga", ["gm", *["human"] * 5], party=["ready"] * 5)
    await send(table, 0, type="start_at")
    await send(table, 0, type="adjust", hero=0, what="coins", by=137)
    await send(table, 1, type="write_note", hero=0, text="Dorcas bakes.")
    await send(table, 0, type="mark_absent", seat=3, how="lent", borrower=1)
    await send(table, 0, type="mark_absent", seat=4, how="safe")
    await send(table, 0, type="mark_absent", seat=5, how="tagging")
    await send(table, 2, type="go_apart")
    await send(table, 0, type="adjust", hero=1, what="coins", by=1)
    await consent.take_back(table, 0, table.position.clock(0).step)
    return await spend_evening(hall, table, 3)


async def finished_duel(hall):
    table = await seat_people(hall, "duel", ["human"] * 2)
    for type in ("narrate", "declare"):  # No duel has a GM, so none stores their events.
        with pytest.raises(Refused, match=r"only gm|no gm here"):
            await send(table, 0, type=type, text="Hm", **({"seat": 0} if type == "declare" else {}))
    await send(table, 0, type="resign")
    await hall.rematch(table, 1)


async def fill(folder):
    """Returns each game's exported evening."""
    hall, exported = Hall(folder), {}
    await hall._bots.close()  # Every move is made here.
    for evening in (delve_evening, duel_evening, saga_evening):
        charter = (await evening(hall)).charter
        exported[charter.game] = parcel.wrap(hall.store, charter.id)
    await finished_duel(hall)
    for game, (games, steps) in SEARCH.items():
        await hall.open_guided_table(game)
        for episode in explore(game, games, steps):
            await store_episode(hall, episode)
    await hall.close()
    return exported


def kinds():
    """Every tag of each game. Those that are only bases have subclasses, and no call in the rules."""
    listed = {}
    for game in SEARCH:
        paths = (*(SOURCE / "engine").rglob("*.py"), *(SOURCE / "games" / game / "rules").rglob("*.py"))
        nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_bytes())))
        calls = (node.func for node in nodes if isinstance(node, ast.Call))
        called = {getattr(call, "id", None) or getattr(call, "attr", None) for call in calls}
        listed[game] = {"events": [], "prompts": [], "tasks": [], "bases": []}
        for name, base in (("events", Event), ("prompts", Prompt), ("tasks", Task)):
            for kind in manifest(game).game._family(base):
                is_base = kind.__subclasses__() and kind.__name__ not in called
                listed[game]["bases" if is_base else name].append(kind.__struct_config__.tag)
    return {
        game: {name: " ".join(sorted(tags)) for name, tags in each.items()} for game, each in listed.items()
    }


def make(into):
    head = subprocess.check_output(["git", "-C", SOURCE, "rev-parse", "HEAD"], text=True)
    if not head.startswith(COMMIT):
        sys.exit(f"{SOURCE} is not at commit {COMMIT}.")
    into.mkdir()
    ids = (f"{number:012d}" for number in range(1, 1000))
    with tempfile.TemporaryDirectory() as folder, patch("dicehall.tables.hall.new_table_id", ids.__next__):
        exported = asyncio.run(fill(Path(folder)))
        with closing(sqlite3.connect(Path(folder) / FILE_NAME)) as db:
            db.execute("VACUUM INTO ?", [str(into / "hall.sqlite3")])
    for game, data in exported.items():
        (into / f"{game}{parcel.SUFFIX}").write_bytes(data)
    (into / "kinds.json").write_text(json.dumps(kinds(), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    make(Path(sys.argv[1]))
