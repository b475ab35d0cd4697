"""Each event as a line of the chronicle."""

from collections import defaultdict
from dataclasses import replace
from functools import singledispatch

from dicehall.display.presenter import Beat, Throw
from dicehall.engine import Event
from dicehall.games.saga.rules import events as e
from dicehall.games.saga.rules.combat.knacks import LUNGE_COST
from dicehall.games.saga.rules.model.calendar import HOUR
from dicehall.games.saga.rules.story.handouts import HandedOut
from dicehall.games.saga.rules.travel.traps import USUAL_RESCUE
from dicehall.games.saga.table.cues import with_cues
from dicehall.games.saga.table.names import Names


def beat(names: Names, event: Event) -> Beat:
    if isinstance(event, e.News):
        names = names.before(event.renamings)
    return with_cues(names, event, replace(tell(event, names), notable=_is_notable(event)))


@singledispatch
def tell(event: Event, names: Names) -> Beat:
    raise LookupError(f"no story for {event!r}")


def _is_notable(event: Event) -> bool:
    if isinstance(event, e.Arrived):
        return bool(event.text)
    if isinstance(event, e.Died):
        return event.fallen.who.kind != "foe"
    return isinstance(event, e.QuestTaken | e.QuestDone | e.LeadFound | e.Levelled | e.Joined | HandedOut)


def _text(names: Names, event: Event, /, **facts: str | int) -> str:
    return names.words(f"event-{event.tag}", **facts)


def _heading(names: Names, event: Event, /, **facts: str | int) -> str:
    return names.words(f"event-{event.tag}.heading", **facts)


def _throw(roll: e.Roll, sides: int | None = 10) -> Throw:
    return Throw(roll.face, roll.bonus, roll.need, roll.passed, sides=sides)


def _trap_result(names: Names, event: e.TrapTried | e.SecretlyTried) -> str:
    trap, passed = event.trap, event.roll.passed
    written = names.text(trap.success if passed else trap.failure)
    # A GM's check can have the usual rescue's numbers too, but has no name.
    rescues = isinstance(event, e.TrapTried) and event.name and trap == USUAL_RESCUE
    result = written or names.words("trap-result.rescue" if rescues else "trap-result.plain", passed=passed)
    return names.words("trap-result", trap=names.trap(trap), result=result)


def _description(names: Names, event: e.Described) -> str:
    """W6: what the GM tells a cartographer."""
    seen: defaultdict[str, list[str]] = defaultdict(list)
    for cell, terrain, road in event.near:
        far = max(abs(cell[0] - event.cell[0]), abs(cell[1] - event.cell[1])) > 1
        where = names.cell(cell) if far else names.bearing(event.cell, cell)
        seen[names.words("ground", terrain=names.words(f"terrain-{terrain}"), road=road)].append(where)
    return " ".join(
        names.words("seen-at", what=what, where=names.words.listed(at)) for what, at in seen.items()
    )


# Characters and parties


@tell.register
def _opened(event: e.Opened, names: Names) -> Beat:
    text = _text(names, event, title=names.text(event.title), text=names.text(event.text))
    return Beat(text, tone="chapter", heading=_heading(names, event, title=names.text(event.title)))


@tell.register
def _race_rolled(event: e.RaceRolled, names: Names) -> Beat:
    return Beat(_text(names, event, race=names.text(event.race)), "W1", throw=_throw(event.roll))


@tell.register
def _attribute_rolled(event: e.AttributeRolled, names: Names) -> Beat:
    text = _text(
        names,
        event,
        hero=names.hero(event.hero),
        attribute=names.attribute(event.attribute),
        total=event.roll.total,
    )
    return Beat(text, tone="quiet", throw=_throw(event.roll, sides=None))


@tell.register
def _joined(event: e.Joined, names: Names) -> Beat:
    return Beat(
        _text(
            names,
            event,
            hero=names.hero(event.hero),
            race=names.text(event.race),
            profession=names.text(event.profession),
            has_profession=bool(event.profession),
        )
    )


