"""The short lines that a file is written in: rolls, needs, effects and traps."""

import re
from typing import Any
from unicodedata import combining, normalize

from dicehall.engine import Refused
from dicehall.files.problems import hint
from dicehall.games.saga.rules.gm.additions import GM_DECIDES
from dicehall.games.saga.rules.model.almanac import ATTRIBUTES, Attribute, Roll
from dicehall.games.saga.rules.model.campaign import Effect, Need, Trap

ID = re.compile(r"\w[\w-]{0,59}")
TRAP_LIMIT = 99

NEEDS = {
    "has": "ITEM [n]",
    "coins": "N",
    "craft": "CRAFT [rank]",
    "race": "RACE",
    "profession": "PROFESSION",
    "quest": "QUEST",
    "done": "QUEST",
    "day": "N",
}
EFFECTS = {
    "set": "FLAG",
    "learn": "FLAG",
    "give": "ITEM [n]",
    "take": "ITEM [n]",
    "earn": "N",
    "pay": "N",
    "offer": "QUEST",
    "force": "QUEST",
    "reveal": "SITE",
    "teleport": "SITE[/ROOM]",
    "fight": "ENCOUNTER",
    "teach": "SPELL",
    "show": "HANDOUT",
    "heal": "N",
    "hurt": "N",
    "poison": "",
    "curse": "",
    "break": "",
}
"""What follows each word: an id, a number `N`, or an id and perhaps a number."""

_GM_DECIDES = "game master"
_MOST = {"craft": 3, "has": 999, "give": 999, "take": 999, "heal": 999, "hurt": 999}
_MOST_OTHERWISE = 100_000

_OTHER_NAMES: dict[Attribute, str] = {
    "strength": "síla siła сила",
    "dexterity": "obratnost zręczność ловкость",
    "mobility": "pohyblivost ruchliwość mobilność подвижность",
    "perception": "postřeh vnímání všímavost spostrzegawczość percepcja восприятие внимательность",
    "life": "život životy życie жизнь жизни",
    "mags": "magy magi маги",
    "body": "weight váha waga вес",
}
"""W27: a trap may be typed in Czech, Polish or Russian, whatever language it is read in."""

_ROLL = re.compile(r"(?:(\d{1,4})\+)?1?[dkдк](\d{1,4})([+-]\d{1,4})?|(\d{1,4})")
_TRAP = re.compile(r"([^/]+?) ?/ ?(\d{1,6}) ([^/]*[^/ ]) ?/ ?([^/]+)")
_CHECK = re.compile(r"([^/\d]+?) ?[/:]? ?(\d{1,6})(?: ([^/]*[^/ ]) ?/ ?([^/]+))?")


def bare(word: str) -> str:
    """As it is typed on a keyboard with no accents."""
    return "".join(c for c in normalize("NFD", word.casefold().replace("ł", "l")) if not combining(c))


_ATTRIBUTES = {name: each for each in ATTRIBUTES for name in (each, *_OTHER_NAMES[each].split())}
_BARE_ATTRIBUTES = {bare(name): each for name, each in _ATTRIBUTES.items()}


def as_id(typed: str) -> str:
    return "_".join(re.findall(r"\w+", typed.replace("'", "")))[:50]


def read_roll(written: object) -> Roll:
    line = _line(written, "book-bad-roll")
    found = _ROLL.fullmatch(re.sub("[−–]", "-", line).replace(" ", "").casefold())
    if not found:
        raise Refused("book-bad-roll", word=line)
    before, sides, after, plain = (int(part or 0) for part in found.groups())
    roll = Roll(before + after + plain, sides)
    least, most = span(roll)
    if least < 0 or most > 999 or (found[2] and not 2 <= sides <= 100):
        raise Refused("book-roll-range", word=line)
    return roll


def write_roll(roll: Roll) -> str:
    if not roll.sides:
        return str(roll.base)
    return f"d{roll.sides}{roll.base:+}" if roll.base else f"d{roll.sides}"


def span(roll: Roll) -> tuple[int, int]:
    return roll.base + min(roll.sides, 1), roll.base + roll.sides


