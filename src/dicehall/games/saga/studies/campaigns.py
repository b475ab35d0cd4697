"""How a party fares over a whole campaign."""

from collections.abc import Mapping, Sequence

from dicehall.games.saga.options import Options
from dicehall.games.saga.rules.model.almanac import Almanac
from dicehall.games.saga.rules.model.calendar import day_of
from dicehall.games.saga.rules.state import Saga
from dicehall.i18n.messages import Words
from dicehall.lab.reports.report import Chapter, Figures
from dicehall.lab.study import Measure, Setting, Study, estimate
from dicehall.lab.tally import Played, Tally
from dicehall.lab.trials import start


class Campaigns(Study):
    usual_games = 30
    counted_in = "days"

    @staticmethod
    def settings(words: Words) -> Sequence[Setting]:
        return [Setting("days", words("lab-days"), "number", str(Options().days))]

    def play(self, case: str, number: int) -> Played:
        game = start(self.cases[case], number)
        saga: Saga = game.state
        played = self.finish(game)
        today = max(day_of(party.clock) for party in saga.parties.values())
        played.length = min(today, saga.day_limit or today)  # Time runs out at the next day's dawn.
        played.extras = {"deaths": len(saga.names) - len(saga.heroes), "quests": len(saga.endings)}
        return played

    def ending_name(self, words: Words, ending: str) -> str:
        return words(f"lab-saga-ending.{ending}")

    def facts(self, words: Words) -> list[str]:
        return party_facts(words, self.sample) + super().facts(words)

    def measures(self, words: Words) -> dict[str, Measure]:
        return {
            **super().measures(words),
            "deaths": Measure(words("lab-deaths"), "number"),
            "quests": Measure(words("lab-quests"), "number"),
        }

    def report(self, words: Words, tallies: Mapping[str, Tally]) -> Chapter:
        chapter, tally = super().report(words, tallies), Tally.of(tallies.values())
        means = {
            id: Figures(words).number(estimate(tally, id, "number").value) for id in ("deaths", "quests")
        }
        chapter.findings.append(words("lab-quests.finding", **means))
        return chapter


def party_facts(words: Words, saga: Saga) -> list[str]:
    party = [build_name(words, saga.almanac, hero.race, hero.profession) for hero in saga.heroes.values()]
    facts = [words("lab-fact-campaign", title=words.text(saga.content.title))]
    return facts + ([words("lab-fact-party", party=words.listed(party))] if party else [])


def build_name(words: Words, almanac: Almanac, race: str, profession: str | None) -> str:
    people = words.text(almanac.races[race].name)
    if profession is None:
        return people
    return words("lab-build", race=people, profession=words.text(almanac.professions[profession].name))
