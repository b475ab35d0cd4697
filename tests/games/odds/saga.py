"""Wayfarers: positions, and what came of a move on the real state."""

from random import Random

import dicehall
from dicehall.games.saga.rules.model.campaign import Encounter, Lock, Trap
from dicehall.games.saga.rules.model.fight import Fight, Foe
from dicehall.games.saga.rules.story.here import index
from dicehall.games.saga.rules.story.marks import marked
from dicehall.games.saga.rules.travel.locks import latches
from dicehall.games.saga.rules.travel.wanderers import prowlers
from tests.games.saga import conformance
from tests.games.saga.rules.position import FIRST, inside, person, site, start, topic

COVERS = {"attack", "cast", "use_knack", "flee", "force", "pick_lock", "ask", "charge", "camp"}


def rigged():
    for gm in (False, True):
        game = start(seats=2, gm=gm, danger=1)
        game.set(spells=("harm", "storm", "stun"), crafts={"scouting": 2, "lore": 1})
        game.carry("sword", worn=True)
        game.party.blows_seen = ("rat/defence", "rat/life")
        yield game.state
        game.attacked("rat", 2, faces=[FIRST])
        if gm:
            game.rule(game.state.moves(game.state.gm)[0])
        yield game.state
        game.party.fight.might, game.party.fight.defended = {"hero0": 2}, {"foe0": 1}
        game.state.relist()
        yield game.state

        talks = {"band": Encounter("Halt!", {"ogre": 1}, topics=(topic("peace"),))}
        game = start(gm=gm, sites={"ford": site((2, 1), encounter="band")}, encounters=talks)
        game.walk((2, 1))
        yield game.state

    for build in ("warrior", "hunter", "burglar", "pedlar", "warden", "tinker"):
        yield knacks_of(build)
    game = inside(door={"lock": Lock(6, 9)})
    game.carry("pick")
    yield game.state
    yield start(people={"ann": person(topic("dare", trap=Trap("dexterity", 9, "", "")))}).state


def knacks_of(profession):
    """Against two wolves whose numbers are known."""
    state = dicehall.load("saga").new(dicehall.Dice(1), party=[f"human:{profession}"])
    party, life = state.party_of(0), state.almanac.creatures["wolf"].life
    party.fight = Fight([Foe("wolf", left, life, 1) for left in (6, 9)], round=1, to_act=(0,))
    party.blows_seen = ("wolf/defence", "wolf/life")
    state.relist()
    return state


def played():
    for seed in range(8):
        random, dice = Random(seed), dicehall.Dice(seed)
        options = conformance.options(random) if seed else {"seats": ["human", "gm"], "party": ["ready"] * 2}
        state, bot = (
            dicehall.load("saga").new(dice, **options),
            dicehall.catalog.manifest("saga").bot("normal"),
        )
        for number in range(150):
            if state.outcome:
                break
            if number % (3 if any(party.fight for party in state.parties.values()) else 15) == 0:
                yield state
            seat = state.to_act()[0]
            state.play(seat, bot(seed).choose(state.view(seat), state.moves(seat)), dice)


def is_weighed(move, odds):
    return bool(odds.stakes) or move.tag in ("attack", "flee", "force", "pick_lock", "charge")


def as_assumed(state, seat, move, odds):
    """`None` where a note's condition does not hold."""
    party = state.party_of(seat)
    if "If anything prowls here" in odds.notes and not prowlers(state, party):
        return None
    if any("is a guess" in note for note in odds.notes):
        return None
    wary = party.fight and any(foe.wary for foe in party.fight.foes)
    return None if wary and "If none has just lost a turn" in odds.notes else state


def outcome(start, seat, move, dice):
    """Read off the state, once all that the move set going is done. A GM lets the dice stand."""
    state, was = start.clone(), start.party_of(seat)
    state.begin(seat, move)
    depth = len(state.agenda)  # Beneath the deed there will be the settling that follows any.
    state.advance(dice, tasks=1)
    while len(state.agenda) > depth and not (move.tag == "camp" and state.party_of(seat).fight):
        if state.busy:
            state.advance(dice, tasks=1)
        else:
            state.begin(state.gm, state.moves(state.gm)[0])
    party = state.parties[was.id]
    match move.tag:
        case "attack" | "cast" | "use_knack":
            foes = list(zip(was.fight.foes, party.fight.foes, strict=True))
            several = move.tag == "cast" and move.target is None and len(was.fight.standing()) > 1
            if move.tag == "use_knack":
                profession = start.almanac.professions[start.heroes[move.hero].profession]
                several = profession.knacks[move.knack].effect == "sweep"
            facts = {
                "wounds": any(now.life < then.life for then, now in foes),
                "slays": any(now.life == 0 < then.life for then, now in foes),
                "dazes": any(now.stunned and not then.stunned for then, now in foes),
            }
            return {fact + " at least one" * several for fact, holds in facts.items() if holds}
        case "flee":
            return {"gets away" if move.hero in party.fight.fled else "the turn is lost"}
        case "force" | "pick_lock":
            key = latches(start, was)[move.to].key
            facts = {
                "opens": marked(state, "opened", key),
                "jams": marked(state, "jammed", key) and not marked(start, "jammed", key),
                "the lockpick breaks": _broken(state, move) > _broken(start, move),
            }
            return {fact for fact, holds in facts.items() if holds}
        case "ask":
            id = index(state.content).topics[move.topic][0].id
            return {"fails for today" if id in party.failed else "succeeds"}
        case "charge":
            return {"the party strikes first" if party.fight.party_first else "the foes strike first"}
    return {"attacked in the night"} if party.fight else set()


def _broken(state, move):
    return sum(thing.broken for thing in state.heroes[move.hero].things())
