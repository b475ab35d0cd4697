"""Every starting build on one dungeon, from the best to the worst."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from dicehall.engine import Refused
from dicehall.games.delve.rules.model.hero import PARTY_LIMIT
from dicehall.games.delve.rules.model.skills import LOOKS, SKILLS
from dicehall.games.delve.studies.builds import build_name, every_build
from dicehall.games.delve.studies.delves import Delves, hero_name
from dicehall.i18n.messages import Words
from dicehall.lab.intervals import share
from dicehall.lab.reports.report import Chapter, Figures, Row, Section
from dicehall.lab.study import estimate, ranked, with_options
from dicehall.lab.tally import Tally
from dicehall.lab.trials import Trial, seed_of

TIERS = "SABCD"
"""Equal bands of win rate, from the best build's down to the worst's."""


class Tiers(Delves):
    key = "tiers"
    icon = "trophy"
    usual_games = 30

    @cached_property
    def cases(self) -> Mapping[str, Trial]:
        """Each goes alone, or with the party that is given. Its own dice let builds be pooled."""
        companions = list(self.trial.options.get("party", ()))
        if len(companions) >= PARTY_LIMIT:
            raise Refused("lab-too-many-companions", limit=PARTY_LIMIT - 1)
        return {
            id: replace(with_options(self.trial, party=[id, *companions]), seed=seed_of(self.trial.seed, id))
            for id in every_build()
        }

    def case_name(self, words: Words, case: str) -> str:
        return build_name(words, every_build()[case])

    def party_facts(self, words: Words) -> list[str]:
        others = [
            words("lab-fact-companion", build=hero_name(words, hero)) for hero in self.sample.heroes[1:]
        ]
        return others or [words("lab-fact-alone")]

    def report(self, words: Words, tallies: Mapping[str, Tally]) -> Chapter:
        pooled = defaultdict[str, Tally](Tally)
        for id, build in every_build().items():
            for part in {build.hero_class, *build.picks}:
                pooled[part].add(tallies[id])
        rates = {id: estimate(tally, "win:0") for id, tally in {**tallies, **pooled}.items()}
        builds = _tiered(words, ranked(Row(id, self.case_name(words, id), rates[id]) for id in tallies))
        classes = ranked(Row(id, words(f"class-{id}"), rates[id]) for id in LOOKS)
        skills = ranked(
            Row(id, words(f"skill-{id}"), rates[id], remark=words(f"class-{skill.hero_class}"))
            for id, skill in SKILLS.items()
        )
        everyone = Tally.of(tallies.values())
        deaths, where = self.deaths(words, everyone)
        chapter = Chapter([*_findings(words, builds, classes, skills, everyone), *deaths])
        chapter.findings += self.dead_ends(words, everyone)
        chapter.sections = [
            Section("builds", words("lab-tiers"), words("lab-tiers.about"), builds),
            *where,
            Section("classes", words("lab-classes"), words("lab-classes.about"), classes),
        ]
        self.add_course(words, everyone, chapter)
        chapter.sections.append(Section("skills", words("lab-skills"), words("lab-skills.about"), skills))
        return chapter


def _tiered(words: Words, builds: list[Row]) -> list[Row]:
    best, worst = builds[0].estimate.value, builds[-1].estimate.value

    def tier(row: Row) -> str:
        place = int(len(TIERS) * (best - row.estimate.value) / (best - worst or 1))
        return words("lab-tier", tier=TIERS[min(place, len(TIERS) - 1)])

    return [row._replace(group=tier(row)) for row in builds]


def _findings(
    words: Words, builds: list[Row], classes: list[Row], skills: list[Row], everyone: Tally
) -> list[str]:
    figures, usual = Figures(words), estimate(everyone, "win:0")
    findings = [words("lab-tiers.average", count=len(builds), **figures.of(usual))]
    best, worst = builds[0].estimate, builds[-1].estimate
    if any(
        share(end.value * end.sample, end.sample, len(builds)).differs_from(usual.value)
        for end in (best, worst)
    ):
        close = sum(row.estimate.high >= best.value for row in builds[1:])
        findings += [
            words("lab-tiers.best", build=builds[0].name, close=close, **figures.of(best)),
            words("lab-tiers.worst", build=builds[-1].name, **figures.of(worst)),
        ]
    else:
        findings.append(words("lab-tiers.even"))
    for key, (first, *_, last) in (("lab-classes.finding", classes), ("lab-skills.finding", skills)):
        if first.estimate.low > last.estimate.high:
            high, low = (figures.percent(row.estimate.value) for row in (first, last))
            findings.append(words(key, best=first.name, worst=last.name, high=high, low=low))
    return findings
