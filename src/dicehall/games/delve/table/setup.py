"""The form that sets up a delve: a dungeon, and its heroes."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple, get_args

from dicehall.display.presenter import Setup
from dicehall.engine import Refused
from dicehall.games.delve.builds import Build, write_build
from dicehall.games.delve.formats.built_in import BUILT_IN, built_in
from dicehall.games.delve.formats.ratings import ratings
from dicehall.games.delve.options import KEEPSAKES, LARGEST, NAMES, READY_PARTY, REINFORCEMENTS, SMALLEST
from dicehall.games.delve.rules.model.content import Danger, Setting, Thing
from dicehall.games.delve.rules.model.hero import BIG_PARTY_LIMIT, NAME_LIMIT, PARTY_LIMIT
from dicehall.games.delve.rules.model.skills import LOOKS, SKILLS, STARTING_PICKS
from dicehall.games.delve.rules.state import Result
from dicehall.games.delve.rules.view import DelveView


class Recruit(NamedTuple):
    """A hero as the form first shows them."""

    player: str
    name: str
    hero_class: str
    look: str
    skills: Mapping[str, int]
    veteran: bool = False
    things: tuple[Thing, ...] = ()


def form_context(previous: DelveView | None) -> dict[str, Any]:
    dungeons = {id: built_in(id) for id in BUILT_IN}
    titles = [dungeon.title for dungeon in dungeons.values()]
    done = titles.index(previous.title) if previous and previous.title in titles else None
    return {
        "dungeons": dungeons,
        "ratings": ratings(),
        "chosen": BUILT_IN[0]
        if previous is None
        else [*BUILT_IN, "generate"][-1 if done is None else done + 1],
        "recruits": [_recruit(number, previous) for number in range(BIG_PARTY_LIMIT)],
        "usual_party": PARTY_LIMIT,
        "big_party": bool(previous and len(previous.party()) > PARTY_LIMIT),
        "once_a_room": bool(previous and previous.once_a_room),
        "mastered": bool(previous and previous.behind),
        "looks": LOOKS,
        "skills": SKILLS,
        "default_names": NAMES,
        "name_limit": NAME_LIMIT,
        "picks": STARTING_PICKS,
        "sizes": (SMALLEST, LARGEST),
        "settings": get_args(Setting),
        "dangers": get_args(Danger),
    }


def _recruit(number: int, previous: DelveView | None) -> Recruit:
    """A survivor if there is one, and otherwise a ready hero."""
    player, party = "you", previous.party() if previous else []
    if previous is not None and number >= len(party):
        player = "nobody"
    elif previous is not None:
        hero, result = party[number], previous.outcome
        player = "bot" if hero.bot else "you" if hero.seat == previous.seat else "friend"
        seasoned = sum(hero.skills.values()) >= STARTING_PICKS  # A GM may have left them fewer.
        if isinstance(result, Result) and hero.id in result.got_out and seasoned:
            things = tuple(thing for thing in hero.things if thing.kind in KEEPSAKES)
            return Recruit(player, hero.name, hero.hero_class, hero.look, hero.skills, True, things)
    ready = (*READY_PARTY, *REINFORCEMENTS)[number]
    build, look = Build.parse(ready["build"]), ready["look"]
    if previous is not None:  # The fallen stay dead, so their places go to new faces.
        look = min((look, *LOOKS[build.hero_class]), key=[hero.look for hero in party].count)
    return Recruit(player, "", build.hero_class, look, Counter(build.picks))


def read_form(fields: Mapping[str, list[str]]) -> Setup:
    def one(name: str) -> str:
        return "".join(fields.get(name, [])[:1]).strip()

    big_party = bool(one("big-party"))
    ids = [f"hero{number}" for number in range(BIG_PARTY_LIMIT if big_party else PARTY_LIMIT)]
    mastered, plays = bool(one("gm")), any(one(f"{id}-player") == "you" for id in ids)
    if not (mastered or plays):
        raise Refused("play-a-hero")
    seats, party = ["gm"] * mastered + ["human"] * plays, []
    here = len(seats) - 1
    for id in ids:
        if (player := one(f"{id}-player")) in ("you", "friend", "bot"):
            hero_class = one(f"{id}-class")
            seats += {"you": [], "friend": ["human"], "bot": ["bot:normal"]}[player]
            party.append(
                {
                    "build": write_build(hero_class, Counter(fields.get(f"{id}-{hero_class}-pick", []))),
                    "name": one(f"{id}-name"),
                    "look": one(f"{id}-{hero_class}-look") or None,
                    "seat": here if player == "you" else len(seats) - 1,
                    "veteran": bool(one(f"{id}-veteran")),
                    "things": [
                        *fields.get(f"{id}-thing", []),
                        *({"charm": c} for c in fields.get(f"{id}-charm", [])),
                    ],
                }
            )
    options: dict[str, Any] = {"party": party, "once_a_room": bool(one("once-a-room"))}
    if big_party:
        options["big_party"] = True
    if one("dungeon") == "generate":
        options["generate"] = {
            key: one(f"generate-{key}") or None for key in ("size", "setting", "danger", "seed")
        }
    else:
        options["content"] = one("dungeon")
    return Setup(
        seats, options, tuple(seat for seat, who in enumerate(seats) if seat > here and who == "human")
    )
