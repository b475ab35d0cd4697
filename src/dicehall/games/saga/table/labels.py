"""What each move is called."""

from dicehall.engine import Move
from dicehall.games.saga.rules.character.bag import Drop, Give, PickUp, PickUpAll, PickUpCoins, PutAway, Wear
from dicehall.games.saga.rules.character.crafts import BendPick, Fletch, Mend
from dicehall.games.saga.rules.character.creation import PickProfession, PickRace, TakeReady
from dicehall.games.saga.rules.character.experience import AcceptSplit, Raise, ShareEvenly
from dicehall.games.saga.rules.character.training import Train
from dicehall.games.saga.rules.combat.fighting import Attack, ChangeWeapon, FightItOut, Flee, Hold
from dicehall.games.saga.rules.combat.knacks import UseKnack
from dicehall.games.saga.rules.combat.magic import Cast
from dicehall.games.saga.rules.combat.standoff import BackOff, Charge
from dicehall.games.saga.rules.gm.answers import AnswerSurrender, RollCheck
from dicehall.games.saga.rules.model.almanac import Craft, Profession, Spell
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.model.things import Thing
from dicehall.games.saga.rules.story.journal import AcceptQuest, Paint
from dicehall.games.saga.rules.town.lessons import BuyLesson, Study
from dicehall.games.saga.rules.town.market import Trade
from dicehall.games.saga.rules.town.services import (
    BuyCharge,
    BuyCure,
    BuyHealing,
    BuyRepair,
    Dismiss,
    Hire,
    Service,
)
from dicehall.games.saga.rules.town.talk import Ask
from dicehall.games.saga.rules.travel.joining import JoinParty
from dicehall.games.saga.rules.travel.locks import Force, PickLock, TurnKey
from dicehall.games.saga.rules.travel.overland import Go, HeadFor, Plot, Step
from dicehall.games.saga.rules.travel.parties import GoApart, TakeRole
from dicehall.games.saga.rules.travel.places import GoIn, GoOut, GoTo
from dicehall.games.saga.rules.travel.searching import Search
from dicehall.games.saga.rules.travel.sleep import Camp, Lodge, Wait
from dicehall.games.saga.table.names import Names
from dicehall.games.saga.table.talents import topic_of

Facts = dict[str, str | int]


def label(names: Names, move: Move) -> str:
    return names.words(f"move-{move.tag}", **_facts(names, move))


def _facts(names: Names, move: Move) -> Facts:
    view, text = names.view, names.text
    match move:
        case Wait() | Camp() | Go() | GoIn() | GoOut() | GoApart() | JoinParty() | Paint() | PickUpCoins():
            return {}
        case Charge() | BackOff() | AcceptSplit() | ShareEvenly() | TakeReady():
            return {}
        case RollCheck(hero, attribute, number):
            return {"hero": names.hero(hero), "attribute": names.attribute(attribute), "number": number}
        case AnswerSurrender(accepted=accepted):
            return {"accepted": accepted}
        case PickRace(race=id):
            return {"has_race": id is not None, "race": text(view.races[id].name) if id else ""}
        case PickProfession(profession=id):
            name = text(view.professions[id].name) if id else ""
            return {"has_profession": id is not None, "profession": name}
        case PickUpAll(hero) | Search(hero) | Train(hero) | Flee(hero) | Hold(hero) | FightItOut(hero):
            return {"hero": names.hero(hero)}
        case Wear() | Drop() | PickUp() | Mend() | BendPick() | ChangeWeapon():
            return {"hero": names.hero(move.hero), "thing": names.thing(move.thing)}
        case Give(hero, thing, taker):
            return {"hero": names.hero(hero), "thing": names.thing(thing), "taker": names.hero(taker)}
        case PutAway(hero, slot):
            return {"hero": names.hero(hero), "slot": names.thing(names.member(hero).worn[slot])}
        case Fletch(hero, ammo):
            return {"hero": names.hero(hero), "ammo": names.item(ammo)}
        case Study(hero, craft):
            return {"hero": names.hero(hero), "craft": text(view.crafts[craft].name)}
        case Raise(hero, attribute):
            return {"hero": names.hero(hero), "attribute": names.attribute(attribute)}
        case TakeRole(hero, role):
            return {"hero": names.hero(hero), "role": names.role(role)}
        case Attack(hero, foe):
            return {"hero": names.hero(hero), "foe": names.who(Who("foe", foe))}
        case UseKnack(hero, knack, target):
            used = view.professions[names.member(hero).profession or ""].knacks[knack]
            aimed: Facts = {"has_target": target is not None, "target": names.who(target) if target else ""}
            return {"hero": names.hero(hero), "knack": text(used.name), **aimed}
        case Cast():
            return _cast(names, move)
        case Force(hero, to) | PickLock(hero, to) | TurnKey(hero, to):
            return {"hero": names.hero(hero), "to": names.latch(to)}
        case GoTo():
            return {"to": names.room(move.to)}
        case Step() | Plot():
            return {"to": names.bearing(names.party.cell, move.to)}
        case HeadFor(site=site):
            return {"site": text(names.party.sites[site].name)}
        case Ask(hero):
            return {"hero": names.hero(hero), "topic": text(topic_of(names, move).label)}
        case AcceptQuest():
            return {"quest": text(next(each.title for each in names.party.quests if each.id == move.quest))}
        case Hire() | Dismiss() | Lodge():
            return {"person": names.person(move.person)}
        case Service(hero, person, fee):
            return {
                "hero": names.hero(hero),
                "person": names.person(person),
                "fee": fee,
                **_bought(names, move),
            }
        case Trade():
            return {"person": names.person(move.person), "goods": _goods(names, move)}
    raise LookupError(f"no label for {move!r}")


def _cast(names: Names, cast: Cast) -> Facts:
    return {
        "hero": names.hero(cast.hero),
        "spell": names.text(names.view.spells[cast.spell].name),
        "has_source": cast.source is not None,
        "source": "" if cast.source is None else names.thing(cast.source),
        "has_target": cast.target is not None,
        "target": "" if cast.target is None else names.who(cast.target),
        "has_site": cast.site is not None,
        "site": "" if cast.site is None else names.text(names.party.sites[cast.site].name),
    }


def _bought(names: Names, service: Service) -> Facts:
    match service:
        case BuyCharge() | BuyRepair():
            return {"thing": names.thing(service.thing)}
        case BuyCure():
            return {"curse": service.curse}
        case BuyHealing():
            return {"patient": names.who(service.patient), "life": service.life}
        case BuyLesson():
            return {"subject": names.text(subject_of(names, service).name)}
    raise LookupError(f"no label for {service!r}")


def _goods(names: Names, trade: Trade) -> str:
    words, items = names.words, names.view.items
    bought = [names.thing(Thing(id), count * items[id].bundle) for id, count in trade.buy]
    sides = {"sell": [names.thing(thing, count) for thing, count in trade.sell], "buy": bought}
    return "; ".join(
        words(f"move-trade.{side}", things=words.listed(things)) for side, things in sides.items() if things
    )


def subject_of(names: Names, lesson: BuyLesson) -> Craft | Spell | Profession:
    match lesson.lesson:
        case "craft":
            return names.view.crafts[lesson.subject]
        case "spell":
            return names.view.spells[lesson.subject]
        case "profession":
            return names.view.professions[lesson.subject]
