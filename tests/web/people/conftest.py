import pytest

from dicehall.web.addresses import Addresses
from tests.web.browsers import Browser
from tests.web.halls import PUBLIC, hall


@pytest.fixture
def closed(tmp_path):
    """A hall with a public address. Its visitors come from loopback, as a tunnel's do."""
    with hall(tmp_path, Addresses(public=PUBLIC)) as client:
        yield client


@pytest.fixture
def operator(closed):
    return Browser(closed).become_operator().open("duel", opponent="link")


@pytest.fixture
def friend(closed, operator):
    friend = Browser(closed).follow(operator.link("invite").removeprefix(PUBLIC))
    friend.sit(1, "Źródło")
    friend.post("/profile/name", data={"name": "Źródło"})
    return friend
