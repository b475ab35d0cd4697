"""A hall in this process, with the addresses and limits that a test chooses."""

from fastapi.testclient import TestClient

from dicehall.tables.limits import Limits
from dicehall.web.addresses import Addresses
from dicehall.web.app import create_app
from dicehall.web.deps import COOKIE

PUBLIC = "https://games.test"


def hall(data, addresses=None, **limits):
    app = create_app(data, addresses or Addresses(), Limits(**limits))
    return TestClient(app, base_url="http://localhost:8765")


def become_operator(client):
    client.get(f"/host/{client.app.state.hall.host_key}")


def guest(number):
    """The headers of one browser."""
    return {"Cookie": f"{COOKIE}={number:032}"}


def play(client, **asking):
    """The address of a new table."""
    return client.post("/games/delve/play", follow_redirects=False, **asking).headers["location"]
