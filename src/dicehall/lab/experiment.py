"""A study to be run, once or as A against B, and its games in batches that any worker can play."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from dicehall.bots.custom import CustomBot
from dicehall.engine import Refused
from dicehall.lab.study import Study, analyst
from dicehall.lab.tally import Samples, Tally
from dicehall.lab.trials import Trial


@dataclass(frozen=True)
class Experiment:
    trial: Trial
    games: int
    """Of each of the study's cases, and on each side."""
    study: str | None = None
    against: Trial | None = None
    """B. Its games have the same numbers as A's, and so the same dice."""


@dataclass
class Results:
    """Each is by case."""

    a: defaultdict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    b: defaultdict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    changes: defaultdict[str, Samples] = field(default_factory=lambda: defaultdict(Samples))
    """B's measures less A's, game by game."""

    @property
    def games(self) -> int:
        return sum(tally.games for side in (self.a, self.b) for tally in side.values())

    def add(self, other: "Results") -> None:
        for ours, theirs in ((self.a, other.a), (self.b, other.b), (self.changes, other.changes)):
            for case, samples in theirs.items():
                ours[case].add(samples)


class Plan:
    """An experiment that has been checked. An edited file may give A and B cases that the other lacks."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        kind = analyst(experiment.trial.game).study(experiment.study)
        self.studies: list[Study] = [kind(trial) for trial in (experiment.trial, experiment.against) if trial]
        for study in self.studies:
            study.sample  # noqa: B018 (bad options are refused here, and not in the midst of the work)
        self.cases = list(dict.fromkeys(case for study in self.studies for case in study.cases))
        self.games = experiment.games * sum(len(study.cases) for study in self.studies)

    def play(self, case: str, numbers: range) -> Results:
        results = Results()
        sides = [
            (study, side[case])
            for study, side in zip(self.studies, (results.a, results.b), strict=False)
            if case in study.cases
        ]
        for number in numbers:
            games = [study.play(case, number) for study, _ in sides]
            for (_, tally), played in zip(sides, games, strict=True):
                tally.record(played)
            if games[1:]:
                a, b = (played.measures() for played in games)
                results.changes[case].count({name: b.get(name, 0) - a.get(name, 0) for name in a | b})
        return results


def altered(
    trial: Trial, changes: Mapping[str, object], bots: Sequence[str | CustomBot] = (), source: str = ""
) -> Trial:
    """B: as A, but for these options and bots. `source` goes with a change of content."""
    if not (changes or bots):
        raise Refused("lab-nothing-changed")
    source = source if "content" in changes else trial.source
    return replace(trial, bots=bots or trial.bots, options=_merged(trial.options, changes), source=source)


def only_restates(a: Trial, b: Trial) -> bool:
    """Whether all that B changes is to ask for house rules that A plays by anyway."""
    rules = analyst(a.game).rules_in_force
    changed = {name for name in {*a.options, *b.options} if a.options.get(name) != b.options.get(name)}
    same_bots = list(a.bots) == list(b.bots)
    return (
        same_bots
        and bool(changed)
        and changed <= set(rules(a.options))
        and rules(a.options) == rules(b.options)
    )


def _merged(options: Mapping[str, object], changes: Mapping[str, object]) -> dict[str, object]:
    merged = {**options, **changes}
    for name, change in changes.items():
        if isinstance(change, Mapping) and isinstance(before := options.get(name), Mapping):
            merged[name] = _merged(before, change)
    return merged
