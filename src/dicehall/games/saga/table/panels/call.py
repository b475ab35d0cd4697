"""The one line that says who must do what."""

from typing import NamedTuple

from dicehall.games.saga.rules.combat.fighting import Attack
from dicehall.games.saga.rules.gm.answers import AnswerSurrender, RollCheck
from dicehall.games.saga.rules.model.calendar import AWAKE_LIMIT, day_of
from dicehall.games.saga.rules.travel.overland import Go
from dicehall.games.saga.rules.travel.places import GoIn
from dicehall.games.saga.rules.view import Behind, SeenFight
from dicehall.games.saga.table.panels.page import Page, move_id


class Course(NamedTuple):
    tiring: bool
    go: str | None


class Call(NamedTuple):
    text: str
    yours: bool = False
    course: Course | None = None


def call(page: Page) -> Call | None:
    view, party, names, words = page.view, page.view.party, page.names, page.words
    yours = view.seat in view.waiting
    if view.rolling:
        if yours or not view.waiting:
            return Call(words("call-roll" if yours else "call-roll.elsewhere"), yours)
        return Call(words("call-roll.other", name=names.player(view.waiting[0])))
    if view.outcome or view.making:
        return None
    if view.behind:
        return None if view.behind.ruling else Call(_for_gm(page, view.behind))
    if view.gm in view.waiting:
        return Call(words("gm-deciding"))
    if asked := page.choices.one(RollCheck) or page.choices.one(AnswerSurrender):
        return Call(words(f"asked-{asked.tag}"), yours=True)
    if party is None:
        return Call(words("call-apart" if view.elsewhere else "call-making"))
    if not view.waiting:
        spent = view.day_limit is not None and day_of(party.clock) > view.day_limit
        return Call(words("call-days-spent")) if spent else None
    if party.course and not (party.fight or party.standoff or party.reward):
        return _on_course(page)
    return Call(_in_fight(page, party.fight) if party.fight else _in_peace(page, yours), yours)


def _for_gm(page: Page, behind: Behind) -> str:
    if page.view.party is None:
        return page.words("call-gm-waiting")
    heroes = page.names.heroes(hero.id for hero in page.party.heroes)
    return page.words("call-gm.painted" if behind.painted else "call-gm", heroes=heroes)


def _on_course(page: Page) -> Call:
    party, names, go = page.party, page.names, page.choices.one(Go)
    place, span = names.place(party.course[-1]), names.span(party.course_rounds)
    text = page.words("call-course", place=place, cells=len(party.course), span=span)
    tiring = party.clock + party.course_rounds > page.first_woke + AWAKE_LIMIT
    return Call(text, go is not None, Course(tiring, move_id(go)))


def _in_fight(page: Page, fight: SeenFight) -> str:
    if not page.acting:
        awaited = (hero.id for hero in page.party.heroes if hero.id in fight.to_act)
        return page.words("call-waiting", heroes=page.names.heroes(awaited))
    hero = page.acting[0]
    if page.choices.one(Attack, hero.id) is None:
        return page.words("call-fight.unreached", hero=hero.name)
    return page.words("call-fight", hero=hero.name, round=fight.round)


def _in_peace(page: Page, yours: bool) -> str:
    party, words = page.party, page.words
    if party.reward:
        return words("call-reward")
    if not yours:
        return words("call-led", leader=page.names.hero(party.roles["leader"]))
    if party.standoff:
        return words("call-standoff")
    if party.scene.plan:
        return words("call-indoors")
    if party.scene.people:
        return words("call-people")
    return words("call-door" if page.choices.one(GoIn) else "call-outdoors")