@tell.register
def _renamed(event: e.Renamed, names: Names) -> Beat:
    return Beat(_text(names, event, hero=names.hero(event.hero), was=event.was), tone="quiet")


@tell.register
def _appointed(event: e.Appointed, names: Names) -> Beat:
    text = _text(names, event, hero=names.hero(event.hero), role=names.role(event.role))
    return Beat(text, "W6", "quiet")


@tell.register
def _parted(event: e.Parted, names: Names) -> Beat:
    return Beat(_text(names, event, heroes=names.heroes(event.heroes)))


@tell.register
def _met(event: e.Met, names: Names) -> Beat:
    return Beat(_text(names, event, heroes=names.heroes(event.heroes)), "W7", "good")


@tell.register
def _died(event: e.Died, names: Names) -> Beat:
    return Beat(_text(names, event, fallen=names.named(event.fallen), cause=event.cause))


@tell.register
def _wiped(event: e.Wiped, names: Names) -> Beat:
    return Beat(_text(names, event), "W4", "chapter")


@tell.register
def _ended(event: e.Ended, names: Names) -> Beat:
    text = _text(names, event, reason=event.reason)
    return Beat(text, tone="chapter", heading=names.words(f"ending-{event.reason}"))


# The road and the clock


@tell.register
def _dawned(event: e.Dawned, names: Names) -> Beat:
    return Beat(_text(names, event, day=event.day), tone="quiet")


@tell.register
def _travelled(event: e.Travelled, names: Names) -> Beat:
    text = _text(names, event, cells=len(event.cells) - 1, rounds=names.span(event.rounds))
    return Beat(text, "W10", "quiet")


@tell.register
def _described(event: e.Described, names: Names) -> Beat:
    return Beat(_text(names, event, cell=names.cell(event.cell), near=_description(names, event)), "W6")


@tell.register
def _sighted(event: e.Sighted, names: Names) -> Beat:
    return Beat(_text(names, event, name=names.text(event.name)))


@tell.register
def _neared(event: e.Neared | e.Revealed, names: Names) -> Beat:
    return Beat(_text(names, event, name=names.text(event.name)), tone="quiet")


@tell.register
def _arrived(event: e.Arrived, names: Names) -> Beat:
    text = _text(
        names, event, name=names.text(event.name), text=names.text(event.text), has_text=bool(event.text)
    )
    return Beat(text, heading=names.text(event.name) if event.text else "")


@tell.register
def _no_way(event: e.NoWay, names: Names) -> Beat:
    return Beat(_text(names, event), "W10", "bad")


@tell.register
def _wearied(event: e.Wearied, names: Names) -> Beat:
    return Beat(_text(names, event, hero=names.hero(event.hero)), "W8", "bad")


@tell.register
def _waited(event: e.Waited, names: Names) -> Beat:
    if event.rounds != HOUR:
        return Beat(names.words("waited-for-others", span=names.span(event.rounds)), "W7", "quiet")
    return Beat(_text(names, event), tone="quiet")


@tell.register
def _slept(event: e.Slept, names: Names) -> Beat:
    text = _text(
        names, event, rounds=names.span(event.rounds), fee=event.fee or 0, has_fee=event.fee is not None
    )
    return Beat(text, "W8")


@tell.register
def _woken(event: e.Woken, names: Names) -> Beat:
    return Beat(_text(names, event, rounds=names.span(event.rounds)), "W9", "bad")


@tell.register
def _hurt(event: e.Hurt, names: Names) -> Beat:
    text = _text(names, event, hero=names.hero(event.hero), amount=event.amount, cause=event.cause)
    return Beat(text, tone="bad")


@tell.register
def _sickened(event: e.Sickened, names: Names) -> Beat:
    return Beat(_text(names, event, hero=names.hero(event.hero), amount=event.amount), tone="bad")


@tell.register
def _wage_paid(event: e.WagePaid, names: Names) -> Beat:
    return Beat(_text(names, event, name=names.text(event.name), wage=event.wage), tone="quiet")


