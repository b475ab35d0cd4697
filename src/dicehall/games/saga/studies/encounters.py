"""How deadly each of a campaign's encounters is for a party, or one band of creatures."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Annotated

from pydantic import Field

from dicehall.engine import Refused
from dicehall.files.forms import Form, fill_options, fold, pick
from dicehall.games.saga.rules.character.experience import Raise, gain
from dicehall.games.saga.rules.combat.foes import begin_fight
from dicehall.games.saga.rules.model.almanac import Creature
from dicehall.games.saga.rules.model.fight import FOE_LIMIT, WRITTEN_FOR, muster
from dicehall.games.saga.rules.model.levels import THRESHOLDS
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.studies.campaigns import party_facts
from dicehall.games.saga.studies.fights import GRADES, fight_out, grade, trial_copy, verdict
from dicehall.i18n.messages import Words
from dicehall.lab.reports.report import Chapter, Figures, Row, Section
from dicehall.lab.study import Measure, Setting, Study, estimate, ranked
from dicehall.lab.tally import Played, Tally
from dicehall.lab.trials import Trial, players, seed_of, start

_BAND = "@foes"
"""The case for creatures that are named outright. It is the same in A and B, whoever they are."""


class Asked(Form):
    level: Annotated[int, Field(ge=0, le=len(THRESHOLDS) - 1)] = 0
    encounter: str | None = None
    foes: str | None = None


class Encounters(Study):
    key = "encounters"
    icon = "swords"
    usual_games = 50
    counted_in = "rounds"

    def __init__(self, trial: Trial) -> None:
        super().__init__(trial)
        own = {name: value for name, value in trial.options.items() if name in Asked.model_fields}
        self.asked = fill_options(Asked, own)
        self._setting = replace(trial, options={k: v for k, v in trial.options.items() if k not in own})

    @staticmethod
    def settings(words: Words) -> Sequence[Setting]:
        return [
            Setting("level", words("lab-level"), "number", "0", words("lab-level.about")),
            Setting("foes", words("lab-foes"), "text", about=words("lab-foes.about")),
        ]

    @cached_property
    def sample(self) -> Saga:
        """The party at its level, with the points spent as the bot likes."""
        saga, bots, dice, _ = start(self._setting, 0)
        if saga.vacancies or saga.outcome or saga.parties[0].fight:
            raise Refused("lab-party-not-ready")
        saga, party = trial_copy(saga, 0)
        for hero in saga.members(party):
            gain(saga, party, hero, max(0, THRESHOLDS[self.asked.level] - hero.experience), "quest")
            saga.relist()
            while moves := [m for m in saga.moves(hero.seat) if isinstance(m, Raise) and m.hero == hero.id]:
                saga.play(hero.seat, bots[hero.seat].choose(saga.view(hero.seat), moves), dice)
        return saga

    @cached_property
    def _bands(self) -> Mapping[str, Mapping[str, int]]:
        encounters, asked = self.sample.content.encounters, self.asked
        if asked.foes and asked.encounter:
            raise Refused("lab-encounter-or-foes")
        if asked.foes:
            return {_BAND: _read_foes(asked.foes, self.sample.almanac.creatures)}
        if not encounters:
            raise Refused("lab-no-encounters")
        ids = [pick(asked.encounter, encounters, "lab-unknown-encounter")] if asked.encounter else encounters
        return {id: encounters[id].foes for id in ids}

    @cached_property
    def cases(self) -> Mapping[str, Trial]:
        return {id: replace(self.trial, seed=seed_of(self.trial.seed, id)) for id in self._bands}

    def play(self, case: str, number: int) -> Played:
        (saga, party), (bots, dice, _) = trial_copy(self.sample, 0), players(self.cases[case], number)
        heroes = WRITTEN_FOR if case == _BAND else len(saga.members(party))
        saga.settle(party)
        begin_fight(saga, party, muster(self._bands[case], heroes, saga.almanac), dice)
        return fight_out(saga, party, bots, dice)

    def case_name(self, words: Words, case: str) -> str:
        creatures = self.sample.almanac.creatures
        foes = words.listed(
            words("lab-band", name=words.text(creatures[id].name), count=count)
            for id, count in self._bands[case].items()
        )
        return foes if case == _BAND else words("lab-encounter", foes=foes, id=case)

    def ending_name(self, words: Words, ending: str) -> str:
        return words(f"lab-saga-ending.{ending}")

    def facts(self, words: Words) -> list[str]:
        return [*party_facts(words, self.sample), words("lab-fact-fresh"), *super().facts(words)]

    def measures(self, words: Words) -> dict[str, Measure]:
        return {
            "death": Measure(words("lab-someone-dies")),
            **super().measures(words),
            "hurt": Measure(words("lab-hurt"), "number"),
        }

    def report(self, words: Words, tallies: Mapping[str, Tally]) -> Chapter:
        if len(tallies) == 1:
            chapter = super().report(words, tallies)
            # The verdict says what the first two would: who wins, and how long it takes.
            chapter.findings[:2] = verdict(words, *tallies.values())
            return chapter
        grades = {id: grade(tally) for id, tally in tallies.items()}
        rows = ranked(self._row(words, id, tally, grades[id]) for id, tally in tallies.items())
        worst = rows[0]
        rows.sort(key=lambda row: GRADES.index(grades[row.id]))
        counts = {each: list(grades.values()).count(each) for each in GRADES}
        chapter = Chapter(
            [words("lab-encounters.finding", count=len(rows), **counts)],
            [Section("encounters", words("lab-encounters"), words("lab-encounters.about"), rows)],
        )
        if worst.estimate.value:
            facts = Figures(words).of(worst.estimate)
            chapter.findings.append(words("lab-encounters.worst", encounter=worst.name, **facts))
        self.add_course(words, Tally.of(tallies.values()), chapter)
        return chapter

    def _row(self, words: Words, id: str, tally: Tally, graded: str) -> Row:
        percent = Figures(words).percent
        won, hurt = estimate(tally, "win:0").value, estimate(tally, "hurt", "number").value / 100
        remark = words("lab-encounters.remark", won=percent(won), hurt=percent(hurt))
        return Row(
            id, self.case_name(words, id), estimate(tally, "death"), words(f"lab-grade-{graded}"), remark
        )


def _read_foes(written: str, creatures: Mapping[str, Creature]) -> dict[str, int]:
    """Written `ogre, goblin=3`. A creature goes by its id, or by its name in any language."""
    ids = {id: id for id in creatures}
    for id, creature in creatures.items():
        for name in [creature.name] if isinstance(creature.name, str) else creature.name.values():
            ids.setdefault(fold(name), id)
    foes: dict[str, int] = {}
    for part in filter(str.strip, written.split(",")):
        name, equals, count = (word.strip() for word in part.partition("="))
        if equals and count not in map(str, range(1, FOE_LIMIT + 1)):
            raise Refused("lab-foe-count", limit=FOE_LIMIT)
        id = ids[pick(name, ids, "lab-unknown-creature")]
        foes[id] = foes.get(id, 0) + int(count or 1)
    if not 1 <= sum(foes.values()) <= FOE_LIMIT:
        raise Refused("lab-foe-count", limit=FOE_LIMIT)
    return foes
