"""Each move as a sentence that stands on its own."""

from dicehall.engine import Move
from dicehall.games.delve.rules.combat.fights import Blast, Fight, HoldFire
from dicehall.games.delve.rules.combat.flight import Blink, Flee, Hold, Retreat
from dicehall.games.delve.rules.combat.parley import Hypnotise, TakeHealing, Talk
from dicehall.games.delve.rules.combat.wounds import Feed, Guard, Mend, StandBy
from dicehall.games.delve.rules.exploration.entering import SendWanderers
from dicehall.games.delve.rules.exploration.locks import Unlock
from dicehall.games.delve.rules.exploration.tracks import Foresee
from dicehall.games.delve.rules.exploration.travel import Cross, Go, Jump, Land, Slip
from dicehall.games.delve.rules.gm.called_checks import RollCheck
from dicehall.games.delve.rules.model.content import OUTSIDE
from dicehall.games.delve.rules.model.hero import group_of
from dicehall.games.delve.rules.model.room import Exit
from dicehall.games.delve.rules.model.wanderers import wanderers
from dicehall.games.delve.rules.party.arranging import GiveUp, Lead, Part, Rejoin
from dicehall.games.delve.rules.party.boons import Bless, Learn, Reward
from dicehall.games.delve.rules.party.free_moves import DrinkElixir, Give, Heal, UsePotion
from dicehall.games.delve.table.names import Names


def label(names: Names, move: Move) -> str:
    return names.words(f"move-{move.tag.replace('_', '-')}", **_facts(names, move))


def _facts(names: Names, move: Move) -> dict[str, object]:
    view, words = names.view, names.words
    match move:
        case Go(hero, exit):
            to = view.rooms[exit.room].exits[exit.number].to
            group = group_of(view.heroes[hero], view.heroes)
            kind = "in" if exit.room == OUTSIDE else "out" if to == OUTSIDE else "known" if to else "unknown"
            return {
                "kind": kind,
                "all": len(group) == sum(other.lives > 0 for other in view.heroes),
                "heroes": names.heroes(other.id for other in group),
                "way": names.exit(exit),
                "room": names.room(to) if to else "",
            }
        case Slip(hero, exit) | Jump(hero, exit) | Foresee(hero, exit):
            return {"hero": names.hero(hero), "way": names.exit(exit)}
        case Land(number=number):
            landing = next(exit for exit in view.landings if exit.number == number)
            room = names.room(landing.to) if landing.to else ""
            return {"way": names.way(landing, view.landings), "known": bool(room), "room": room}
        case Cross(teleporter=by):
            return {"magic": by is not None, "hero": "" if by is None else names.hero(by)}
        case Unlock(hero, target, opener):
            way = names.exit(target) if isinstance(target, Exit) else ""
            what = words(f"locked.{'door' if way else target}", way=way)
            return {"hero": names.hero(hero), "what": what, "opener": opener}
        case Fight(figure, slot):
            return {"hero": names.figure(figure), "foe": _foe(names, figure.hero, slot)}
        case Blast(hero, slot):
            return {"hero": names.hero(hero), "foe": _foe(names, hero, slot)}
        case Talk(hero, offer) | Hypnotise(hero, offer):
            here = view.rooms[view.heroes[hero].room]
            host = names.host(here.parleys[offer], here.foes[0].monster if here.foes else None)
            return {"hero": names.hero(hero), "host": host}
        case Hold(figure) | Lead(figure):
            return {"hero": names.figure(figure), "follower": figure.follower}
        case UsePotion(hero, on) | Heal(hero, on) | Mend(hero, on):
            return {"hero": names.hero(hero), "other": names.hero(on), "self": hero == on}
        case Give(hero, to, thing):
            return {"hero": names.hero(hero), "other": names.hero(to), "thing": names.things([thing])}
        case Guard(hero, wound) | StandBy(hero, wound):
            return {"hero": names.hero(hero), "other": names.hero(wound.figure.hero)}
        case Learn(hero, skill):
            return {"skill": words(f"skill-{skill}"), "level": view.heroes[hero].skills.get(skill, 0) + 1}
        case Feed(skill=skill):
            return {"life": skill is None, "skill": words(f"skill-{skill}") if skill else ""}
        case HoldFire(hero, hold):
            return {"hero": names.hero(hero), "hold": hold}
        case Blink(hero) | Part(hero) | Rejoin(hero) | Bless(hero) | TakeHealing(hero) | DrinkElixir(hero):
            return {"hero": names.hero(hero)}
        case SendWanderers(room=room, face=face):
            return {
                "monsters": names.monsters(wanderers(view.setting, room, face)) or words("answer-nothing")
            }
        case RollCheck(hero, check, difficulty):
            return {"hero": names.hero(hero), "check": words(f"field-kind.{check}"), "number": difficulty}
        case Reward(boon=boon):
            return {"boon": boon}
        case Flee() | Retreat() | GiveUp():
            return {}
    raise LookupError(f"no label for {move!r}")


def _foe(names: Names, hero: int, slot: int) -> str:
    return names.the_monster(names.view.foe(hero, slot).monster)
