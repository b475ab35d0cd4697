"""A damaged save is named, and can be repaired, exported, left and deleted."""

import shutil
from html import unescape

import pytest
from typer.testing import CliRunner

from dicehall.cli import app
from dicehall.tables.replay import Replay
from dicehall.tables.storage import archive, backups
from dicehall.tables.storage.database import FILE_NAME
from tests.tables.test_hall import sql
from tests.web.browsers import Browser, duel, refusal
from tests.web.halls import hall


def cut(column, number):
    return f"UPDATE moves SET {column} = substr({column}, 1, length({column}) - 1) WHERE number = {number}"


def play(host, moves):
    """Moves that roll nothing. Returns the state after each."""
    states = []
    for _ in range(moves):
        leads = [move for move in host.table.position.observe(0).moves if move.tag == "lead"]
        states.append(host.move(leads[-1].id).checkpoint.state)
    return states


def page(browser, address=None):
    with browser._turn():
        answer = browser.client.get(address or browser.page, headers={"accept": "text/html"})
    return unescape(answer.text)


def story(table):
    return list(table.history(table.position, 0))


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


class Game:
    """55 moves, with an evening ended after the third, in a hall that is now closed."""

    def __init__(self, folder):
        with hall(folder) as client:
            self.host = host = Browser(client)
            host.page = host.post("/games/delve/play").url.path
            self.states = [host.table.position.checkpoint.state, *play(host, 3)]
            assert host.do("evening", words="").status_code == 200
            self.states += play(host, 52)
            self.id = host.table.setup.id
            self.position_queue = Browser(client).follow(host.link("watch"))


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    return Game(folder), folder


@pytest.fixture
def game(played, tmp_path):
    shutil.copytree(played[1], tmp_path, dirs_exist_ok=True)
    return played[0]


def backup_names(folder):
    return sorted(path.name.split("-", 2)[2] for path in folder.glob("backups/*"))


def test_no_backup_is_rotated_out_for_one_that_would_not_restore(game, tmp_path):
    sql(tmp_path, cut("patch", 5))
    host = game.host
    with hall(tmp_path) as host.client:
        for _ in range(11):
            play(host, 1)
            answer = host.do("evening", words="")
            assert refusal(answer) == (409, "table-damaged")
        assert "move 5 cannot be read" in answer.json()["detail"]
        assert backup_names(tmp_path) == ["evening-1.dicehall"]
        assert "goes on from where you left it" in page(host, answer.json()["address"])

        table = host.table  # It stays awake through the repair.
        before, told = table.position.checkpoint, story(table)
        assert host.do("repair", source="position").status_code == 200
        assert (table.position.checkpoint, story(table), table.chat[-1].kind) == (before, told, "repaired")
        replay = Replay(table, 0)
        assert len([replay.frame(place) for place in range(len(replay))]) == 67 - 45
        for _ in range(10):
            play(host, 1)
            assert host.do("evening", words="").status_code == 200
    kept = sorted(tmp_path.glob("backups/*evening*"))
    assert {path.stem.rpartition("-")[2] for path in kept} == {str(n) for n in range(2, 12)}
    assert all(archive.unpacked(path.read_bytes()) for path in kept)


def test_a_backup_that_reads_back_wrong_ends_no_evening(game, tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "BACKUPS_KEPT", 1)
    monkeypatch.setattr(backups, "write_over", lambda path, data: path.write_bytes(data[:-9]))
    with hall(tmp_path) as game.host.client:
        assert refusal(game.host.do("evening", words="")) == (503, "backup-not-verified")
        assert backups.latest_good(game.host.table.store, game.id).evening == 1


@pytest.mark.parametrize(
    ("damage", "named", "kept"),
    [
        (cut("patch", 55), "move 55", 54),
        (cut("patch", 52), "move 52", 51),
        (cut("clocks", 55), "move 55", 54),
        (cut("events", 55) + " OR number = 1", "move 1", 55),
        (cut("snapshot", 50), "move 50", 55),
        ("UPDATE moves SET asked = x'7b' WHERE number = 55", "move 55", 54),
        ("DELETE FROM moves WHERE number = 53", "move 53", 52),
        ("DELETE FROM moves", "move 0", 3),
        ("UPDATE contents SET body = substr(body, 1, 99)", "what it was set up with", 55),
        ("UPDATE tables SET company = substr(company, 1, 9)", "seats and chat", 55),
        ("UPDATE remarks SET kind = 'evenimg'", "seats and chat", 55),
    ],
)
def test_damage_is_named_and_the_game_goes_on_from_its_last_good_position(
    game, tmp_path, damage, named, kept
):
    sql(tmp_path, damage)
    host, position_queue = game.host, game.position_queue
    with hall(tmp_path) as host.client:
        position_queue.client = host.client
        assert f"{named} cannot be read" in page(host)
        assert "can repair it by opening it" in page(position_queue)
        assert refusal(position_queue.do("repair", source="position")) == (403, "not-host")
        assert refusal(Browser(host.client).get(f"{host.page}/damage")) == (403, "not-your-table")

        assert host.do("repair", source="position").json() == {"address": host.page}
        assert host.table.position.checkpoint.state == game.states[kept]
        assert "needs repair" not in page(host) + page(position_queue)
        assert refusal(host.do("repair", source="backup")) == (409, "nothing-to-repair")
        assert host.do("undo", step=host.table.position.counter(0).step).status_code == 200
        assert host.table.position.checkpoint.state == game.states[kept - 1]
        play(host, 1)
        assert archive.unpacked(host.do("export").content)
    assert any(name.startswith("damaged") for name in backup_names(tmp_path))