def read_need(written: object) -> Need:
    line = _line(written, "book-bad-need")
    words = line.split()
    negated = words[0].casefold() == "not" and len(words) > 1
    first, *rest = words[negated:]
    kind: Any = first.casefold()
    if " ".join(words[negated:]).casefold() == _GM_DECIDES:
        return Need("flag", GM_DECIDES.what, 1, negated)
    if kind in NEEDS:
        return Need(kind, *_operands(line, kind, NEEDS[kind], rest), negated)
    if rest or kind == "not" or not ID.fullmatch(first):
        raise _unknown(line, first, "book-bad-need", NEEDS)
    return Need("flag", first, 1, negated)


def write_need(need: Need) -> str:
    counted = need.amount != 1 or not need.what
    what = _GM_DECIDES if need.what == GM_DECIDES.what else need.what
    words = ["not" * need.negated, need.kind * (need.kind != "flag"), what, str(need.amount) * counted]
    return " ".join(filter(None, words))


def write_term(term: Need | Effect) -> str:
    if isinstance(term, Need):
        return write_need(term)
    counted = "N" in EFFECTS[term.kind].split() or term.amount != 1
    return " ".join(filter(None, [term.kind, term.what, str(term.amount) * counted]))


def read_effect(written: object) -> Effect:
    line = _line(written, "book-bad-effect")
    first, *rest = line.split()
    kind: Any = first.casefold()
    if kind not in EFFECTS:
        raise _unknown(line, first, "book-bad-effect", EFFECTS)
    effect = Effect(kind, *_operands(line, kind, EFFECTS[kind], rest))
    if kind in ("set", "learn") and effect.what.casefold() in (*NEEDS, "not"):
        raise Refused("book-reserved-flag", word=effect.what)
    return effect


def read_trap(written: object) -> Trap:
    line = _line(written, "book-bad-trap")
    found = _TRAP.fullmatch(line)
    if not found:
        raise Refused("book-bad-trap", word=line)
    return _trap(line, *found.groups())


def read_check(written: object) -> Trap:
    """What a GM calls for at the table: a trap whose wording, and whose first slash, may be left out."""
    line = _line(written, "bad-check")
    if not (found := _CHECK.fullmatch(line)):
        raise Refused("bad-check", word=line)
    return _trap(line, *found.groups(""))


def _trap(line: str, name: str, number: str, success: str, failure: str) -> Trap:
    if bare(name) not in _BARE_ATTRIBUTES:
        advice = hint(name, _ATTRIBUTES)
        raise Refused(
            "book-unknown-attribute", word=name, **(advice if "guess" in advice else {"choices": ATTRIBUTES})
        )
    if not 1 <= int(number) <= TRAP_LIMIT:
        raise Refused("book-number-range", word=line, limit=TRAP_LIMIT)
    return Trap(_BARE_ATTRIBUTES[bare(name)], int(number), success, failure)


def write_trap(trap: Trap) -> str:
    return f"{trap.attribute}/{trap.number} {trap.success}/{trap.failure}"


def _line(written: object, key: str) -> str:
    if isinstance(written, dict):
        # `give: rope` is the likeliest slip, since everything around it has colons.
        raise Refused("book-colon-in-notation")
    if not isinstance(written, str | int) or not str(written).strip():
        raise Refused(key, word="" if written is None else str(written)[:60])
    return " ".join(str(written).split())[:400]


def _unknown(line: str, first: str, key: str, known: dict[str, str]) -> Refused:
    if "," in line:
        return Refused("book-several-in-one", word=line)
    advice = hint(first, known)
    return Refused(key, word=line, **(advice if "guess" in advice else {}))


def _operands(line: str, kind: str, shape: str, words: list[str]) -> tuple[str, int]:
    name, number = f"({ID.pattern})", r"(\d{1,9})"
    spot = f"({ID.pattern}(?: ?/ ?{ID.pattern})?)()"
    pattern = {"": "()()", "N": f"(){number}", "SITE[/ROOM]": spot}.get(
        shape, name + (f"(?: {number})?" if "[" in shape else "()")
    )
    found = re.fullmatch(pattern, " ".join(words))
    if not found and "," in line:
        raise Refused("book-several-in-one", word=line)
    if not found:
        raise Refused("book-bad-shape", word=line, shape=f"{kind} {shape}".strip())
    amount, most = int(found[2] or 1), _MOST.get(kind, _MOST_OTHERWISE)
    if not 1 <= amount <= most:
        raise Refused("book-number-range", word=line, limit=most)
    return found[1].replace(" ", ""), amount
