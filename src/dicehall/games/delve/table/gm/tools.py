"""The game master's palette."""

from collections.abc import Iterable
from typing import Any, get_args

from msgspec import to_builtins

from dicehall.display.gm_tools import Field, Tool, speech_tools
from dicehall.games.delve.generator.bestiary import bestiary
from dicehall.games.delve.rules.gm.content_commands import Part
from dicehall.games.delve.rules.gm.encounter_commands import Failure
from dicehall.games.delve.rules.gm.sheet_commands import NUMBERS
from dicehall.games.delve.rules.model.content import (
    BOON,
    CHECKS,
    ELIXIR,
    HEAL,
    OUTSIDE,
    POTION,
    TREASURE,
    Thing,
    TrapEffect,
)
from dicehall.games.delve.rules.model.hero import groups
from dicehall.games.delve.rules.model.skills import LOOKS, SKILLS, STARTING_PICKS
from dicehall.games.delve.rules.view import Behind
from dicehall.games.delve.table.names import Names

Options = list[tuple[Any, str]]
_USUAL_NUMBER = 4


def _tool(type: str, icon: str, *fields: Field, key: str = "", common: bool = False) -> Tool:
    return Tool(key or type, icon, {"type": type}, fields, common)


class Toolbox:
    """Tools that would have nothing to choose from are left out."""

    def __init__(self, names: Names, behind: Behind) -> None:
        self.names, self.behind, self.words, self.view = names, behind, names.words, names.view
        self.party, self.dungeon = self.view.party(), behind.dungeon
        self.players = [(seat, names.player_now(seat)) for seat in sorted({hero.seat for hero in self.party})]
        self.living: Options = [(hero.id, self.names.hero(hero.id)) for hero in self.party if hero.lives]
        self.hero = Field("hero", "choice", self.living)
        occupied = self.view.occupied()
        # Where the heroes are comes first, so that a fight there needs no choosing.
        self.inside = sorted(
            (id for id in self.view.rooms if id != OUTSIDE),
            key=lambda id: (id not in occupied, id != self.dungeon.entrance),
        )
        self.unseen = self._room(id for id in self.inside if id not in behind.known)

    def tools(self) -> list[Tool]:
        tools = speech_tools(self.players, [([], self.words("everyone"))])
        if self.view.outcome is None:
            tools += [*self._trials(), *self._sheets(), *self._stagecraft(), *self._writing()]
        return [tool for tool in tools if all(f.options for f in tool.fields if f.kind == "choice")]

    def _room(self, ids: Iterable[str], label: str = "") -> Field:
        return Field("room", "choice", [(id, self.names.room(id)) for id in ids], label=label)

    def _passage(self, numbers: Iterable[int]) -> Field:
        options = []
        for number in numbers:
            one, other = map(self.names.room, self.dungeon.passages[number].ends)
            options.append((number, self.words("passage-option", one=one, other=other)))
        return Field("passage", "choice", options)

    def _worded(self, name: str, values: Iterable[str], default: str | None = None) -> Field:
        return Field(name, "choice", [(v, self.words(f"field-{name}.{v}")) for v in values], default)

    def _things(self, things: Iterable[Thing]) -> Options:
        return [
            (to_builtins(thing), self.words("a-life") if thing == HEAL else self.names.thing(thing))
            for thing in dict.fromkeys(things)
        ]

    def _finds(self) -> list[Thing]:
        chests = [plan.chest for plan in self.dungeon.rooms.values() if plan.chest]
        locks = [way.lock for way in self.dungeon.passages] + [chest.lock for chest in chests]
        keys = [Thing("key", lock) for lock in (*locks, self.dungeon.treasure.lock) if lock]
        return [POTION, ELIXIR, BOON, *(Thing("charm", check) for check in CHECKS), *keys]

    def _heroes(self) -> Field:
        """Everyone, each group, and each hero."""
        ids = [id for id, _ in self.living]
        bands = [tuple(hero.id for hero in group) for group in groups(self.party)]
        parts = dict.fromkeys([*bands, *((id,) for id in ids)])
        options = [(list(part), self.names.heroes(part)) for part in parts if list(part) != ids]
        return Field("heroes", "choice", [(ids, self.words("everyone")), *options])

    def _trials(self) -> list[Tool]:
        beasts = [
            (to_builtins(b), self.words("beast-option", name=b.name, strength=b.strength, lives=b.lives))
            for b in bestiary(self.dungeon, self.words.text)
        ]
        monster, count = Field("monster", "choice", beasts), Field("count", "number", default=1)
        room = self._room(self.inside)
        finds = [([thing], name) for thing, name in self._things(self._finds())]
        fights = (id for id in self.inside if id in self.behind.known and self.view.rooms[id].foes)
        return [
            _tool("start_fight", "swords", monster, room, count, common=True),
            _tool(
                "invent_fight",
                "wand-sparkles",
                Field("name", example=self.words("example-monster")),
                Field("strength", "number", default=_USUAL_NUMBER),
                Field("lives", "number", default=1),
                count,
                room,
            ),
            _tool(
                "call_check",
                "dices",
                self._worded("kind", CHECKS, "perception"),
                Field("difficulty", "number", default=_USUAL_NUMBER),
                self._heroes(),
                self._worded("failure", get_args(Failure)),
                Field("finds", "choice", [([], self.words("answer-nothing")), *finds]),
                Field("secret", "tick"),
                common=True,
            ),
            _tool("end_fight", "flag", self._room(fights)),
            _tool("start_fight", "skull", self.unseen, monster, count, key="prepare_fight"),
        ]

    def _sheets(self) -> list[Tool]:
        words, classes = self.words, {hero.hero_class for hero in self.party}
        carried = [thing for hero in self.party for thing in hero.things if thing != TREASURE]
        charged = dict.fromkeys(id for hero in self.party for id in hero.skills if SKILLS[id].charges)
        numbers = [(number, self.names.number(number)) for number in (*NUMBERS, *charged)]
        skills = [(id, words(f"skill-{id}")) for id, skill in SKILLS.items() if skill.hero_class in classes]
        looks = [
            (look, words("calling", **{"look": words(f"look-{look}"), "class": words(f"class-{kind}")}))
            for kind, its_looks in LOOKS.items()
            for look in its_looks
        ]
        return [
            _tool("grant", "gift", Field("thing", "choice", self._things([HEAL, *self._finds()])), self.hero),
            _tool("confiscate", "hand", Field("thing", "choice", self._things([HEAL, *carried])), self.hero),
            _tool(
                "correct",
                "pencil",
                Field("hero", "choice", [(hero.id, self.names.hero(hero.id)) for hero in self.party]),
                Field("number", "choice", numbers),
                Field("value", "number", example="1"),
            ),
            _tool(
                "set_skill",
                "graduation-cap",
                self.hero,
                Field("skill", "choice", skills),
                Field("level", "number", default=1),
            ),
            _tool(
                "bring_in",
                "user-plus",
                Field("name"),
                Field("look", "choice", looks),
                Field(
                    "hero",
                    "choice",
                    [(h.id, self.names.hero(h.id)) for h in self.party if not h.lives],
                    label="fallen",
                ),
                Field("beside", "choice", self.living),
                Field("picks", "number", default=STARTING_PICKS),
            ),
        ]

    def _stagecraft(self) -> list[Tool]:
        behind, passages = self.behind, self.dungeon.passages
        locked = (n for n, way in enumerate(passages) if way.lock and n not in behind.unlocked)
        glimpsed = (id for id in self.inside if id in behind.known and not self.view.rooms[id].entered)
        lock = Field("lock", example=self.words("example-lock"))
        return [
            _tool("relocate", "footprints", self._room([*self.inside, OUTSIDE]), self._heroes()),
            _tool("set_lock", "lock", self._passage(range(len(passages))), lock),
            _tool("open_lock", "lock-open", self._passage(locked)),
            _tool("reveal_room", "eye", self.unseen),
            _tool("hide_room", "eye-off", self._room(glimpsed)),
            _tool("reveal_passage", "door-open", self._passage(behind.unfound())),
            _tool("hide_passage", "door-closed", self._passage(behind.found)),
        ]

    def _writing(self) -> list[Tool]:
        name, text = Field("name", optional=True), Field("text", "lines", optional=True, label="description")
        return [
            _tool("describe_room", "pen-line", self.unseen, name, text),
            _tool(
                "set_trap",
                "triangle-alert",
                self.unseen,
                Field("difficulty", "number", default=_USUAL_NUMBER),
                self._worded("effect", get_args(TrapEffect)),
                name,
            ),
            _tool("place_find", "gem", self.unseen, Field("thing", "choice", self._things(self._finds()))),
            _tool("empty_room", "eraser", self.unseen, self._worded("part", get_args(Part))),
            _tool(
                "add_room",
                "square-plus",
                Field("name"),
                text,
                self._room(self.inside, label="joined"),
                Field("secret", "number", optional=True, label="secret-way"),
            ),
        ]
