"""A against B. Each game of B is set beside A's with the same dice, which takes out much of the luck."""

from dicehall.i18n.messages import Words
from dicehall.lab.experiment import Plan, Results, only_restates
from dicehall.lab.intervals import Estimate, change_of_share, mean
from dicehall.lab.reports.report import Chapter, Figures, Row, Section, Unit
from dicehall.lab.study import Measure, estimate, ranked
from dicehall.lab.tally import LENGTH, Samples, Tally

_NAMED = 3


def compare(words: Words, plan: Plan, results: Results) -> Chapter:
    chapter, cases = Chapter(side="change"), [case for case in plan.cases if case in results.changes]
    if len(cases) < len(plan.cases):
        chapter.findings.append(words("lab-change.unpaired", count=len(plan.cases) - len(cases)))
    if cases:
        _Comparison(words, plan, results, cases).fill(chapter)
    return chapter


class _Comparison:
    def __init__(self, words: Words, plan: Plan, results: Results, cases: list[str]) -> None:
        self.words, self.figures, self.results, self.cases = words, Figures(words), results, cases
        self.study, other = plan.studies
        self.same_rules = only_restates(self.study.trial, other.trial)
        self.a, self.b = (Tally.of(side[case] for case in cases) for side in (results.a, results.b))
        self.changes = Samples()
        for case in cases:
            self.changes.add(results.changes[case])
        theirs = other.measures(words)
        self.measures = {id: each for id, each in self.study.measures(words).items() if id in theirs}
        self.measures[LENGTH] = Measure(words(f"lab-length-{self.study.counted_in}"), "number")

    def fill(self, chapter: Chapter) -> None:
        words, (chief, *_) = self.words, self.measures
        rows = {id: self._row(id, measure) for id, measure in self.measures.items()}
        endings = [
            self._row(f"ending:{id}", Measure(self.study.name_ending(words, id)))
            for id in sorted({*self.a.names("ending:"), *self.b.names("ending:")})
        ]
        if not self.changes.names(""):
            findings = [words("lab-same-rules" if self.same_rules else "lab-change.same")]
        else:
            told = [id for id, row in rows.items() if id == chief or row.estimate.differs_from(0)]
            findings = [self._finding(id, self.measures[id], rows[id].estimate) for id in told]
        chapter.findings[:0] = findings
        units: tuple[Unit, ...] = ("share", "number")
        for unit in units:
            alike = [row for id, row in rows.items() if self.measures[id].unit == unit]
            self._add(chapter, f"{unit}s", alike, unit)
        self._add(chapter, "endings", endings, "share")
        if self.cases[1:]:
            self._add_cases(chapter, chief)

    def _add(self, chapter: Chapter, id: str, rows: list[Row], unit: Unit) -> None:
        title, about = self.words(f"lab-changes.{id}"), self.words(f"lab-changes.about-{unit}")
        if rows:
            chapter.sections.append(Section(id, title, about, rows, "changes", unit, mark=0))

    def _row(self, id: str, measure: Measure) -> Row:
        values = self.changes.values(id)
        change = change_of_share(values) if measure.unit == "share" else mean(values)
        remark = self.words("lab-change.sides", **self._sides(id, measure.unit, self.a, self.b))
        return Row(id, measure.name, change, remark=remark)

    def _sides(self, id: str, unit: Unit, a: Tally, b: Tally) -> dict[str, str]:
        return {
            side: self.figures.one(estimate(tally, id, unit).value, unit)
            for side, tally in (("a", a), ("b", b))
        }

    def _finding(self, id: str, measure: Measure, change: Estimate) -> str:
        verdict = "unclear" if not change.differs_from(0) else "up" if change.value > 0 else "down"
        return self.words(
            f"lab-change.{verdict}",
            measure=measure.name,
            unit=measure.unit,
            **self._sides(id, measure.unit, self.a, self.b),
            **self.figures.of(change, measure.unit, change=True),
        )

    def _add_cases(self, chapter: Chapter, id: str) -> None:
        """Of so many, only those are named that luck could hardly have moved so far."""
        words, results = self.words, self.results
        rows, clear = [], set()
        for case in self.cases:
            values = results.changes[case].values(id)
            if moved := change_of_share(values, among=len(self.cases)).differs_from(0):
                clear.add(case)
            remark = words("lab-change.sides", **self._sides(id, "share", results.a[case], results.b[case]))
            group = words("lab-changes.clear" if moved else "lab-changes.unclear")
            rows.append(Row(case, self.study.case_name(words, case), change_of_share(values), group, remark))
        rows = sorted(ranked(rows), key=lambda row: (row.id not in clear, -abs(row.estimate.value)))
        if clear:
            most = "; ".join(row.name for row in rows[: min(_NAMED, len(clear))])
            chapter.findings.append(words("lab-change.cases", count=len(clear), most=most))
        title = words("lab-changes.cases", measure=self.measures[id].name)
        chapter.sections.append(
            Section("cases", title, words("lab-changes.about-share"), rows, "changes", mark=0)
        )