@tell.register
def _hireling_left(event: e.HirelingLeft, names: Names) -> Beat:
    return Beat(_text(names, event, name=names.text(event.name), unpaid=event.unpaid), "W11")


# People and quests


@tell.register
def _asked(event: e.Asked, names: Names) -> Beat:
    text = _text(
        names,
        event,
        hero=names.hero(event.hero),
        label=names.text(event.label),
        speaker=names.text(event.speaker),
        has_speaker=bool(event.speaker),
    )
    return Beat(text, tone="quiet")


@tell.register
def _answered(event: e.Answered, names: Names) -> Beat:
    return Beat(_text(names, event, text=names.text(event.text)))


@tell.register
def _happened(event: e.Happened, names: Names) -> Beat:
    return Beat(_text(names, event, text=names.text(event.text)), heading=names.text(event.heading))


@tell.register
def _quest_offered(event: e.QuestOffered, names: Names) -> Beat:
    text = _text(names, event, title=names.text(event.title), text=names.text(event.text))
    return Beat(text, heading=_heading(names, event, title=names.text(event.title)))


@tell.register
def _quest_taken(event: e.QuestTaken, names: Names) -> Beat:
    text = _text(
        names, event, title=names.text(event.title), text=names.text(event.text), forced=event.forced
    )
    return Beat(
        text, "W12", heading=_heading(names, event, title=names.text(event.title), forced=event.forced)
    )


@tell.register
def _lead_found(event: e.LeadFound, names: Names) -> Beat:
    return Beat(_text(names, event, title=names.text(event.title), text=names.text(event.text)))


@tell.register
def _quest_missed(event: e.QuestMissed, names: Names) -> Beat:
    return Beat(_text(names, event, title=names.text(event.title)), "W12")


@tell.register
def _forestalled(event: e.Forestalled, names: Names) -> Beat:
    return Beat(_text(names, event), "W12")


@tell.register
def _quest_done(event: e.QuestDone, names: Names) -> Beat:
    text = _text(names, event, title=names.text(event.title), ending=names.text(event.ending))
    return Beat(text, tone="good", heading=_heading(names, event, title=names.text(event.title)))


@tell.register
def _split_proposed(event: e.SplitProposed, names: Names) -> Beat:
    text = _text(
        names,
        event,
        hero=names.hero(event.hero),
        shares=names.words.listed(
            names.words("share", hero=names.hero(id), share=n) for id, n in event.shares
        ),
    )
    return Beat(text, "W28")


@tell.register
def _split_declined(event: e.SplitDeclined, names: Names) -> Beat:
    return Beat(_text(names, event, hero=names.hero(event.hero)))


@tell.register
def _gained(event: e.Gained, names: Names) -> Beat:
    text = _text(names, event, hero=names.hero(event.hero), experience=event.experience, source=event.source)
    return Beat(text, tone="quiet")


@tell.register
def _levelled(event: e.Levelled, names: Names) -> Beat:
    text = _text(names, event, hero=names.hero(event.hero), level=event.level, points=event.points)
    return Beat(text, "W30", "good")


@tell.register
def _raised(event: e.Raised, names: Names) -> Beat:
    text = _text(
        names,
        event,
        hero=names.hero(event.hero),
        gains=names.words.listed(f"{names.attribute(name)} +{points}" for name, points in event.gains),
    )
    return Beat(text, tone="quiet")


@tell.register
def _traded(event: e.Traded, names: Names) -> Beat:
    text = _text(
        names,
        event,
        hero=names.hero(event.hero),
        person=names.text(event.person),
        bought=names.several(event.bought),
        sold=names.several(event.sold),
        has_bought=bool(event.bought),
        has_sold=bool(event.sold),
    )
    return Beat(
        text, "W11", aside=names.words("event-traded.cost", cost=abs(event.cost), gain=event.cost < 0)
    )


@tell.register
def _hired(event: e.Hired, names: Names) -> Beat:
    return Beat(_text(names, event, name=names.text(event.name), wage=event.wage), "W11")


