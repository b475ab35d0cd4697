"""`saved/every-kind/` holds all that commit be54863 could store, and its tables are told and played today."""

import json
import shutil

import pytest

from dicehall.i18n.languages import languages
from dicehall.tables.hall import Hall
from dicehall.tables.manual_dice import TypeRoll
from dicehall.tables.position import Position
from dicehall.tables.storage import archive
from dicehall.tables.storage.database import FILE_NAME
from tests.tables.storage.saved.raw import read_database
from tests.tables.storage.test_saved import SAVED

pytestmark = pytest.mark.anyio

FOLDER = SAVED / "every-kind"
DATABASE = FOLDER / "hall.sqlite3"
KINDS = json.loads((FOLDER / "kinds.json").read_bytes())
"""That commit's tags. Its `bases` are classes that others are made from, and that nothing calls."""
EVENINGS = {"delve": "000000000001", "duel": "000000000002", "saga": "000000000003"}

NOT_HELD = {
    # A duel has no GM, and refuses these commands.
    *("narrate", "declare", "delegate", "narrated", "declared"),
    # It is pushed on top and so runs at once, and nobody rolls the Beast's dice by hand.
    "prowl",
    # It has no fields, rolls nothing, and is pushed last. No duel that was tried stopped above it.
    "judge",
}
"""All are the duel's."""

every_game = pytest.mark.parametrize("game", KINDS)


@pytest.fixture(scope="module")
def raw_tables():
    return read_database(DATABASE)


@pytest.fixture
async def saved_hall(tmp_path):
    shutil.copy(DATABASE, tmp_path / FILE_NAME)
    hall = Hall(tmp_path)
    await hall._bots.close()  # The positions must hold still.
    yield hall
    await hall.close()


@pytest.fixture(params=["database", "export"])
def evening(request, saved_hall):
    async def open_evening(game):
        id = EVENINGS[game]
        if request.param == "export":
            id, _ = archive.restore_table(
                saved_hall.store, (FOLDER / f"{game}{archive.SUFFIX}").read_bytes(), 1000
            )
        table = await saved_hall.table(id)
        assert [occupant.name for occupant in table.meta.occupants][:2] == ["Силач", "Źródło"]
        assert "Šperhák <script>" in [message.text for message in table.chat]
        assert [each.words for each in table.meta.evenings] == ["We stopped at the door."]
        assert table.meta.notes == ("" if game == "duel" else "The miller lies.\nМельник лжёт.")
        return table

    return open_evening


def of_game(raw_tables, game):
    return {id: raw for id, raw in raw_tables.items() if raw.game == game}


def agenda(state):
    return [each["type"] for each in json.loads(state)["agenda"]]


@every_game
def test_every_kind_of_event_prompt_and_task_is_held(raw_tables, game):
    held = {"events": set(), "prompts": set(), "tasks": set()}
    for raw in of_game(raw_tables, game).values():
        held["tasks"].update(agenda(raw.opening))
        for row in raw.rows:
            tags, move = agenda(row["state"]), json.loads(row["move"])
            held["events"].update(event["type"] for event in json.loads(row["events"]))
            held["prompts"].update(tags[-1:])
            held["tasks"].update(tags, [move["type"]] if move else [])
    missing = {tag for sort, tags in held.items() for tag in set(KINDS[game][sort].split()) - tags}
    assert missing == (NOT_HELD if game == "duel" else set())


@every_game
async def test_every_log_is_told_in_every_language(saved_hall, raw_tables, game):
    for number, id in enumerate(of_game(raw_tables, game)):
        table = await saved_hall.table(id)
        position, presenters = table.position, [table.manifest.present(each) for each in languages()]
        assert len(presenters) >= 4
        told = set()
        for seat in (None, *range(position.state.seats)):
            view = position.observe(seat).view
            for event in table.history(position, seat):
                if (key := repr(event)) not in told:
                    told.add(key)
                    beats = [presenter.line(view, event) for presenter in presenters]
                    assert all(beat.text or beat.heading or beat.cues for beat in beats), event
        view, moves, _ = position.observe(0)
        assert presenters[number % len(presenters)].regions(view, moves, "/t")


def next_move(position):
    if pending_roll := position.checkpoint.pending_roll:
        return pending_roll.seat, TypeRoll(1)
    seat = position.state.to_act()[0]
    return seat, position.state.moves(seat)[0]


