"""Reading a table's socket as `wire.js` does."""

import json
from base64 import b64decode
from contextlib import contextmanager


class Rebuilder:
    def __init__(self):
        self.known, self.last = [], {}

    def html(self, name, difference):
        if difference is None:
            self.last.pop(name, None)
            return None
        tags, copied = [], 0
        for item in difference:
            if isinstance(item, str):
                self.known += item.split("<")
                tags += item.split("<")
            elif not isinstance(item, int):
                start = copied + item[0]
                tags += self.last[name][start : (copied := start + item[1])]
            elif item >= 0:
                tags.append(self.known[number := item])
            else:
                tags += self.known[number + 1 : number + 1 - item]
        self.last[name] = tags
        return "<".join(tags)

    def regions(self, pairs, forget):
        if forget:
            self.known = []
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
