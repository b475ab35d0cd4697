"""From an experiment's results to its report."""

from collections.abc import Mapping

from dicehall.i18n.messages import Words
from dicehall.lab.experiment import Plan, Results
from dicehall.lab.intervals import FEW, quantile
from dicehall.lab.reports.comparison import compare
from dicehall.lab.reports.report import Chapter, Report
from dicehall.lab.study import Study, analyst, estimate
from dicehall.lab.tally import LENGTH, Tally


def write_report(plan: Plan, results: Results, words: Words) -> Report:
    experiment, study = plan.experiment, plan.studies[0]
    chapters = [_chapter(words, study, results.a)]
    counts = _counts(study, results.a)
    counts |= {"game": study.trial.game, "study": study.key, "seed": study.trial.seed}
    if plan.studies[1:]:
        chapters.append(_chapter(words, plan.studies[1], results.b))
        chapters[1].side = "b"
        change = compare(words, plan, results)
        a, b = (chapter.facts for chapter in chapters)
        change.facts = [words("lab-only.a", fact=fact) for fact in a if fact not in b]
        change.facts += [words("lab-only.b", fact=fact) for fact in b if fact not in a]
        if not change.facts and study.sample.content != plan.studies[1].sample.content:
            change.facts = [words("lab-only.edited")]
        chapters.insert(0, change)
        counts["against"] = _counts(plan.studies[1], results.b)
    cautions = [words("lab-caution.few")] if experiment.games < FEW else []
    cautions += [words("lab-caution.ranges"), words("lab-caution.bots")]
    cautions.append(words("lab-caution.seed", games=results.games, seed=str(study.trial.seed)))
    title = words("lab-title", game=words("game"), study=words(f"lab-study-{study.key}"))
    return Report(study.trial.game, title, chapters, cautions, counts)


def _chapter(words: Words, study: Study, tallies: Mapping[str, Tally]) -> Chapter:
    chapter = study.report(words, {case: tallies[case] for case in study.cases})
    trial, found = study.trial, analyst(study.trial.game)
    labels = {setting.name: setting.label.rstrip(".") for setting in study.settings(words)}
    rules, usual = found.rules_in_force(trial.options), found.rules_in_force({})
    told = [
        (rule.label.rstrip("."), rule.worded(words, rules[rule.name]))
        for rule in found.house_rules(words)
        if rule.name in rules and (rule.name in trial.options or rules[rule.name] != usual[rule.name])
    ]
    others = [
        (labels.get(name, name), _written(value))
        for name, value in trial.options.items()
        if name not in ("content", "party", *rules)
    ]
    chapter.facts = study.facts(words) + [words("lab-fact-file", file=trial.source)] * bool(trial.source)
    chapter.facts += [words("lab-fact-option", option=label, value=value) for label, value in told + others]
    return chapter


def _written(value: object) -> object:
    if isinstance(value, Mapping):
        return ", ".join(f"{name}={each}" for name, each in value.items())
    return value


def _counts(study: Study, tallies: Mapping[str, Tally]) -> dict[str, object]:
    tally = Tally.of(tallies.values())
    places = range(1 if study.manifest.game.cooperative else len(study.trial.bots))
    return {
        "games": tally.games,
        "finished": tally.finished,
        "wins": [tally.wins[place] for place in places],
        "draws": tally.draws,
        "bots": study.trial.names,
        "win_rates": [estimate(tally, f"win:{place}")._asdict() for place in places],
        "endings": {ending: tally.hits(f"ending:{ending}") for ending in tally.names("ending:")},
        "length": {
            "unit": study.counted_in,
            "median": int(quantile(tally.values(LENGTH), 0.5)),
            "mean": estimate(tally, LENGTH, "number")._asdict(),
        },
    }
