"""Reading a table's socket as `wire.js` does."""

import json
from base64 import b64decode
from contextlib import contextmanager
from itertools import islice


class Pieces:
    def __init__(self):
        self.known, self.last = [], {}

    def follow(self, name, plan, new):
        pieces, copied, new = [], 0, iter(new)
        for item in plan:
            match item:
                case [count]:
                    self.known += islice(new, count)
                    pieces += self.known[-count:]
                case [skip, count]:
                    pieces += self.last[name][copied + skip : (copied := copied + skip + count)]
                case _ if item >= 0:
                    pieces.append(self.known[number := item])
                case _:
                    pieces += self.known[number + 1 : number + 1 - item]
        self.last[name] = pieces
        return pieces


class Rebuilder:
    def __init__(self):
        self.parts, self.tags = Pieces(), Pieces()

    def html(self, name, difference):
        if difference is None:
            return None
        plan, *tags = difference
        new = "<".join(self.tags.follow(name, tags[0], tags[1].split("<"))).split("<!>") if tags else ()
        return "".join(self.parts.follow(name, plan, new))

    def regions(self, pairs, forget):
        if forget:
            self.parts.known, self.tags.known = [], []
        return {name: self.html(name, difference) for name, difference in pairs}


def unmasked(text):
    masked = b64decode(text)
    return json.loads(bytes(byte ^ masked[at % 4] for at, byte in enumerate(masked[4:])))


class Reader:
    def __init__(self):
        self.game, self.people = Rebuilder(), Rebuilder()

    def __call__(self, text):
        message = json.loads(text)
        if "regions" in message:
            message["regions"] = self.game.regions(message["regions"], message.get("forget"))
        for beat in message.get("beats", ()):
            beat["line"] = self.game.html("<line", beat["line"])
            beat["throw"] = beat["throw"] and self.game.html("<throw", beat["throw"])
        if "regions" in (around := message.get("around", {})):
            pairs = [(name, unmasked(masked)) for name, masked in around["regions"]]
            around["regions"] = self.people.regions(pairs, around.get("forget"))
        return message


@contextmanager
def rebuilding(session):
    """A test client's socket, whose `receive_json` gives whole HTML."""
    with session as socket:
        read = Reader()
        socket.receive_json = lambda: read(socket.receive_text())
        yield socket
