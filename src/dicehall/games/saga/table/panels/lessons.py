"""What a person teaches, and to whom."""

from collections import defaultdict
from typing import NamedTuple

from dicehall.games.saga.rules.model.almanac import Craft, Profession, Spell
from dicehall.games.saga.rules.town.lessons import LENGTHS, BuyLesson
from dicehall.games.saga.rules.view import SeenPerson
from dicehall.games.saga.table.labels import subject_of
from dicehall.games.saga.table.panels.page import Page


class Pupil(NamedTuple):
    text: str
    fee: int
    move: str | None
    title: str
    why: str = ""
    """Why there is no move."""


class Subject(NamedTuple):
    art: str
    name: str
    text: str
    facts: str
    pupils: list[Pupil]


def subjects(page: Page, person: SeenPerson) -> list[Subject]:
    grouped: defaultdict[str, list[BuyLesson]] = defaultdict(list)
    for lesson in sorted(person.lessons, key=lambda lesson: lesson.subject):
        if lesson.hero in page.party.hands:
            grouped[lesson.subject].append(lesson)
    taught = (_subject(page, lessons) for lessons in grouped.values())
    return [subject for subject, _ in page.words.alphabetical((each, each.name) for each in taught)]


def _subject(page: Page, lessons: list[BuyLesson]) -> Subject:
    taught, art = subject_of(page.names, lessons[0]), "lesson"
    facts = page.words("lesson-takes", span=page.names.span(LENGTHS[lessons[0].lesson]))
    if isinstance(taught, Profession):
        art = f"calling-{taught.art}"
    elif isinstance(taught, Spell):
        art, facts = "spell", f"{page.goods.spell_facts(taught)} · {facts}"
    pupils = [_pupil(page, lesson, taught) for lesson in lessons]
    return Subject(art, page.text(taught.name), page.text(taught.text), facts, pupils)


def _pupil(page: Page, lesson: BuyLesson, taught: Craft | Spell | Profession) -> Pupil:
    text, title = page.names.hero(lesson.hero), ""
    if isinstance(taught, Craft):
        rank = page.names.member(lesson.hero).crafts.get(lesson.subject, 0) + 1
        text += " · " + page.words(f"rank-{rank}")
        title = page.words(f"craft-{taught.effect}", number=taught.ranks[rank - 1])
    if lesson not in page.choices.all(BuyLesson, lesson.hero):
        return Pupil(text, lesson.fee, None, title, page.why_not(lesson.fee, page.names.member(lesson.hero)))
    return Pupil(text, lesson.fee, lesson.id, title)