def test_a_backup_makes_good_the_moves_that_it_holds(game, tmp_path):
    sql(tmp_path, cut("patch", 2))
    with hall(tmp_path) as game.host.client:
        game.host.do("repair", source="position")
        store = game.host.table.store
        assert [store.checkpoint(game.id, number).state for number in range(56)] == game.states


def test_going_back_to_a_backup_keeps_seats_and_steps_only_rise(game, tmp_path):
    sql(tmp_path, cut("patch", 55))
    (tmp_path / f"backups/delve-{game.id}-evening-2.dicehall").write_text("{")
    with hall(tmp_path) as game.host.client:
        assert "The backup of evening 1" in page(game.host)
        game.host.do("repair", source="backup")
        position = game.host.table.position
        assert (position.checkpoint.state, position.counter(0).step > 56) == (game.states[3], True)
        assert len(Replay(game.host.table, 0)) == 4


def test_a_table_past_saving_can_be_left_and_deleted_and_its_backups_go_too(tmp_path):
    with hall(tmp_path) as client:
        (host, friend), (other, _) = duel(client), duel(client)
        host.do("evening", words=""), other.do("evening", words="")
        id = host.table.setup.id
    sql(tmp_path, f"UPDATE tables SET opening = x'00', company = x'00' WHERE id = '{id}'")
    next(tmp_path.glob(f"backups/*{id}*")).write_text("")
    with hall(tmp_path) as client:
        host.client = friend.client = other.client = client
        assert "no good backup" in page(host)
        assert "save is damaged" in page(friend, "/")
        assert refusal(friend.do("delete")) == (403, "not-host")
        assert friend.do("forget").status_code == host.do("delete").status_code == 200
        assert "save is damaged" not in page(friend, "/") + page(host, "/")
        assert [path.name for path in tmp_path.glob("backups/*")] == [
            f"duel-{other.table.setup.id}-evening-1.dicehall"
        ]
        assert other.do("delete").status_code == 200
    assert (sql(tmp_path, "SELECT id FROM tables"), backup_names(tmp_path)) == ([], [])


def test_the_export_command_names_the_damage_and_offers_what_is_left(game, tmp_path):
    sql(tmp_path, cut("patch", 55))
    file, data = tmp_path / "out", ("--data", tmp_path)
    assert "move 55 cannot be read" in run("export", *data).stdout
    refused = run("export", game.id, "-o", file, *data)
    assert (refused.exit_code, file.exists()) == (2, False)
    assert all(each in refused.stderr for each in ("move 55 cannot", "after move 54", "evening-1.dicehall"))
    assert run("export", game.id, "-o", file, "--last-good", *data).exit_code == 0
    with hall(tmp_path / "new") as client:
        other = client.app.state.hall
        id, _ = archive.restore_table(other.store, file.read_bytes(), 1)
        assert other.read(id)[1].checkpoint.state == game.states[54]


@pytest.mark.parametrize("empty", [lambda file: file.write_bytes(b""), lambda file: file.unlink()])
def test_an_emptied_database_is_announced_until_the_operator_has_seen_it(tmp_path, empty):
    for _ in range(2):
        with hall(tmp_path) as client:
            assert "saved games are missing" not in page(Browser(client), "/")
    empty(tmp_path / FILE_NAME)
    with hall(tmp_path):
        pass
    assert "saved games are missing" in run("export", "--data", tmp_path).stderr
    with hall(tmp_path) as client:
        guest, operator = Browser(client), Browser(client).become_operator()
        assert "saved games are missing" in page(guest, "/")
        assert (str(tmp_path) in page(guest, "/"), str(tmp_path) in page(operator, "/")) == (False, True)
        assert refusal(guest.post("/dismiss-emptied")) == (403, "not-operator")
        assert "saved games are missing" not in operator.post("/dismiss-emptied").text
