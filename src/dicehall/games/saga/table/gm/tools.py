"""The lists, values and conditions that the forms in `rules/gm` name."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from dicehall.display.gm_tools import BaseToolbox, Options, Tool
from dicehall.games.saga import rules
from dicehall.games.saga.art import PEOPLE, fresh_face
from dicehall.games.saga.rules.gm.command import NEVER
from dicehall.games.saga.rules.gm.sheet_commands import NUMBERS
from dicehall.games.saga.rules.model.almanac import Text
from dicehall.games.saga.rules.model.campaign import ROAD_LETTERS
from dicehall.games.saga.rules.model.chart import TERRAINS
from dicehall.games.saga.rules.story.goals import possible_goals
from dicehall.games.saga.rules.view import Behind
from dicehall.games.saga.table.gm.book import Book
from dicehall.games.saga.table.names import Names

_SNIPPET = 70


class Toolbox(BaseToolbox):
    package = rules.__name__

    def __init__(self, names: Names, behind: Behind) -> None:
        self._names, self._behind, self._party = names, behind, names.view.party
        self._campaign, self._almanac = behind.campaign, behind.campaign.almanac
        players = [(seat, names.player(seat)) for seat in names.view.players]
        super().__init__(names.words, players, in_play=bool(behind.parties) and names.view.outcome is None)

    def tools(self) -> list[Tool]:
        if not self._in_play:
            return super().tools()
        here = [self.opener("open_here", "pencil", "here")] if self._party else []
        foes = self._party.fight.foes if self._party and self._party.fight else ()
        foe = [self.opener("open_foe", "skull", foe.who.key) for foe in foes if foe.life][:1]
        lists = ("people", "user-pen"), ("sites", "map-pinned"), ("heroes", "clipboard-pen")
        return [*super().tools(), *here, *foe, *(self.opener(f"open_{id}", icon, id) for id, icon in lists)]

    def _alphabetical(self, texts: Mapping[str, Text]) -> list[tuple[str, str]]:
        return self.words.alphabetical((id, self._names.text(text)[:_SNIPPET]) for id, text in texts.items())

    @cached_property
    def _book(self) -> Book:
        return Book(self._names, self._campaign)

    # The party that the GM's screen follows

    @property
    def following(self) -> int | None:
        return self._behind.following

    @property
    def party_in_view(self) -> int | None:
        """The same, once it has characters."""
        return self._behind.following if self._party else None

    @property
    def current_site(self) -> str | None:
        return self._party.scene.site if self._party else None

    @property
    def in_a_fight(self) -> bool:
        return bool(self._party and self._party.fight)

    # Players and characters

    @cached_property
    def audiences(self) -> Options:
        apart = self._behind.parties if self._behind.parties[1:] else ()
        return [([], self.everyone), *((p.seats, self._names.heroes(p.heroes)) for p in apart if p.heroes)]

    @cached_property
    def present_players(self) -> Options:
        return [(seat, name) for seat, name in self.players if seat not in self._behind.absences]

    @cached_property
    def present_people(self) -> Options:
        return [(seat, name) for seat, name in self.present_players if seat not in self._names.view.bots]

    @cached_property
    def absent_players(self) -> Options:
        return [(seat, name) for seat, name in self.players if seat in self._behind.absences]

    @cached_property
    def players_making_characters(self) -> Options:
        return [(seat, name) for seat, name in self.players if seat in self._behind.making]

    @property
    def has_spare_seat(self) -> bool:
        return "unused" in self._behind.absences.values()

    @cached_property
    def heroes(self) -> Options:
        parties = self._behind.parties if self._party else ()
        return [(id, self._names.hero(id)) for party in parties for id in party.heroes]

    @cached_property
    def rollers(self) -> Options:
        heroes = self._party.heroes if self._party else ()
        return [([], self.everyone), *(([hero.id], hero.name) for hero in heroes)]

    @cached_property
    def numbers(self) -> Options:
        return [(name, self._names.number(name)) for name in (*NUMBERS, "awake", *self._names.view.crafts)]

    @cached_property
    def faces(self) -> Options:
        return [(face, self.words(f"face-{face}")) for face in PEOPLE]

    @property
    def fresh_face(self) -> str:
        return fresh_face(person.art for person in self._campaign.people.values())

    # Creatures

    @cached_property
    def creatures(self) -> Options:
        def summary(id: str) -> str:
            creature = self._almanac.creatures[id]
            return self.words(
                "creature-option",
                name=self._names.text(creature.name),
                life=creature.life,
                attack=creature.blows[0].attack,
                defence=creature.defence,
            )

        return self.words.alphabetical((id, summary(id)) for id in self._almanac.creatures)

    @cached_property
    def creature_names(self) -> Options:
        return self._alphabetical({id: creature.name for id, creature in self._almanac.creatures.items()})

    @cached_property
    def encounters(self) -> Options:
        """The GM's own come first."""
        options = self._alphabetical(
            {
                id: each.text or self._book.name("encounters", id)
                for id, each in self._campaign.encounters.items()
            }
        )
        return sorted(options, key=lambda option: not option[0].startswith("gm."))

    # Items

    @cached_property
    def items(self) -> list[tuple[str, str]]:
        return self._alphabetical({id: item.name for id, item in self._almanac.items.items()})

    @cached_property
    def items_or_nothing(self) -> Options:
        return [(None, self.words("answer-nothing")), *self.items]

    @cached_property
    def wares(self) -> Options:
        return [(id, name) for id, name in self.items if self._almanac.items[id].kind != "token"]

    @cached_property
    def held_items(self) -> Options:
        if (party := self._party) is None:
            return []
        held = [*party.tokens, *(thing.item for hero in party.heroes for thing in hero.things())]
        return self._alphabetical({id: self._almanac.items[id].name for id in held})

    # Quests

    @cached_property
    def fresh_quests(self) -> Options:
        return self._unfinished(self._campaign.quests.keys() - self._taken_quests())

    @cached_property
    def quests_under_way(self) -> Options:
        return self._unfinished(self._taken_quests())

    @cached_property
    def goals(self) -> Options:
        named = ((" ".join(goal), self._book.goal(goal)) for goal in possible_goals(self._campaign))
        return [(None, self.words("goal-judged")), *self.words.alphabetical(named)]

    def _taken_quests(self) -> set[str]:
        return (
            {quest.id for quest in self._party.quests if quest.state != "offered"} if self._party else set()
        )

    def _unfinished(self, ids: Iterable[str]) -> Options:
        quests = self._campaign.quests
        return self._alphabetical({id: quests[id].title for id in ids if id not in self._behind.finished})

    # The land

    @cached_property
    def sites(self) -> Options:
        sites = self._campaign.sites
        return self._alphabetical({id: site.name for id, site in sites.items() if site.when != NEVER})

    @cached_property
    def sites_or_nowhere(self) -> Options:
        return [(None, self.words("nowhere")), *self.sites]

    @cached_property
    def unseen_sites(self) -> Options:
        return [(id, name) for id, name in self.sites if id in self._behind.unseen]

    @cached_property
    def grounds(self) -> Options:
        words = self.words
        return [
            (letter, words("ground", terrain=words(f"terrain-{terrain}"), road=letter in ROAD_LETTERS))
            for letter, terrain in TERRAINS.items()
        ]
