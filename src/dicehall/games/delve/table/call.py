"""The one line that says who must do what, and the answers to a question that interrupts the delve."""

from typing import NamedTuple

from dicehall.engine import Move
from dicehall.games.delve.rules.combat.fights import Blast, Fight
from dicehall.games.delve.rules.combat.flight import WhomToHold
from dicehall.games.delve.rules.combat.parley import TakeHealing, WhoIsHealed
from dicehall.games.delve.rules.combat.wounds import (
    Guard,
    HowToFeed,
    Mend,
    StandBy,
    WhoIsMended,
    WillYouGuard,
    Wound,
)
from dicehall.games.delve.rules.exploration.travel import HowToCross, WhereToLand
from dicehall.games.delve.rules.gm.called_checks import RollCheck, WillYouRoll
from dicehall.games.delve.rules.model.content import OUTSIDE, TREASURE
from dicehall.games.delve.rules.model.hero import Figure
from dicehall.games.delve.rules.party.boons import Bless, Learn, WhichSkill, WhoIsBlessed
from dicehall.games.delve.rules.turn import WhatNow
from dicehall.games.delve.table.choices import Choice, Choices, alike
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
    WillYouRoll: "",
}


class Interruption(NamedTuple):
    text: str
    clause: str
    answers: list[Choice]


def call(choices: Choices) -> str:
    names, view, words = choices.names, choices.view, choices.names.words
    if view.outcome is not None:
        return words(f"ending-{view.outcome.reason}")
    living = [hero for hero in view.heroes if hero.lives]
    if not view.waiting:
        return words("call-rolling")
    if view.rolling:
        (roller,) = view.waiting
        name = names.player_now(roller) or names.player(roller)
        return words("call-roll") if view.seat == roller else words("call-roll.other", name=name)
    if view.gm in view.waiting:
        return words("call-ruling" if view.behind else "gm-deciding")
    if view.seat not in view.waiting:
        awaited = names.heroes(hero.id for hero in living if hero.seat in view.waiting)
        return words("call-gm" if view.behind else "call-waiting", heroes=awaited)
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
    if carrier := view.carrier():
        return words("call-escape", hero=words.text(carrier.name))
    if caged := next((room for room in rooms if room.cage), None):
        key = "call-cage" if choices.unlocks(caged, "cage") else "call-no-key"
        return words(key, treasure=names.things([TREASURE]), lock=caged.cage)
    if all(room.id == OUTSIDE for room in rooms):
        return words("call-town" if view.rooms[OUTSIDE].parleys else "call-outside")
    return words("call-explore")


def interruption(choices: Choices) -> Interruption | None:
    prompt = choices.view.prompt
    if prompt is None or isinstance(prompt, WhatNow):
        return None
    answers = [_answer(choices, move) for move in choices.moves if not (move.free or _repeats(choices, move))]
    return Interruption(_asked(choices.names), _CLAUSES[type(prompt)], answers) if answers else None


def _repeats(choices: Choices, move: Move) -> bool:
    """Monsters that are alike share their buttons."""
    match move:
        case Fight(Figure(hero), slot) | Blast(hero, slot):
            room = choices.view.rooms[choices.view.heroes[hero].room]
            return alike(room, choices.view.foe(hero, slot))[0].slot != slot
    return False


def _asked(names: Names) -> str:
    prompt = names.view.prompt
    assert prompt is not None
    hero = names.hero(prompt.hero) if hasattr(prompt, "hero") else ""
    other = names.hero(prompt.wound.figure.hero) if isinstance(prompt, WillYouGuard) else ""
    way = names.exit(prompt.exit) if isinstance(prompt, WhereToLand) else ""
    return names.words(f"ask-{prompt.tag.replace('_', '-')}", hero=hero, other=other, way=way)


def _answer(choices: Choices, move: Move) -> Choice:
    view, words = choices.view, choices.names.words
    match move:
        case Learn(skill=skill):
            return choices.button(move, note=words(f"skill-{skill}.effect"))
        case Guard(hero) | StandBy(wound=Wound(figure=Figure(hero))):
            return _about_a_life(choices, move, hero, -1)
        case Mend(on=hero) | TakeHealing(hero):
            return _about_a_life(choices, move, hero, +1)
        case Fight(Figure(hero), slot) | Blast(hero, slot):
            foe = view.foe(hero, slot)
            notes = [words("lives-of", lives=foe.lives, most=foe.max_lives)] * (foe.max_lives > 1)
            if isinstance(move, Fight):
                notes.append(choices.needs(move.figure, "combat", foe.monster.strength))
            return choices.button(move, "", " · ".join(notes), Figure(hero), magic=isinstance(move, Blast))
        case RollCheck(hero, check, difficulty):
            face = max(1, min(7, difficulty - view.heroes[hero].bonuses[check]))
            return choices.button(move, note=words("passes-on", face=face), by=Figure(hero))
        case Bless(hero):
            return choices.button(move, by=Figure(hero))
    return choices.button(move)


def _about_a_life(choices: Choices, move: Move, hero: int, change: int) -> Choice:
    lives = choices.view.heroes[hero].lives
    note = choices.names.words("lives-change", lives=lives, left=lives + change)
    return choices.button(move, note=note, by=Figure(hero))