@tell.register
def _learned(event: e.Learned, names: Names) -> Beat:
    text = _text(
        names,
        event,
        hero=names.hero(event.hero),
        lesson=event.lesson,
        name=names.text(event.name),
        rank=event.rank,
    )
    return Beat(text, tone="good")


@tell.register
def _paid(event: e.Paid, names: Names) -> Beat:
    text = _text(names, event, coins=event.coins, payers=names.heroes(event.payers), count=len(event.payers))
    return Beat(text, tone="quiet")


@tell.register
def _earned(event: e.Earned, names: Names) -> Beat:
    return Beat(_text(names, event, coins=event.coins), tone="good")


# Things


@tell.register
def _got(event: e.Got, names: Names) -> Beat:
    text = _text(
        names,
        event,
        hero="" if event.hero is None else names.hero(event.hero),
        has_hero=event.hero is not None,
        name=names.counted(event.name, event.count),
        broken=event.broken,
    )
    return Beat(text, tone="good")


@tell.register
def _left_lying(event: e.LeftLying | e.HandedOver, names: Names) -> Beat:
    return Beat(_text(names, event, name=names.counted(event.name, event.count)))


@tell.register
def _gave(event: e.Gave, names: Names) -> Beat:
    text = _text(
        names,
        event,
        hero=names.hero(event.hero),
        taker=names.hero(event.taker),
        name="" if event.name is None else names.counted(event.name, event.count),
        has_name=bool(event.name),
        count=event.count,
    )
    return Beat(text, tone="quiet")


@tell.register
def _dropped(event: e.Dropped, names: Names) -> Beat:
    text = _text(names, event, hero=names.hero(event.hero), name=names.counted(event.name, event.count))
    return Beat(text, tone="quiet")


@tell.register
def _equipped(event: e.Equipped, names: Names) -> Beat:
    text = _text(names, event, hero=names.hero(event.hero), name=names.text(event.name), worn=event.worn)
    return Beat(text, tone="quiet")


@tell.register
def _broke(event: e.Broke, names: Names) -> Beat:
    return Beat(_text(names, event, hero=names.hero(event.hero), name=names.text(event.name)), "W21", "bad")


@tell.register
def _repaired(event: e.Repaired, names: Names) -> Beat:
    text = _text(names, event, hero=names.hero(event.hero), name=names.text(event.name), grade=event.grade)
    return Beat(text, "W21", "good")


@tell.register
def _recharged(event: e.Recharged, names: Names) -> Beat:
    text = _text(names, event, hero=names.hero(event.hero), name=names.text(event.name), charge=event.charge)
    return Beat(text, tone="good")


@tell.register
def _made(event: e.Made, names: Names) -> Beat:
    return Beat(_text(names, event, hero=names.hero(event.hero), name=names.counted(event.name, event.count)))


# Places


@tell.register
def _entered(event: e.Entered, names: Names) -> Beat:
    if not event.text:
        return Beat(names.words("event-entered-bare", name=names.text(event.name)))
    return Beat(_text(names, event, text=names.text(event.text)), heading=names.text(event.name))


@tell.register
def _returned(event: e.Returned | e.CameOut, names: Names) -> Beat:
    return Beat(_text(names, event, name=names.text(event.name)), tone="quiet")


@tell.register
def _searched(event: e.Searched, names: Names) -> Beat:
    text = _text(names, event, hero=names.hero(event.hero), total=event.roll.total)
    return Beat(text, "W24", throw=_throw(event.roll))


@tell.register
def _searched_thoroughly(event: e.SearchedThoroughly, names: Names) -> Beat:
    return Beat(_text(names, event, hero=names.hero(event.hero), total=event.total), "W24")


@tell.register
def _teleported(event: e.Teleported, names: Names) -> Beat:
    site = names.text(event.site or "")
    return Beat(_text(names, event, has_site=bool(site), site=site), "W10")


@tell.register
def _found_nothing(event: e.FoundNothing, names: Names) -> Beat:
    return Beat(_text(names, event), tone="quiet")


