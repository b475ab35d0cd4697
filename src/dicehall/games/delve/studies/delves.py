"""How a party fares in a dungeon, and where its heroes die."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from dicehall.engine import Event
from dicehall.games.delve.builds import Build
from dicehall.games.delve.rules.events import Died, Wounded
from dicehall.games.delve.rules.model.hero import Hero
from dicehall.games.delve.rules.state import Delve
from dicehall.games.delve.studies.builds import build_name
from dicehall.games.delve.studies.dead_ends import dead_end
from dicehall.i18n.messages import Words
from dicehall.lab.intervals import share
from dicehall.lab.reports.report import Chapter, Figures, Row, Section
from dicehall.lab.study import Measure, Study, ranked
from dicehall.lab.tally import Played, Tally
from dicehall.lab.trials import start


class Delves(Study):
    usual_games = 500

    def play(self, case: str, number: int) -> Played:
        game = start(self.cases[case], number)
        delve: Delve = game.state
        wounds: dict[int, str] = {}
        deaths: list[tuple[str, str]] = []

        def listen(events: list[Event]) -> None:
            for event in events:
                if isinstance(event, Wounded):
                    wounds[event.hero] = event.cause
                elif isinstance(event, Died):
                    deaths.append((delve.heroes[event.hero].room, wounds[event.hero]))

        played = self.finish(game, listen)
        played.extras["deaths"] = len(deaths)
        played.notes += deaths
        if played.ending == "gave_up":
            cause, room, _ = dead_end(delve)
            played.extras[f"stuck:{cause}:{room}"] = 1
        return played

    def ending_name(self, words: Words, ending: str) -> str:
        return words(f"lab-delve-ending.{ending}")

    def measures(self, words: Words) -> dict[str, Measure]:
        return {**super().measures(words), "deaths": Measure(words("lab-deaths"), "number")}

    def facts(self, words: Words) -> list[str]:
        title = words.text(self.sample.content.title) if self._one_dungeon() else words("lab-new-dungeons")
        return [words("lab-fact-dungeon", title=title), *self.party_facts(words), *super().facts(words)]

    def party_facts(self, words: Words) -> list[str]:
        return [words("lab-fact-hero", build=hero_name(words, hero)) for hero in self.sample.heroes]

    def report(self, words: Words, tallies: Mapping[str, Tally]) -> Chapter:
        chapter, tally = super().report(words, tallies), Tally.of(tallies.values())
        findings, sections = self.deaths(words, tally)
        chapter.findings[1:1] = findings + self.dead_ends(words, tally)
        chapter.sections = [*sections[:1], *chapter.sections, *sections[1:]]
        return chapter

    def dead_ends(self, words: Words, tally: Tally) -> list[str]:
        """A finding for each cause of giving up, the commonest first."""
        from dicehall.games.delve.studies.death_map import room_name  # No worker draws.

        causes = defaultdict[str, Counter[str]](Counter)
        for name in tally.names("stuck:"):
            cause, _, room = name.partition(":")
            causes[cause][room] = tally.hits(f"stuck:{name}")
        findings = []
        for cause, rooms in sorted(causes.items(), key=lambda each: -each[1].total()):
            finding = words(f"lab-gave-up.{cause}", value=Figures(words).percent(rooms.total() / tally.games))
            if self._one_dungeon():
                room = room_name(words, self.sample, rooms.most_common(1)[0][0])
                finding = words("lab-gave-up.where", finding=finding, room=room)
            findings.append(finding)
        return findings

    def deaths(self, words: Words, tally: Tally) -> tuple[list[str], list[Section]]:
        from dicehall.games.delve.studies.death_map import death_map, room_name  # No worker draws.

        if not (dead := tally.notes.total()):
            return [words("lab-nobody-dies")], []
        rooms, causes = Counter[str](), Counter[str]()
        for (room, cause), count in tally.notes.items():
            rooms[str(room)] += count
            causes[str(cause)] += count
        killers = ranked(Row(id, words(f"lab-cause.{id}"), share(n, dead)) for id, n in causes.items())
        sections = [Section("causes", words("lab-cause"), words("lab-cause.about"), killers)]
        if not self._one_dungeon():
            return [], sections
        places = ranked(
            Row(id, room_name(words, self.sample, id), share(n, dead), remark=words("lab-dead", count=n))
            for id, n in rooms.items()
        )
        drawing = death_map(words, self.manifest, self.sample, places)
        sections.insert(
            0, Section("deaths", words("lab-map"), words("lab-map.about"), places, drawing=drawing)
        )
        worst = places[0]
        return [
            words("lab-map.finding", room=worst.name, count=dead, **Figures(words).of(worst.estimate))
        ], sections

    def _one_dungeon(self) -> bool:
        """One that is generated with no seed of its own is new in each game."""
        wish = self.trial.options.get("generate")
        return wish is None or wish.get("seed") is not None


def hero_name(words: Words, hero: Hero) -> str:
    return build_name(words, Build(hero.hero_class, tuple(Counter(hero.skills).elements())))