@every_game
async def test_every_unfinished_table_plays_on(saved_hall, raw_tables, game):
    for id, raw in of_game(raw_tables, game).items():
        table = await saved_hall.table(id)
        assert (table.position.state.outcome is None) == (
            json.loads(raw.rows[-1]["state"])["outcome"] is None
        )
        for _ in range(3):
            if (before := table.position).state.outcome is None:
                seat, move = next_move(before)
                await table.play(seat, lambda _, move=move: move)
                assert saved_hall.read(id)[1].checkpoint.number == before.checkpoint.number + 1


@every_game
async def test_play_goes_on_from_every_kind_of_prompt_and_of_awaited_die(saved_hall, raw_tables, game):
    stops = {}
    for id, raw in of_game(raw_tables, game).items():
        stops |= {tag: (id, n) for n, row in enumerate(raw.rows) for tag in agenda(row["state"])[-1:]}
    assert stops.keys() > set(KINDS[game]["prompts"].split())
    for tag, (id, number) in stops.items():
        table, checkpoint = await saved_hall.table(id), saved_hall.store.checkpoint(id, number)
        rules = table.manifest.game
        position = Position(rules.restore(table.position.state.content, checkpoint.state), checkpoint)
        after, _ = position.after(rules, 1, *next_move(position))
        assert after.state.outcome or after.state.to_act(), tag


async def test_the_delve_is_as_it_was_left(evening):
    table = await evening("delve")
    delve, pending_roll = table.position.state, table.position.checkpoint.pending_roll
    borin, wren, aldous = delve.heroes
    assert (delve.content.title, delve.gm) == ("Tallow Vault", 0)
    assert (borin.name, borin.lives, borin.max_lives) == ("Borin", 9, 9)
    assert borin.skills == {"endurance": 2, "fencing": 1}
    assert [(thing.kind, thing.name) for thing in wren.things] == [("charm", "agility"), ("key", "iron")]
    assert aldous.charges == {"destruction": 2}
    assert delve.rooms[borin.room].lives == (1,)
    assert (pending_roll.seat, pending_roll.question.why, pending_roll.question.cuts) == (1, "agility", (3,))
    heard = [[getattr(e, "text", None) for e in table.history(table.position, seat)] for seat in (1, 2)]
    assert ["Psst" in texts for texts in heard] == [False, True]


async def test_the_duel_is_as_it_was_left(evening):
    table = await evening("duel")
    duel, pending_roll = table.position.state, table.position.checkpoint.pending_roll
    assert (duel.round, duel.power, duel.house.starting_power) == (5, [7, 0], 17)
    assert [piece.life for piece in duel.pieces.values()] == [8, 5, 5, 8, 5, 5, 8]
    assert (duel.pieces[2].runes, duel.pieces[2].field) == (("rune", "dragon"), 15)
    assert [(spell.spell.target, spell.caster, spell.piece) for spell in duel.lasting] == [("golem", 4, 7)]
    assert duel.face_down[48] == ("beast", "spear")
    assert (pending_roll.seat, pending_roll.question.why, pending_roll.question.cuts) == (1, "magic", (6,))
    assert " ".join(message.kind for message in table.chat) == (
        "sat said renamed renamed reissued let_in stood_in came_back exported declined took_back evening"
    )


async def test_the_campaign_is_as_it_was_left(evening):
    table = await evening("saga")
    saga, pending_roll = table.position.state, table.position.checkpoint.pending_roll
    assert {hero.name: (hero.seat, hero.coins, hero.life) for hero in saga.heroes.values()} == {
        "Brannoch": (1, 162, 34),
        "Aldith": (2, 40, 28),
        "Linden": (1, 20, 23),
        "Sear": (5, 25, 24),
    }
    assert [(hero.name, hero.coins) for hero in saga.resting.values()] == [("Quince", 35)]
    assert saga.lent == {2: 3}
    assert [saga.attendance(seat) for seat in range(1, 6)] == ["here", "here", "away", "away", "tagging"]
    fighting, waiting = saga.parties.values()
    assert [(party.seats, party.cell) for party in (fighting, waiting)] == [
        ((1, 5), (14, 25)),
        ((2,), (12, 24)),
    ]
    assert [(foe.creature, foe.life) for foe in fighting.fight.foes] == [("wasp", 6)] * 2
    assert [note.text for note in waiting.notes] == ["Dorcas bakes."]
    assert (pending_roll.seat, pending_roll.question.why, pending_roll.question.sides) == (0, "attack", 10)
