"""A game master who presses every button: commands are filled in at random from the palette and cards."""

import json
import re
from functools import lru_cache
from html import unescape
from html.parser import HTMLParser
from itertools import groupby

TEXTS = ("Силач", "<b>x</b>", "", " ", "x" * 5000, "a\x00")
NUMBERS = (-5, 0, 1, 1, 2, 3, 7, 20, 400, 10**12)


class Palette(HTMLParser):
    """Each form's fixed part, and each field's name, kind, whether it is required, and what it offers."""

    def __init__(self, html):
        super().__init__()
        self.forms = []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if "data-decree" in given:
            self.forms.append((json.loads(given["data-decree"]), []))
        elif "data-kind" in given:
            offered = [given[key] for key in ("placeholder", "value") if given.get(key)]
            self.forms[-1][1].append((given["name"], given["data-kind"], "required" in given, offered))
        elif "data-entry" in given:
            self.forms[-1][1][-1][3].append(given["data-entry"])
        elif tag == "option":
            self.forms[-1][1][-1][3].append(json.loads(given["value"]))


@lru_cache(maxsize=2)
def forms_of(html):
    return Palette(html).forms


def subjects_in(*markup):
    """One list for each kind of thing that can be clicked, or a map's many sites would drown the rest."""
    found = sorted(
        {unescape(each) for html in markup for each in re.findall(r'data-gm="([^"]*)"', html or "")}
    )
    return [list(alike) for _, alike in groupby(found, lambda subject: subject.partition("-")[0])]


def random_subject(random, *markup):
    kinds = subjects_in(*markup)
    kinds += [kind for kind in kinds if kind[0].startswith("foe")] * 4  # Fights are soon over.
    return random.choice(random.choice(kinds)) if kinds else None


def wants_a_link(card, random):
    """Whether to click on from this card, rather than use it."""
    return bool(subjects_in(card)) and (not forms_of(card) or random.random() < 0.5)


def random_command(regions, random, forms=None):
    """Mostly sensible, and now and then absurd."""
    fixed, fields = random.choice(forms or forms_of(regions["palette"]))
    command = dict(fixed)
    for name, kind, required, offered in fields:
        absurd = random.random() < 0.06
        if kind == "tick":
            command[name] = random.random() < 0.4
        elif not required and kind not in ("counts", "ticks") and random.random() < 0.5:
            continue
        elif kind == "choice":
            command[name] = random.choice((*NUMBERS, *TEXTS) if absurd else offered)
        elif kind == "choices":
            command[name] = random.sample(offered, 3)
        elif kind in ("counts", "ticks"):
            values = NUMBERS if absurd else (0, 1) if kind == "ticks" else (0, 1, 2, 3)
            command[name] = {entry: random.choice(values) for entry in random.sample(offered, 2)}
        elif kind == "number":
            command[name] = random.choice(NUMBERS) if absurd or not offered else int(offered[0])
        elif kind == "cell":
            command[name] = [random.choice(NUMBERS) if absurd else random.randrange(5, 30) for _ in "xy"]
        else:
            command[name] = random.choice(TEXTS if absurd else offered or TEXTS[:2])
    return command
