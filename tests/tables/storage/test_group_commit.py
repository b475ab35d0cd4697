from contextlib import closing

import pytest
from sqlalchemy import event

from dicehall.engine import Refused
from dicehall.tables.storage.database import Database
from dicehall.tables.storage.group_commit import GroupCommit
from dicehall.tables.storage.schema import people
from tests.tables.test_hall import sql


@pytest.fixture
def group_commit(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield GroupCommit(database)


def adding(*guests):
    return lambda db: db.execute(people.insert(), [{"id": guest} for guest in guests])


def test_all_that_waits_is_one_commit_and_is_answered_only_after_it(group_commit, tmp_path):
    answered_at_commit = []

    def watch(db):
        event.listen(db, "commit", lambda _: answered_at_commit.append([each.done() for each in saved]))

    saved = [group_commit.add(change) for change in (watch, adding("a"), adding("b"))]
    group_commit.commit()
    assert answered_at_commit == [[False, False, False]]
    assert [each.result(0) for each in saved] == [None, None, None]
    assert sql(tmp_path, "SELECT id FROM people WHERE NOT member") == [("a",), ("b",)]


@pytest.mark.parametrize(
    ("fault", "error"), [(adding("x", "x"), Refused), (lambda _: 1 / 0, ArithmeticError)]
)
def test_a_change_that_fails_leaves_nothing_and_spares_the_others(group_commit, tmp_path, fault, error):
    first, faulty, last = (group_commit.add(change) for change in (adding("a"), fault, adding("b")))
    group_commit.commit()
    assert isinstance(faulty.exception(0), error)
    assert (first.result(0), last.result(0)) == (None, None)
    assert sql(tmp_path, "SELECT id FROM people WHERE NOT member") == [("a",), ("b",)]