@tell.register
def _found_door(event: e.FoundDoor, names: Names) -> Beat:
    return Beat(_text(names, event), tone="good")


@tell.register
def _lock_tried(event: e.LockTried, names: Names) -> Beat:
    text = _text(names, event, hero=names.hero(event.hero), forced=event.forced, passed=event.roll.passed)
    return Beat(text, "W25", throw=_throw(event.roll))


@tell.register
def _unlocked(event: e.Unlocked, names: Names) -> Beat:
    return Beat(_text(names, event, key=names.text(event.key), has_key=bool(event.key)), tone="good")


@tell.register
def _jammed(event: e.Jammed, names: Names) -> Beat:
    return Beat(_text(names, event), "W25", "bad")


@tell.register
def _trap_tried(event: e.TrapTried, names: Names) -> Beat:
    text = _text(
        names,
        event,
        hero=names.hero(event.hero),
        name=names.text(event.name),
        has_name=bool(event.name),
        trap=_trap_result(names, event),
    )
    return Beat(text, "W27", throw=_throw(event.roll))


@tell.register
def _hanging(event: e.Hanging, names: Names) -> Beat:
    text = _text(names, event, hero=names.hero(event.hero), rescuer=names.hero(event.rescuer))
    return Beat(text, "W27", "bad")


# Fights and magic


@tell.register
def _confronted(event: e.Confronted, names: Names) -> Beat:
    return Beat(_text(names, event, text=names.text(event.text)) or names.words("event-confronted-bare"))


@tell.register
def _attacked(event: e.Attacked, names: Names) -> Beat:
    return Beat(_text(names, event, foes=names.several(event.foes)), tone="bad")


@tell.register
def _initiative_rolled(event: e.InitiativeRolled, names: Names) -> Beat:
    return Beat(_text(names, event, hero=names.hero(event.hero)), "W13", throw=_throw(event.roll))


@tell.register
def _sides_set(event: e.SidesSet, names: Names) -> Beat:
    return Beat(_text(names, event, party_first=event.party_first, volley=event.volley), tone="quiet")


@tell.register
def _round_began(event: e.RoundBegan, names: Names) -> Beat:
    return Beat(_text(names, event, round=event.round), tone="quiet")


@tell.register
def _took_wing(event: e.TookWing, names: Names) -> Beat:
    return Beat(_text(names, event, name=names.text(event.name)), "W18", "bad")


@tell.register
def _struck(event: e.Struck, names: Names) -> Beat:
    text = _text(
        names,
        event,
        by=names.named(event.by),
        at=names.named(event.at),
        weapon=names.text(event.weapon),
        has_weapon=bool(event.weapon),
        wound=event.wound,
        stuns=event.stuns,
    )
    return Beat(text, "W15")


@tell.register
def _used_knack(event: e.UsedKnack, names: Names) -> Beat:
    text = names.words(
        f"event-{event.tag}.{event.effect}",
        hero=names.hero(event.hero),
        knack=names.text(event.name),
        strength=event.strength,
        cost=LUNGE_COST * event.strength,
        target=names.named(event.target) if event.target else "",
    )
    return Beat(text, "W17")


@tell.register
def _covered(event: e.Covered, names: Names) -> Beat:
    return Beat(_text(names, event, by=names.named(event.by), friend=names.named(event.friend)), "W17")


@tell.register
def _habit_shown(event: e.HabitShown, names: Names) -> Beat:
    text = names.words(
        f"event-{event.tag}.{event.habit}",
        foe=names.named(event.foe),
        strength=event.strength,
        target=names.named(event.target) if event.target else "",
    )
    return Beat(text, "W14", tone="bad" if event.habit == "winds_up" else "plain")


@tell.register
def _dazed(event: e.Dazed, names: Names) -> Beat:
    return Beat(_text(names, event, dazed=names.named(event.dazed)))


