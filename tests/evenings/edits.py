"""An author who changes a file at random, and keeps what leaves it sound. Nothing here knows a game."""

from copy import deepcopy
from pkgutil import resolve_name

from dicehall.catalog import manifest
from dicehall.files.document import Document
from dicehall.files.rewriting import rewrite
from dicehall.files.serializing import plain
from dicehall.workshop.reading import read

_WORDS = ("name", "text", "title", "greeting", "label", "reply", "note")


def _places(node, path=()):
    """Every map and list, with the keys that lead to it."""
    if isinstance(node, dict | list) and node:
        yield path, node
        for key, each in node.items() if isinstance(node, dict) else enumerate(node):
            yield from _places(each, (*path, key))


def _renamed(node, old, new):
    if isinstance(node, dict):
        return {new if key == old else key: _renamed(each, old, new) for key, each in node.items()}
    if isinstance(node, list):
        return [_renamed(each, old, new) for each in node]
    return node and " ".join(new if word == old else word for word in node.split(" "))


def _edit(data, random):
    places = list(_places(data))
    depth = random.choice([len(path) for path, _ in places] + [1, 2, 3] * (len(places) // 8))
    path, node = random.choice([each for each in places if len(each[0]) == depth] or places)
    key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
    value, how, fresh = node[key], random.randrange(6), f"x{random.randrange(10**6)}"
    if how == 0:
        del node[key]
    elif how == 1 and isinstance(node, list):
        random.shuffle(node)
    elif how == 1:
        return _renamed(data, key, fresh)
    elif how == 2 and isinstance(node, list):
        node.insert(random.randint(0, len(node)), deepcopy(value))
    elif how == 2 and isinstance(value, dict):
        node[fresh] = deepcopy(value) | (
            {"at": [random.randrange(-2, 9) for _ in "xy"]} if "at" in value else {}
        )
        if isinstance(data.get("passages"), list) and path == ("rooms",):
            node[fresh].pop("treasure", None)
            data["passages"].insert(0, [key, fresh])
    elif isinstance(value, str) and value.isdigit():
        node[key] = str(int(value) + random.choice([-1, 1, 2]))
    elif key in _WORDS:
        node[key] = f"<Żółw> & {fresh}"
    else:  # What another of its kind has.
        others = [
            each[key]
            for at, each in places
            if len(at) == len(path) and isinstance(each, dict) and key in each
        ]
        node[key] = deepcopy(random.choice(others or [value]))
    return data


def edited(text, game, format, random, tries=6):
    parsed, reader = read(text, game, format), resolve_name(manifest(game).formats[format])
    data = parsed.data
    for _ in range(tries):
        changed = plain(_edit(plain(data), random))
        if not reader(Document.of(changed)).problems:
            data = changed
    return rewrite(text, data, parsed.root)
