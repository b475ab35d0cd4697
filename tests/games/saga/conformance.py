"""What the conformance suite needs to know about Wayfarers."""

from msgspec.structs import replace

from dicehall.games.saga.formats.built_in import CAMPAIGNS
from dicehall.games.saga.rules.model.almanac import Find
from dicehall.games.saga.rules.model.campaign import LETTERS, Door, Effect, Encounter
from dicehall.games.saga.rules.model.chart import BLANK, around, letter_at
from dicehall.games.saga.rules.model.party import Note, Pin
from dicehall.games.saga.rules.story.here import here, index
from dicehall.games.saga.rules.story.marks import marked
from dicehall.testing import Hooks
from tests.games.saga.rules.position import flag, person, room, site, topic
from tests.games.saga.rules.vale import VALE

UNFINDABLE = 99
NEVER = (flag("never"),)
OTHER = "Something else"


def options(random):
    seats = random.choices(["human", "human", "bot:normal"], k=random.choice([1, 2, 2, 3]))
    party = random.choices(["ready", "ready", "roll"], k=len(seats) + random.randrange(2))
    chosen = {"seats": seats, "party": party, "days": 2, "draw_it_yourself": random.random() < 0.2}
    chosen["share_kills"] = random.random() < 0.3
    if (land := random.random()) < 0.7:
        return chosen | {"content": VALE}
    if land < 0.85:
        return chosen | {"content": random.choice(CAMPAIGNS)}
    return chosen | {"generate": {"size": 32, "seed": random.randrange(3)}}


def disguise(state, after, seat, random):
    """The same game in a land that differs wherever it is still unknown, and with new secrets.

    What a party that has just moved knows is kept too, or it would have moved differently.
    """
    content, twin = state.content, state.clone()
    known = Known(state, after, seat)
    sites = {id: _site(id, each, known) for id, each in content.sites.items()}
    people = {id: _person(each, known) for id, each in content.people.items()}
    for party in twin.parties.values():
        sites[f"ghost-{party.id}"] = site(party.cell, when=NEVER)
        people[f"ghost-{party.id}"] = person(site=here(state, party).spot, when=NEVER)
        if party.id in known.bystanders:
            party.notes, party.pins = (Note(0, OTHER),), (Pin(party.cell, OTHER),)
    width, height = index(content).size
    unseen = [(x, y) for y in range(height) for x in range(width) if not known.cell((x, y))]
    land, danger = [list(row) for row in content.land], [list(row) for row in content.danger]
    for (x, y), letter in zip(unseen, random.choices(list(LETTERS), k=len(unseen)), strict=True):
        land[y][x], danger[y][x] = letter, "5"
    if unseen:
        sites["elsewhere"] = site(random.choice(unseen), "town")
    twin.content = replace(
        content,
        land=tuple(map("".join, land)),
        danger=tuple(map("".join, danger)),
        sites=sites,
        people=people,
        quests={id: _quest(id, each, known) for id, each in content.quests.items()},
        encounters={
            **content.encounters,
            "other": Encounter(OTHER, {next(iter(state.almanac.creatures)): 9}),
        },
    )
    twin.relist()
    return twin


class Known:
    def __init__(self, state, after, seat):
        self.after = after
        self.bystanders = {
            id
            for id, party in state.parties.items()
            if len(after.parties) > 1 and seat not in party.seats and party == after.parties.get(id)
        }
        everyone = [(game, party) for game in (state, after) for party in game.parties.values()]
        self.parties = [party for _, party in everyone if party.id not in self.bystanders]
        self.near = {
            cell for _, party in everyone for cell in around(party.cell, 1, index(state.content).size)
        }
        self.spots = {spot for _, party in everyone for spot in party.visited}
        self.spots |= {here(game, party).spot for game, party in everyone}
        self.sites = {id for party in self.parties for id in party.sites} | self.spots

    def cell(self, cell):
        return cell in self.near or any(letter_at(party.chart, *cell) != BLANK for party in self.parties)

    def topic(self, id):
        tried = marked(self.after, "topic", id)
        return tried or any(id in party.asked or id in party.failed for party in self.after.parties.values())


def _topics(topics, known):
    """What has not been asked has another answer, and does something else."""
    other = {"reply": OTHER, "failure": OTHER, "effects": (Effect("earn"),)}
    return (
        topic("unheard-of", when=NEVER),
        *(t if known.topic(t.id) else replace(t, **other) for t in topics),
    )


def _finds(spot, finds, known):
    kept = (
        find if marked(known.after, "found", f"{spot}#{number}") else replace(find, item=None, coins=77)
        for number, find in enumerate(finds)
    )
    return (*kept, Find(UNFINDABLE, coins=1))


def _room(spot, plan, known):
    if spot not in known.spots:
        return replace(room(0), at=plan.at, name=OTHER, encounter="other")
    if plan.chest is not None and not marked(known.after, "opened", spot):
        plan = replace(plan, chest=replace(plan.chest, effects=()))
    return replace(plan, topics=_topics(plan.topics, known), finds=_finds(spot, plan.finds, known))


def _site(id, plan, known):
    if id not in known.sites:
        plan = replace(plan, name=OTHER, art="other")
    if id not in known.spots:
        plan = replace(plan, text=OTHER, encounter="other")
    if plan.rooms:
        rooms = {name: _room(f"{id}/{name}", each, known) for name, each in plan.rooms.items()}
        secret = Door((next(iter(rooms)), "priest-hole"), secret=UNFINDABLE)
        plan = replace(plan, rooms={**rooms, "priest-hole": room(50)}, doors=(*plan.doors, secret))
    return replace(plan, topics=_topics(plan.topics, known), finds=_finds(id, plan.finds, known))


def _person(plan, known):
    if (plan.site if plan.room is None else f"{plan.site}/{plan.room}") not in known.spots:
        return person(site=plan.site, room=plan.room, inn=77)
    return replace(plan, topics=_topics(plan.topics, known))


def _quest(id, plan, known):
    if id in known.after.endings:
        return plan
    if not any(id in party.quests or id in party.offers for party in known.parties):
        plan = replace(plan, title=OTHER, text=OTHER, experience=77)
    followed = max(party.quests.get(id, -1) for party in known.after.parties.values())
    leads = (
        lead if n <= followed else replace(lead, text=OTHER, site=None) for n, lead in enumerate(plan.leads)
    )
    return replace(plan, leads=tuple(leads), ending=OTHER, rewards=())


def mastered(random):
    seats = ["human", "human", random.choice(["human", "bot:normal"])]
    seats.insert(random.choice([0, 3]), "gm")
    land = {"generate": {"size": 32, "seed": 1}} if random.random() < 0.5 else {}
    return {"seats": [*seats, "spare"], "endless": True, "draw_it_yourself": random.random() < 0.3, **land}


# A move here costs far more than in the other games, and the creatures' turn alone can go millions of ways.
HOOKS = Hooks(options, disguise, games=8, branch_cap=70)
