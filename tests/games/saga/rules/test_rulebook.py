"""The words that go with the rules."""

import re
from pathlib import Path

from dicehall import i18n
from dicehall.games.saga import manifest
from dicehall.games.saga.rules.model.levels import THRESHOLDS

BOOK = (manifest.folder / "rulebook" / "en.md").read_text(encoding="utf-8")


def test_the_rulebook_has_every_clause_in_order_and_marks_each():
    assert re.findall(r"^\*\*W(\d+)\*\* \[[SR]\]", BOOK, re.MULTILINE) == [str(n) for n in range(1, 32)]


def test_the_rulebooks_short_table_of_levels_gives_every_row():
    thresholds = [0]
    for row in re.findall(r"^\| (\d+) \| ([\d,]+) \| ([\d,]+) \|$", BOOK, re.MULTILINE):
        level, experience, step = (int(figure.replace(",", "")) for figure in row)
        while len(thresholds) <= level:
            thresholds.append(thresholds[-1] + step)
        assert thresholds[level] == experience
    assert tuple(thresholds) == THRESHOLDS


def test_every_refusal_of_the_rules_has_a_message():
    source = "".join(path.read_text(encoding="utf-8") for path in (manifest.folder / "rules").rglob("*.py"))
    folders = (manifest.folder, Path(i18n.__file__).parent)
    english = [path for folder in folders for path in folder.glob("locales/en/*.ftl")]
    messages = "".join(path.read_text(encoding="utf-8") for path in english)
    raised = set(re.findall(r'Refused\(\s*"([\w-]+)"', source))
    assert raised
    assert raised <= set(re.findall(r"^([\w-]+) =", messages, re.MULTILINE))
