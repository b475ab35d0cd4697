"""Running an experiment in this process, and reading its report."""

import json

from dicehall.catalog import manifest, read_content
from dicehall.lab.experiment import Experiment, Plan, altered
from dicehall.lab.reports.builder import write_report
from dicehall.lab.reports.exports import as_json
from dicehall.lab.simulation import run
from dicehall.lab.trials import Trial

PIT = """
format: dicehall/dungeon/1
title: The Pit
entrance: porch
rooms:
  porch: {name: The porch, obstacle: {difficulty: 1}}
  den:
    name: The den
    monsters: [{name: Troll, strength: 6, lives: 2}]
    treasure: {kind: relic, name: The bell}
passages: [[porch, den]]
"""
"""Only the den can hurt anyone: no wanderer comes where there is an obstacle."""

LONE_HERO = ["brute:endurance=2,fencing"]


def content(text):
    _, report = read_content(text.encode())
    assert report.problems == []
    return report.content


def report(game, games, study=None, against=None, bots=("normal",), seed=1, executor=None, **options):
    trial = Trial(game, bots, seed, options)
    plan = Plan(Experiment(trial, games, study, against and altered(trial, against)))
    return write_report(plan, run(plan, executor), manifest(game).words("en"))


def rows(report, section, chapter=0):
    return {
        row["id"]: row
        for row in json.loads(as_json(report))["chapters"][chapter]["sections"][section]["rows"]
    }
