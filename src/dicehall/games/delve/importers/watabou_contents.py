"""What the story and the notes of a One Page Dungeon put in it."""

import re

from dicehall.games.delve.importers.contents import (
    Contents,
    Foe,
    Keeping,
    Loot,
    Prize,
    Quest,
    as_name,
    goods_in,
    mentions,
)

_LONGEST = 600
"""Of a sentence or a note that is read for its meaning. Real ones have under 200 letters."""
_HEARSAY = re.compile(
    r"^(?:.*\bthat|(?:they|legends?|rumou?rs?) (?:say|says|has it)|somewhere\b[^,]*,) ", re.I
)
_HIDDEN = re.compile(r"(.+?),? (?:is|are|lies?) (?:still |said to be )?(?:hidden|buried|kept|lost)\b")
_HERE = "here|inside|within|below|its"
"""Without one, it may be the place itself that is hidden."""
_HELD = re.compile(r"(.+?),? (?:is|are) (?:still |being )?(?:held|imprisoned|chained|kept prisoner)\b")
_RICHES = re.compile(r"\b(?:home to|rich with|rich in|full of) (?:an? )?(.+)")
_GUARDIAN = (
    re.compile(r"\b[Aa]n? ((?:(?!an? )[\w'-]+ ){1,5})(?:has )?(?:made (?:its|his|her) \w+|settled|moved in)"),
    re.compile(
        r"\b(?:squatted|guarded|haunted|ruled) by an? "
        r"([\w'-]+(?: (?!of\b)[\w'-]+){0,4}?)(?:,|$| that| which| who)"
    ),
)
_VERMIN = (
    re.compile(
        r"\b(?:party|band|gang|pack|tribe|horde|group|swarm) of ((?:[\w-]+ )??[\w-]+(?:s|men|folk))\b"
    ),
    re.compile(
        r"\b(?:infested|overrun|inhabited|occupied|squatted) (?:by|with) "
        r"([\w-]+(?: [\w-]+){0,2}?)(?:,|$| which)"
    ),
)
_PLURALS = (
    ("ves$", "f"),
    ("(?<=zomb)ies$", "ie"),
    ("ies$", "y"),
    ("(?<=ch|sh|ss)es$", ""),
    ("men$", "man"),
    ("(?<!s)s$", ""),
)
_CONTAINERS = "chest|strongbox|trunk|locker|crate|box|safe|case|coffin|sarcophagus|casket|coffer|basket"
_PERSON = re.compile(
    r"(An? [\w' -]{2,40}), (?:sitting|lying|standing|sleeping|hiding|kneeling|asleep|chained)\b"
    r"|(An? (?:dying|wounded|sleeping) [\w'-]+)"
)


def read_story(story: str) -> Quest:
    quest = Quest()
    for sentence in re.split(r"[.!](?:\s+|$)", story):
        sentence = sentence[:_LONGEST]
        claim = _HEARSAY.sub("", sentence)
        if held := _HELD.match(claim):
            quest.prize = Prize("captive", as_name(held[1]))
        elif (hidden := _HIDDEN.match(claim)) and (claim != sentence or mentions(claim, _HERE)):
            quest.prize = _prize(hidden[1])
        elif (riches := _RICHES.search(sentence)) and not quest.prize:
            quest.prize = _prize("the " + riches[1])
        vermin = next(filter(None, (pattern.search(sentence) for pattern in _VERMIN)), None)
        if vermin and not mentions(vermin[1], "an?|the"):
            quest.vermin = Foe(as_name(_singular(vermin[1].strip())), 3)
        elif guardian := next(filter(None, (pattern.search(sentence) for pattern in _GUARDIAN)), None):
            quest.guardian = Foe(as_name(guardian[1].removesuffix("has ")))
    if quest.guardian and not quest.prize:
        quest.prize = Prize("trophy")
    return quest


def _prize(words: str) -> Prize:
    name = as_name(re.sub(r"^an? ", "the ", words.partition(",")[0], flags=re.I))
    if mentions(words, "cursed|unholy"):
        return Prize("cursed", name)
    return Prize("hoard" if mentions(words, "gold|treasures?|jewels|riches|hoard") else "relic", name)


def _singular(plural: str) -> str:
    ending = next((each for each in _PLURALS if re.search(each[0], plural)), None)
    return re.sub(*ending, plural) if ending else plural


def read_note(note: str, room: Contents) -> None:
    note = note[:_LONGEST]
    room.scenery += " " + re.sub(r"(hidden in|entrance) .*", "", note)
    if re.match(r"[^,]*\bentrance\b", note):  # A dungeon has one way in, so the heroes are told of no other.
        return
    if re.match(r"[^,]*\b(door|gate)\b", note) and not mentions(note, "keys?"):
        room.sight = f"{room.sight} {note}".strip()
        return
    room.has_key |= mentions(note, "keys?")
    if person := _PERSON.match(note):
        name = person[1] or person[2]
        if not mentions(name, f"{_CONTAINERS}|painting|mirror|statue|corpse|body") and not goods_in(name):
            room.dweller = as_name(name)
    if mentions(note, "heals|restores|cures"):
        room.dweller, room.heals = as_name(note.partition(",")[0]), True
    scenic = re.match(
        r"[^,]*\b(statue|mosaic|painting|fresco|mural|tapestry|writing|mirror|fountain)\b", note
    )
    holds = mentions(note, "hid(?:es|den)|hold(?:s|ing)|contain(?:s|ing)|in it")
    if (not scenic or holds) and (goods := goods_in(re.sub(r"\b\w+ key\b", "", note))):
        keeping: Keeping = "chest" if mentions(note, _CONTAINERS) else "finds"
        room.loot.append(
            Loot("cache" if mentions(note, "hid(?:es|den)") else keeping, goods, mentions(note, "locked"))
        )
    elif not mentions(note, "keys?|traps?|trapped|hidden|secret"):
        # After "A mirror," comes what it does, which the heroes must find out.
        sight = note.partition(",")[0] if mentions(note, "when|if") else note
        room.sight = f"{room.sight} {sight}{'.' * (sight[-1:] not in '.!?')}".strip()
    if trap := re.search(r"(?:\b(?!an?\b|the\b)[\w-]+ )?\btrap\b", note, re.I):
        room.trap = as_name(trap[0])
