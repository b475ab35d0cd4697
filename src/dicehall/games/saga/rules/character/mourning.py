"""W4: remembering the dead."""

from dicehall.games.saga.rules.character.ownership import owner_of
from dicehall.games.saga.rules.events import Cause
from dicehall.games.saga.rules.model.epitaph import Epitaph
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.here import here

REMEMBERED = 30


def remember(saga: Saga, party: Party, hero: Hero, cause: Cause) -> None:
    foes = party.fight.foes if party.fight else []
    kinds = dict.fromkeys(foe.creature for foe in foes if foe.life)
    room = here(saga, party).room
    epitaph = Epitaph(
        hero.id,
        owner_of(saga, hero),
        hero.name,
        hero.race,
        hero.look,
        hero.level,
        cause,
        tuple(saga.almanac.creatures[id].name for id in kinds),
        party.clock,
        party.cell,
        room.at if room else None,
        hero.portrait,
    )
    party.fallen = (*party.fallen, epitaph)[-REMEMBERED:]


def pool_memories(party: Party, other: Party) -> None:
    known = {each.hero: each for each in (*party.fallen, *other.fallen)}
    party.fallen = tuple(sorted(known.values(), key=lambda each: each.clock))[-REMEMBERED:]
