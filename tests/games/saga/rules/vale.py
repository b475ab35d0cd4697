"""A tiny campaign with one of everything, packed so close that random play meets it all."""

from msgspec.structs import replace

from dicehall.games.saga.rules.model.almanac import Find, Knack, Weights
from dicehall.games.saga.rules.model.campaign import (
    Change,
    Chest,
    Effect,
    Encounter,
    Hazard,
    Lock,
    Need,
    Trap,
)
from tests.games.saga.rules.position import ALMANAC, campaign, flag, person, place, quest, room, site, topic

_LAND = ("..fo..h.", ".=fr..hh", "..mr.f..", "...R..^.", "~~.r....")
_LEDGE = Hazard(
    "Ledge",
    Trap("dexterity", 11, "crossed", "fell"),
    (Effect("hurt", amount=12), Effect("break")),
    Trap("strength", 12, "saved", "lost"),
)
_CHEST = Chest("Box", Lock(8, 9), (Effect("poison"), Effect("give", "griffin"), Effect("give", "wand")))
_PLEA = topic(
    "plead",
    Effect("set", "peace"),
    trap=Trap("perception", 12, "heard", "unheard"),
    failure_effects=(Effect("fight", "wolves"),),
)

_KNACKS = {"soldier": ("cover", "lunge", "sweep", "expose"), "priest": ("aim", "aid", "hinder", "distract")}
_HABITS = {"ogre": "winds_up", "wolf": "stalks", "adder": "avenges", "dragon": "curls", "rat": "leads"}
_TACTICAL = replace(
    ALMANAC,
    professions={
        id: replace(each, knacks=tuple(Knack(effect, effect, 2) for effect in _KNACKS[id]))
        for id, each in ALMANAC.professions.items()
    },
    creatures={
        id: replace(each, habit=_HABITS.get(id), habit_strength=2, lone=id == "dragon")
        for id, each in ALMANAC.creatures.items()
    },
    weights=Weights("weakest", defence_base=1, defence_per_level=1, guard=3),
)

VALE = campaign(
    almanac=_TACTICAL,
    land=_LAND,
    danger=2,
    starts=("home", "mine", "toll"),
    opening=(Effect("force", "main"), Effect("earn", amount=120), Effect("give", "seal")),
    sites={
        "home": site(kind="village"),
        "toll": site((0, 2), encounter="ogre", finds=(Find(9, "sword", broken=True),)),
        "mine": place(
            (1, 2),
            door={"hazard": _LEDGE, "lock": Lock(7, 8)},
            when=(flag("flooded", negated=True),),
            hall=room(
                0, chest=_CHEST, finds=(Find(12, coins=9),), topics=(topic("pump", Effect("set", "flooded")),)
            ),
            cellar=room(1, hazard=_LEDGE, encounter="adders"),
            lair=room(2, encounter="dragon"),
        ),
        "ruin": place(
            (1, 2),
            door={"secret": 10},
            when=(flag("flooded"),),
            hall=room(3),
            pit=room(4, encounter="dragon"),
        ),
        "port": site((5, 1), "town", arrivals=(topic("press", Effect("force", "far"), Effect("curse")),)),
    },
    people={
        "ann": person(
            topic("job", Effect("offer", "job")),
            topic("post", Effect("take", "seal"), Effect("set", "posted"), when=(Need("has", "seal"),)),
            topic("rite", *(Effect("teach", id) for id in ALMANAC.spells)),
            topic("weather"),
            sells=("sword", "bow", "arrow", "salve", "horse", "wire"),
            inn=2,
        ),
        "bob": person(
            hireling="guard", wage=30, temple=3, repairs=3, crafts={"repair": 3}, professions=("priest",)
        ),
        "cat": person(topic("ferry", Effect("set", "sailed")), site="port", inn=1),
    },
    encounters={
        "ogre": Encounter(
            "", {"ogre": 1}, (flag("peace", negated=True),), (_PLEA,), effects=(Effect("give", "ring"),)
        ),
        "wolves": Encounter("", {"wolf": 3, "hag": 1}),
        "adders": Encounter("", {"adder": 2, "golem": 1}),
        "dragon": Encounter("", {"dragon": 1}, effects=(Effect("set", "victory"),)),
    },
    quests={"job": quest("flooded", "posted", experience=300), "far": quest("sailed")},
    changes=(Change("flooded", ((3, 3),), "r"), Change("flooded", ((2, 2),), "o")),
)
