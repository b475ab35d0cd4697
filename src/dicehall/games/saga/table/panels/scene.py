"""Where the party stands, and what it can do there."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dicehall.games.saga.rules.character.bag import PickUp, PickUpAll, PickUpCoins, load_up
from dicehall.games.saga.rules.combat.magic import Cast
from dicehall.games.saga.rules.combat.standoff import BackOff, Charge
from dicehall.games.saga.rules.model.almanac import Text
from dicehall.games.saga.rules.model.calendar import DAY, WEARY
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.story.here import SETTLEMENTS
from dicehall.games.saga.rules.travel.joining import JoinParty
from dicehall.games.saga.rules.travel.locks import Force, PickLock, TurnKey
from dicehall.games.saga.rules.travel.places import GoIn, GoOut
from dicehall.games.saga.rules.travel.searching import BEST_FACE, Search, SearchThoroughly
from dicehall.games.saga.rules.travel.sleep import Camp, Lodge, Wait
from dicehall.games.saga.rules.view import SeenLock, SeenPerson
from dicehall.games.saga.table.choices import first
from dicehall.games.saga.table.goods import Change
from dicehall.games.saga.table.panels.epitaphs import Memorial, fallen_here, memorial
from dicehall.games.saga.table.panels.fight import Round, fight_round
from dicehall.games.saga.table.panels.page import Action, Chip, Page, Usable
from dicehall.games.saga.table.panels.people import visit_id
from dicehall.games.saga.table.panels.quests import QuestCard, leads
from dicehall.games.saga.table.talents import talent


class Banner(NamedTuple):
    backdrop: str
    art: str | None
    title: str
    where: str


class Talk(NamedTuple):
    """With the place or the foes, and not with a person."""

    prose: Text
    reply: Text
    spoke_last: bool
    topics: list[Action]


class Local(NamedTuple):
    visit: str
    person: SeenPerson
    has_news: bool
    trades: list[str]


class LockCard(NamedTuple):
    lock: SeenLock
    name: str
    key: Chip | None
    tries: list[Chip]
    why: str
    """Why nothing can be tried."""


class Peace(NamedTuple):
    joins: list[Action]
    folk: list[Local]
    go_in: Action | None
    locks: list[LockCard]
    coins: Action | None
    fallen: list[Memorial]
    take_all: list[Chip]
    pile: list[Usable]
    no_room: str
    """Why a thing that lies here has no taker."""
    pastimes: list[Action]
    no_bed: bool
    leads: list[QuestCard]
    wait: Chip | None


class Stop(NamedTuple):
    banner: Banner
    talk: Talk
    standoff: list[Action]
    peace: Peace | None
    """`None` in a standoff."""


class ScenePanel(NamedTuple):
    id: str
    """It changes with the place and the turn, so that the panel then starts afresh."""
    fight: Round | None = None
    stop: Stop | None = None


def scene(page: Page) -> ScenePanel:
    party, words, plan = page.party, page.words, page.party.scene.plan
    id = f"scene-{party.cell[0]}-{party.cell[1]}-" + (f"{plan.at[0]}_{plan.at[1]}" if plan else "")
    if party.fight:
        acting = "-".join(str(hero.id) for hero in page.acting)
        return ScenePanel(f"{id}-fight-{party.fight.round}-{acting}", fight_round(page, party.fight))
    if party.standoff is None:
        return ScenePanel(id, stop=Stop(_banner(page), _talk(page, party.scene.text), [], _peace(page)))
    engaged = words("foes-engaged") if party.standoff.engaged else ""
    why = page.why_not(leaders=True, in_standoff=True, own=engaged)
    standoff = [
        *_joins(page),
        page.action(page.choices.one(Charge), "clash", words("move-charge"), why=why),
        page.action(page.choices.one(BackOff), "boots", words("move-back_off"), why=why),
    ]
    return ScenePanel(id, stop=Stop(_banner(page), _talk(page, party.standoff.text), standoff, None))


def _banner(page: Page) -> Banner:
    words, here = page.words, page.party.scene
    site = page.party.sites.get(here.site or "")
    title = page.text(here.name) or words("ground", terrain=words(f"terrain-{here.terrain}"), road=here.road)
    if site and here.plan:
        return Banner(page.backdrop, None, title, page.text(site.name))
    where = words("scene-where", cell=page.names.cell(page.party.cell), danger=words(f"danger-{here.danger}"))
    return Banner(page.backdrop, site.art if site and site.kind not in SETTLEMENTS else None, title, where)


def _talk(page: Page, prose: Text) -> Talk:
    here = page.party.scene
    reply = next((exchange.reply for exchange in reversed(here.heard) if not exchange.person), "")
    return Talk(prose, reply, bool(here.heard) and not here.heard[-1].person, page.topics(here.topics))


def _joins(page: Page) -> Iterator[Action]:
    """W7: whoever agrees is told what it costs."""
    words, names = page.words, page.names
    for other in page.party.neighbours:
        move = first(each for each in page.choices.all(JoinParty) if each.party == other.party)
        text = words("join-with.agree" if other.asking else "join-with", heroes=names.heroes(other.heroes))
        cost = "join-cost.ours" if other.ahead > 0 else "join-cost.theirs" if other.ahead else "join-cost"
        note = words(cost, span=names.span(abs(other.ahead)))
        why = words("join-asked") if other.asked else page.why_not(leaders=True, in_standoff=True)
        yield page.action(move, "flag", text, note, style="primary" if other.asking else "", why=why)


def _peace(page: Page) -> Peace:
    choices, here = page.choices, page.party.scene
    go_in, rest, coins = choices.one(GoIn), choices.one(Camp) or choices.one(Lodge), None
    sleepy = page.party.clock - page.first_woke >= WEARY
    if here.pile.coins:
        text = page.words("move-pick_up_coins")
        coins = page.action(
            choices.one(PickUpCoins), "coins", text, price=here.pile.coins, why=page.why_not()
        )
    mourned = fallen_here(page.party, None if here.pile.stacks else DAY)
    return Peace(
        joins=list(_joins(page)),
        folk=[_local(place, person) for place, person in enumerate(here.people)],
        go_in=page.action(go_in, "lantern", style="primary") if go_in else None,
        locks=[_lock(page, lock) for lock in here.locks],
        coins=coins,
        fallen=[memorial(page.names, dead) for dead in mourned],
        take_all=[_take_all(page, move) for move in choices.all(PickUpAll)],
        no_room=page.why_not(own=page.words("no-room")),
        pile=[_lying(page, thing, count) for thing, count in here.pile.stacks],
        pastimes=list(_pastimes(page, rest, sleepy)),
        no_bed=sleepy and rest is None and choices.one(Wait) is not None,
        leads=leads(page),
        wait=page.offer(choices.one(Wait)),
    )


def _local(place: int, person: SeenPerson) -> Local:
    trades = {
        "scales": person.sells,
        "bed": person.beds is not None,
        "holy": person.temple is not None,
        "anvil": person.repairs,
        "lesson": person.teaches,
        "clash": person.hireling,
    }
    has_news = any(not (topic.asked or topic.failed_today) for topic in person.topics)
    return Local(
        visit_id(place, person), person, has_news, [art for art, offered in trades.items() if offered]
    )


def _lock(page: Page, lock: SeenLock) -> LockCard:
    choices, words, tries = page.choices, page.words, []
    ways: tuple[Sequence[PickLock | Force], ...] = choices.all(PickLock), choices.all(Force)
    for moves in ways:
        if best := choices.best(move for move in moves if move.to == lock.to):
            tries.append(page.chip(best, words(f"lock-{best.tag}", hero=page.names.hero(best.hero))))
    for cast in choices.all(Cast):
        spell = page.view.spells[cast.spell]
        if spell.effect == "unlock" and lock.resistance <= spell.strength:
            tries.append(page.chip(cast))
    key = first(move for move in choices.all(TurnKey) if move.to == lock.to)
    why = "" if key or tries else page.why_not()
    return LockCard(lock, page.names.latch(lock.to), page.offer(key, words("lock-key")), tries, why)


def _take_all(page: Page, move: PickUpAll) -> Chip:
    hero, pile = page.names.member(move.hero), page.party.scene.pile
    whole = load_up(laden := hero.copy(), pile, page.view.items) == list(pile.stacks)
    words = page.words("move-pick_up_all" if whole else "take-what-fits", hero=hero.name)
    before, after = page.goods.numbers(hero), page.goods.numbers(laden)
    changes = [Change(name, after[name] - number) for name, number in before.items() if after[name] != number]
    return page.chip(move, words, changes)


def _lying(page: Page, thing: Thing, count: int) -> Usable:
    names, takers = page.names, []
    for move in page.choices.all(PickUp):
        if move.thing == thing:
            changes = page.goods.if_carried(names.member(move.hero), thing, move.count)
            takers.append(page.chip(move, page.words("pick-up", hero=names.hero(move.hero)), changes))
    return Usable(page.entry(thing, count), takers)


def _pastimes(page: Page, rest: Camp | Lodge | None, sleepy: bool) -> Iterator[Action]:
    words, names, here, style = page.words, page.names, page.party.scene, "primary" if sleepy else ""
    if search := page.choices.best(page.choices.all(Search)):
        note = words(
            "search.hint", hero=names.hero(search.hero), bonus=talent(names, search), best=here.searched
        )
        yield page.action(search, "search", words("search"), note)
    thorough = page.choices.best(page.choices.all(SearchThoroughly))
    if thorough and (total := BEST_FACE + talent(names, thorough)) > here.searched:
        note = words("search-thoroughly.hint", hero=names.hero(thorough.hero), total=total)
        yield page.action(thorough, "search", words("search-thoroughly"), note)
    if isinstance(rest, Camp):
        note = words("camp.hint", safe=page.party.warded or not here.danger)
        yield page.action(rest, "sleep", words("camp"), note, style=style)
    elif rest:
        fee = next(person.beds for person in here.people if person.id == rest.person)
        yield page.action(rest, "bed", words("lodge"), words("coins", count=fee), style=style)
    if go_out := page.choices.one(GoOut):
        yield page.action(go_out, "sun")
