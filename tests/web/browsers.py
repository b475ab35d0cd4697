"""Several browsers at one hall, without a real browser."""

import re
from contextlib import contextmanager
from html import unescape

from dicehall.web.deps import COOKIE
from tests.web.wire import rebuilding


class Browser:
    """It keeps its own cookie, and once seated knows its `page`."""

    def __init__(self, client):
        self.client, self.cookie, self.page = client, None, None

    @contextmanager
    def _turn(self):
        self.client.cookies.clear()
        if self.cookie:
            self.client.cookies.set(COOKIE, self.cookie, domain="localhost.local")
        yield
        self.cookie = next((c.value for c in self.client.cookies.jar if c.name == COOKIE), self.cookie)

    def get(self, address):
        with self._turn():
            return self.client.get(address)

    def post(self, address, **request):
        with self._turn():
            return self.client.post(address, **request)

    def do(self, action, **body):
        return self.post(f"{self.page}/{action}", json=body)

    def open(self, game, **form):
        self.page = self.post(f"/games/{game}/new", data=form).json()["address"].partition("#")[0]
        return self

    def follow(self, link):
        self.page = self.get(link).url.path.removesuffix("/sit")
        return self

    def sit(self, seat, name, **more):
        answer = self.do("sit", seat=seat, name=name, **more)
        self.page = answer.json().get("address", self.page)
        return answer

    def link(self, kind):
        return link_in(self.do("link", kind=kind))

    def become_operator(self):
        self.get(f"/host/{self.client.app.state.hall.host_key}")
        return self

    def socket(self):
        return rebuilding(
            self.client.websocket_connect(
                f"ws://localhost{self.page}/live", headers={"cookie": f"{COOKIE}={self.cookie}"}
            )
        )

    def sees(self):
        return unescape(self.markup(self.page))

    def markup(self, address):
        with self._turn():
            return drawn(self.client, self.client.get(address))

    @property
    def table(self):
        return self.client.portal.call(self.client.app.state.hall.table, self.page.split("/")[2])

    def move(self, move):
        """A listed move's id or a command, sent as a page would."""
        seat, table = int(self.page.rpartition("/")[2]), self.table
        return self.client.portal.call(table.submit, seat, table.position.counter(seat).step, move)


def drawn(client, page):
    """A page's HTML. A live table's is followed by what its socket's first message draws."""
    if not (table := re.search(r'data-table="([^"]+)"[^>]* data-later', page.text)):
        return page.text
    asked = page.request.headers
    headers = {name: asked[name] for name in ("cookie", "accept-language") if name in asked}
    with rebuilding(client.websocket_connect(f"ws://localhost{table[1]}/live", headers=headers)) as socket:
        first = socket.receive_json()
    regions = (f'<div id="region-{name}">{html}</div>' for name, html in first["regions"].items())
    return "\n".join([page.text, *regions, first["log"], *first["around"]["regions"].values()])


def link_in(answer):
    return re.search(r"<textarea[^>]*>(.*?)<", answer.text)[1]


def refusal(answer):
    return answer.status_code, answer.json()["error"]


def duel(client, **form):
    """A host in seat 0, and Źródło in seat 1 by invitation."""
    host = Browser(client).open("duel", opponent="link", **form)
    friend = Browser(client).follow(host.link("invite"))
    friend.sit(1, "Źródło")
    return host, friend


def until(socket, wanted):
    while not wanted(message := socket.receive_json()):
        pass
    return message
