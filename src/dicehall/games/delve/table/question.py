"""The one line that says who must do what, and the answers to a question that interrupts the delve."""

from typing import NamedTuple

from dicehall.engine import Move
from dicehall.games.delve.rules.boons import Learn, WhichSkill, WhoIsBlessed
from dicehall.games.delve.rules.content import OUTSIDE, TREASURE
from dicehall.games.delve.rules.deal import HeroMove
from dicehall.games.delve.rules.fights import Fight
from dicehall.games.delve.rules.flight import WhomToHold
from dicehall.games.delve.rules.hero import Figure
from dicehall.games.delve.rules.parley import WhoIsHealed
from dicehall.games.delve.rules.travel import HowToCross, WhereToLand
from dicehall.games.delve.rules.turn import WhatNow
from dicehall.games.delve.rules.wounds import HowToFeed, Mend, WhoIsMended, WillYouGuard
from dicehall.games.delve.table.choices import Choice, Choices
from dicehall.games.delve.table.names import Names

_CLAUSES = {
    WillYouGuard: "D25",
    WhoIsMended: "D29",
    HowToFeed: "D47",
    WhoIsBlessed: "D19",
    WhichSkill: "D19",
    WhoIsHealed: "D17",
    HowToCross: "D10",
    WhereToLand: "D45",
    WhomToHold: "D15",
}


class Question(NamedTuple):
    text: str
    clause: str
    answers: list[Choice]


def call(names: Names) -> str:
    view, words = names.view, names.words
    if view.outcome is not None:
        return words(f"ending-{view.outcome.reason}")
    living = [hero for hero in view.heroes if hero.lives]
    if view.seat not in view.waiting:
        return words("call-waiting", heroes=names.heroes(h.id for h in living if h.seat in view.waiting))
    if not isinstance(view.prompt, WhatNow):
        return _asked(names)
    rooms = [view.rooms[hero.room] for hero in living]
    if fight := next((room for room in rooms if room.foes), None):
        return words(
            "call-fight",
            alone=len(living) == 1,
            split=len({room.id for room in rooms}) > 1,
            room=names.room(fight.id),
        )
    if carrier := next((hero for hero in living if TREASURE in hero.things), None):
        return words("call-escape", hero=carrier.name)
    if all(room.id == OUTSIDE for room in rooms):
        return words("call-town" if view.rooms[OUTSIDE].parleys else "call-outside")
    return words("call-explore")


def question(choices: Choices) -> Question | None:
    prompt = choices.view.prompt
    if prompt is None or isinstance(prompt, WhatNow):
        return None
    answers = [_answer(choices, move) for move in choices.moves if not move.free]
    return Question(_asked(choices.names), _CLAUSES[type(prompt)], answers) if answers else None


def _asked(names: Names) -> str:
    prompt = names.view.prompt
    assert prompt is not None
    hero = names.hero(prompt.hero) if hasattr(prompt, "hero") else ""
    other = names.hero(prompt.wound.figure.hero) if isinstance(prompt, WillYouGuard) else ""
    return names.words(f"ask-{prompt.tag.replace('_', '-')}", hero=hero, other=other)


def _answer(choices: Choices, move: Move) -> Choice:
    words = choices.names.words
    match move:
        case Learn(skill=skill):
            return choices.button(move, note=words(f"skill-{skill}.effect"))
        case Mend(on=hero) | HeroMove(hero):
            return choices.button(move, by=Figure(hero))
        case Fight(figure):
            return choices.button(move, by=figure)
    return choices.button(move)
