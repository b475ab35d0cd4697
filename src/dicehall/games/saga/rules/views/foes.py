"""W14: what a party knows of its foes. It sizes up a kind at first sight, and learns the rest by fighting."""

from typing import Literal

from msgspec.structs import replace

from dicehall.games.saga.rules.combat.blows import edge_of, guard_of
from dicehall.games.saga.rules.combat.encounters import scaled
from dicehall.games.saga.rules.combat.habits import quarry_of, urged
from dicehall.games.saga.rules.model.almanac import Creature
from dicehall.games.saga.rules.model.fight import Foe, Who
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.conditions import pictured
from dicehall.games.saga.rules.view import Fighter, SeenCreature

_LEAST_SIZE = 10
_KEYS: dict[Literal["life", "defence", "attack"], str] = {"life": "life", "defence": "defence", "attack": "0"}


def about(number: int) -> int:
    return (number + 1) // 3 * 3


def at_most(life: int) -> int:
    """10, 15, 20, 30, 40, 60 and so on."""
    size = _LEAST_SIZE
    while size * 3 // 2 < life:
        size *= 2
    return size if life <= size else size * 3 // 2


def least_life(foe: Fighter) -> int:
    """What it surely has left."""
    if "life" not in foe.guessed:
        return foe.life
    return 1 if foe.full_life <= _LEAST_SIZE else max(1, foe.life - foe.full_life // 3)


def seen_foes(saga: Saga, party: Party, foes: list[Foe], all_knowing: bool) -> tuple[Fighter, ...]:
    whole = (_whole(saga, party, foes, id) for id in range(len(foes)))
    if all_knowing:
        return tuple(whole)
    creatures = saga.almanac.creatures
    return tuple(
        _sized_up(seen, creatures[foe.creature], _learned(party, foe.creature))
        for seen, foe in zip(whole, foes, strict=True)
    )


def routed_by(saga: Saga, party: Party) -> dict[str, tuple[Fighter, ...]]:
    """Those who will talk are worth another visit once the party has news."""
    return {
        site: seen_foes(saga, party, scaled(saga, party, rout.foes), all_knowing=False)
        for site, rout in party.routs.items()
        if rout.encounter in saga.content.encounters
        if rout.news == party.news or not saga.content.encounters[rout.encounter].topics
    }


def _learned(party: Party, creature: str) -> set[str]:
    return {key.removeprefix(f"{creature}/") for key in party.blows_seen if key.startswith(f"{creature}/")}


def _whole(saga: Saga, party: Party, foes: list[Foe], id: int) -> Fighter:
    who, foe, fight = Who("foe", id), foes[id], party.fight
    creature = saga.almanac.creatures[foe.creature]
    body = who, creature.name, SeenCreature.of(creature), foe.life, foe.full_life
    if fight is None:
        edge = foe.edge + urged(saga.almanac, foes, foe)
        return Fighter(*body, creature.defence, creature.defences, foe.attacks, edge)
    quarry, fury = quarry_of(saga, party, foe)
    person = saga.content.people.get(foe.person or "")
    return Fighter(
        *body,
        *guard_of(saga, party, who),
        foe.attacks,
        edge_of(saga, fight, who),
        foe.stunned,
        fight.aloft(creature),
        quarry=quarry,
        fury=fury,
        wounded_by=foe.wounded_by,
        gone=foe.gone,
        portrait=pictured(saga, party, person.art, person.variants) if person else "",
    )


def _sized_up(foe: Fighter, creature: Creature, learned: set[str]) -> Fighter:
    """Its first weapon is in plain sight. What that does, and any other, must be met."""
    guessed = tuple(name for name, key in _KEYS.items() if key not in learned)
    blows = [blow for number, blow in enumerate(creature.blows) if str(number) in learned]
    if "attack" in guessed:
        blows.insert(0, replace(creature.blows[0], attack=about(creature.blows[0].attack), effect=None))
    defence = about(creature.defence) if "defence" in guessed else creature.defence
    size, full = (at_most(life) if "life" in guessed else life for life in (creature.life, foe.full_life))
    breath = creature.breath if "breath" in learned else None
    return replace(
        foe,
        creature=replace(
            SeenCreature.of(creature), life=size, blows=tuple(blows), breath=breath, defence=defence
        ),
        life=foe.life and foe.life + full - foe.full_life,
        full_life=full,
        defence=foe.defence + defence - creature.defence,
        guessed=guessed,
    )