@tell.register
def _held(event: e.Held, names: Names) -> Beat:
    if event.guard:
        return Beat(names.words("event-guarded", hero=names.hero(event.hero), guard=event.guard), "W17")
    return Beat(_text(names, event, hero=names.hero(event.hero)), tone="quiet")


@tell.register
def _flee_tried(event: e.FleeTried, names: Names) -> Beat:
    text = _text(names, event, hero=names.hero(event.hero), passed=event.roll.passed)
    return Beat(text, "W17", throw=_throw(event.roll))


@tell.register
def _endangered(event: e.Endangered, names: Names) -> Beat:
    return Beat(_text(names, event, hero=names.hero(event.hero)), tone="bad")


@tell.register
def _won(event: e.Won, names: Names) -> Beat:
    return Beat(_text(names, event, text=names.text(event.text)), tone="good")


@tell.register
def _retreated(event: e.Retreated, names: Names) -> Beat:
    return Beat(_text(names, event))


@tell.register
def _poisoned(event: e.Poisoned, names: Names) -> Beat:
    return Beat(_text(names, event, hero=names.hero(event.hero)), "W23", "bad")


@tell.register
def _cursed(event: e.Cursed, names: Names) -> Beat:
    text = _text(names, event, hero=names.hero(event.hero), attribute=names.attribute(event.attribute))
    return Beat(text, "W23", "bad")


@tell.register
def _used(event: e.Used, names: Names) -> Beat:
    text = _text(
        names,
        event,
        hero=names.hero(event.hero),
        spell=names.text(event.spell),
        source=names.text(event.source),
        has_source=bool(event.source),
    )
    return Beat(text, "W31")


@tell.register
def _healed(event: e.Healed, names: Names) -> Beat:
    text = _text(names, event, patient=names.named(event.patient), amount=event.amount)
    return Beat(text, tone="good")


@tell.register
def _cured(event: e.Cured, names: Names) -> Beat:
    return Beat(_text(names, event, hero=names.hero(event.hero), curse=event.curse), tone="good")


@tell.register
def _refreshed(event: e.Refreshed, names: Names) -> Beat:
    return Beat(_text(names, event, hero=names.hero(event.hero), amount=event.amount), tone="good")


# The GM's commands


@tell.register
def _secretly_tried(event: e.SecretlyTried, names: Names) -> Beat:
    text = _text(names, event, hero=names.hero(event.hero), trap=_trap_result(names, event))
    return Beat(text, throw=_throw(event.roll))


@tell.register
def _lock_set(event: e.LockSet, names: Names) -> Beat:
    return Beat(
        _text(names, event, name=names.text(event.name), strength=event.strength, resistance=event.resistance)
    )


@tell.register
def _coins_changed(event: e.CoinsChanged, names: Names) -> Beat:
    return Beat(_text(names, event, hero=names.hero(event.hero), coins=event.coins, gained=event.gained))


@tell.register
def _corrected(event: e.Corrected, names: Names) -> Beat:
    return Beat(
        _text(names, event, hero=names.hero(event.hero), number=names.number(event.number), value=event.value)
    )


@tell.register
def _moved(event: e.Moved | e.Reshaped, names: Names) -> Beat:
    return Beat(_text(names, event, cell=names.cell(event.cell)))


@tell.register
def _time_passed(event: e.TimePassed, names: Names) -> Beat:
    return Beat(_text(names, event, rounds=names.span(event.rounds)))


@tell.register
def _charted(event: e.Charted, names: Names) -> Beat:
    return Beat(_text(names, event, cell=names.cell(event.cell), hidden=event.hidden))


@tell.register
def _shop_opened(event: e.ShopOpened | e.Written, names: Names) -> Beat:
    return Beat(_text(names, event, name=names.text(event.name)))


@tell.register
def _seat_opened(event: e.SeatOpened, names: Names) -> Beat:
    return Beat(_text(names, event, level=event.level))


@tell.register
def _rostered(event: e.Rostered, names: Names) -> Beat:
    return Beat(
        _text(names, event, heroes=names.heroes(event.heroes), has_heroes=bool(event.heroes), how=event.how)
    )
