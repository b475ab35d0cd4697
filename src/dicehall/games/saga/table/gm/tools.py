"""The game master's palette."""

from collections.abc import Iterable, Mapping
from typing import Any

from dicehall.display.gm_tools import Field, Tool, speech_tools
from dicehall.games.saga.art import PEOPLE, SITES
from dicehall.games.saga.rules.gm.content_commands import NEVER
from dicehall.games.saga.rules.gm.sheet_commands import NUMBERS
from dicehall.games.saga.rules.model.campaign import ROAD_LETTERS
from dicehall.games.saga.rules.model.chart import TERRAINS
from dicehall.games.saga.rules.view import Behind
from dicehall.games.saga.table.names import Names

Options = list[tuple[Any, str]]
_SNIPPET = 70
_FIGHTS = ("start_fight", "invent_foe", "spring_encounter")


class Toolbox:
    """Tools that would have nothing to choose from are left out."""

    def __init__(self, names: Names, behind: Behind) -> None:
        self.names, self.behind, self.words, self.text = names, behind, names.words, names.text
        self.campaign, self.almanac, self.party = behind.campaign, behind.campaign.almanac, names.view.party
        self.heroes: Options = [(id, names.hero(id)) for party in behind.parties for id in party.heroes]
        self.players: Options = [(seat, names.player(seat)) for seat in names.view.players]
        self.creatures = self.words.alphabetical(
            (
                id,
                self.words(
                    "creature-option",
                    name=self.text(c.name),
                    life=c.life,
                    attack=c.blows[0].attack,
                    defence=c.defence,
                ),
            )
            for id, c in self.almanac.creatures.items()
        )
        self.sites = self._named({id: site for id, site in self.campaign.sites.items() if site.when != NEVER})

    def tools(self) -> list[Tool]:
        groups: Options = [([], self.words("everyone"))]
        if self.behind.parties[1:]:
            groups += [
                (party.seats, self.names.heroes(party.heroes))
                for party in self.behind.parties
                if party.heroes
            ]
        tools = speech_tools(self.players, groups)
        if self.party is not None:
            tools += [*self._trials(), *self._gifts(), *self._stagecraft()]
        if self.behind.parties:
            tools += [*self._writing(), *self._roster()]
        return [
            tool for tool in tools if all(f.options for f in tool.fields if f.kind in ("choice", "choices"))
        ]

    def _named(self, entries: Mapping[str, Any], by: str = "name") -> Options:
        return self.words.alphabetical(
            (id, self.text(getattr(e, by))[:_SNIPPET]) for id, e in entries.items()
        )

    def _worded(self, prefix: str, values: Iterable[str]) -> Options:
        return [(value, self.words(f"{prefix}-{value}")) for value in values]

    def _tool(self, type: str, icon: str, *fields: Field, party: bool = False, common: bool = False) -> Tool:
        return Tool(
            type, icon, {"type": type} | ({"party": self.behind.following} if party else {}), fields, common
        )

    def _trials(self) -> list[Tool]:
        assert self.party is not None
        count, creature = Field("count", "number", default=1), Field("creature", "choice", self.creatures)
        rollers = [
            ([], self.words("everyone")),
            *(([hero.id], self.names.text(hero.name)) for hero in self.party.heroes),
        ]
        encounters = self._named(self.campaign.encounters, "text")
        tools = [
            self._tool("start_fight", "swords", creature, count, party=True, common=True),
            self._tool(
                "call_check",
                "dices",
                Field("trap", example=self.words("example-trap")),
                Field("heroes", "choice", rollers),
                Field("effects", optional=True, label="failure", example="hurt 4, poison", notation=True),
                Field("rescue", optional=True, example=self.words("example-rescue")),
                Field("secret", "tick"),
                party=True,
                common=True,
            ),
            self._tool(
                "invent_foe",
                "skull",
                Field("name"),
                *(
                    Field(name, "number", default=n)
                    for name, n in (("life", 14), ("attack", 5), ("defence", 4))
                ),
                Field("experience", "number", default=80),
                count,
                Field("looks_like", "choice", self._named(self.almanac.creatures), "bandit"),
                party=True,
            ),
            self._tool(
                "spring_encounter",
                "zap",
                Field("encounter", "choice", sorted(encounters, key=lambda o: not o[0].startswith("gm."))),
                party=True,
            ),
            self._tool(
                "set_lock",
                "lock",
                Field("name", label="locked"),
                Field("strength", "number", default=9),
                Field("resistance", "number", default=10),
                Field(
                    "effects",
                    optional=True,
                    label="opening",
                    example="earn 20, give healing_potion",
                    notation=True,
                ),
                party=True,
            ),
        ]
        tools = [tool._replace(forecast=tool.key in _FIGHTS) for tool in tools]
        return tools + ([self._tool("call_off_fight", "flag", party=True)] if self.party.fight else [])

    def _gifts(self) -> list[Tool]:
        assert self.party is not None
        hero, count = Field("hero", "choice", self.heroes), Field("count", "number", default=1)
        items, view = self.almanac.items, self.names.view
        held = [*self.party.tokens, *(thing.item for each in self.party.heroes for thing in each.things())]
        numbers = [(name, self.names.number(name)) for name in (*NUMBERS, "awake", *view.crafts)]
        afflictions = self._worded("afflict", ("poison", "curse", "break", "cure_poison", "cure_curse"))
        wares = self._named({id: item for id, item in items.items() if item.kind != "token"})
        return [
            self._tool(
                "bestow", "gift", hero, Field("item", "choice", self._named(items)), count, common=True
            ),
            self._tool(
                "confiscate",
                "hand",
                hero,
                Field("item", "choice", self._named({id: items[id] for id in held})),
                count,
            ),
            self._tool(
                "adjust",
                "coins",
                hero,
                Field("what", "choice", self._worded("adjust", ("coins", "life", "experience"))),
                Field("by", "number"),
            ),
            self._tool("afflict", "flask-round", hero, Field("what", "choice", afflictions)),
            self._tool(
                "correct", "pencil", hero, Field("number", "choice", numbers), Field("value", "number")
            ),
            self._tool(
                "open_shop",
                "store",
                Field("name", label="trader"),
                Field("sells", "choices", wares),
                party=True,
            ),
        ]

    def _stagecraft(self) -> list[Tool]:
        assert self.party is not None
        quests, taken = (
            self.campaign.quests,
            {quest.id for quest in self.party.quests if quest.state != "offered"},
        )
        fresh = self._named(
            {id: quests[id] for id in quests.keys() - taken - set(self.behind.finished)}, "title"
        )
        under_way = self._named({id: quests[id] for id in taken - set(self.behind.finished)}, "title")
        return [
            self._tool(
                "give_quest",
                "scroll-text",
                Field("quest", "choice", fresh),
                Field("forced", "tick"),
                party=True,
            ),
            self._tool("finish_quest", "award", Field("quest", "choice", under_way), party=True),
            self._tool("move_party", "move", Field("to", "cell", label="cell"), party=True),
            self._tool(
                "pass_time",
                "hourglass",
                Field("hours", "number", default=6),
                Field("restful", "tick", default=True),
                party=True,
            ),
            self._tool(
                "show_cells",
                "map",
                Field("at", "cell", label="cell"),
                Field("reach", "number", default=2),
                Field("hide", "tick"),
                party=True,
            ),
        ]

    def _writing(self) -> list[Tool]:
        cell, text = Field("at", "cell", label="cell"), Field("text", "lines", label="description")
        grounds = [
            (
                letter,
                self.words("ground", terrain=self.words(f"terrain-{terrain}"), road=letter in ROAD_LETTERS),
            )
            for letter, terrain in TERRAINS.items()
        ]
        unseen = [option for option in self.sites if option[0] in self.behind.unseen]
        return [
            self._tool(
                "prepare_encounter",
                "tent",
                text,
                Field("creature", "choice", self.creatures),
                Field("count", "number", default=1),
                Field("at", "cell", optional=True, label="waiting_at"),
            ),
            self._tool(
                "add_person",
                "user-plus",
                Field("site", "choice", self.sites, self.party.scene.site if self.party else None),
                Field("name"),
                Field("role"),
                Field("greeting", "lines"),
                Field("question", optional=True),
                Field("answer", optional=True),
                Field("art", "choice", self._worded("face", PEOPLE)),
            ),
            self._tool(
                "add_site",
                "castle",
                cell,
                Field("name"),
                text,
                Field("kind", "choice", self._worded("site-kind", ("landmark", "village", "town"))),
                Field("art", "choice", self._worded("site-art", SITES)),
            ),
            self._tool(
                "add_quest",
                "notebook-pen",
                Field("title"),
                text,
                Field("lead"),
                Field("site", "choice", [(None, self.words("nowhere")), *self.sites]),
                Field("experience", "number", default=200, label="each"),
            ),
            self._tool("reshape", "mountain", cell, Field("letter", "choice", grounds)),
            self._tool(
                "rewrite_site",
                "eraser",
                Field("site", "choice", unseen),
                Field("name", optional=True),
                text._replace(optional=True),
                Field("to", "cell", optional=True, label="moved_to"),
                Field("remove", "tick"),
            ),
        ]

    def _roster(self) -> list[Tool]:
        absences, level = self.behind.absences, Field("level", "number", default=0)
        here = [option for option in self.players if option[0] not in absences]
        away = [option for option in self.players if option[0] in absences]
        making = [option for option in self.players if option[0] in self.behind.making]
        ways = self._worded("absence", ("safe", "tagging", "lent"))
        return [
            self._tool(
                "mark_absent",
                "user-minus",
                Field("seat", "choice", here),
                Field("how", "choice", ways),
                Field("borrower", "choice", here),
            ),
            self._tool("welcome_back", "user-check", Field("seat", "choice", away), party=True),
            *(
                [self._tool("add_player", "users", level, party=True)]
                if "unused" in absences.values()
                else []
            ),
            self._tool("set_level", "chevrons-up", Field("seat", "choice", making), level),
            self._tool("retire_player", "door-open", Field("seat", "choice", here)),
        ]
