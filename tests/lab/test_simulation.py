import json
import multiprocessing
import socket

import psutil
import pytest

from dicehall.engine import Refused
from dicehall.lab import executors, simulation
from dicehall.lab.executors import dask_executor, local_executor
from dicehall.lab.experiment import Experiment, Plan, Results, altered
from dicehall.lab.simulation import run
from dicehall.lab.trials import Trial
from tests.cli.test_commands import run as command
from tests.lab.reports import LONE_HERO, PIT, content, report

TRIAL = Trial("delve", ["normal"], 5, {"content": content(PIT), "party": LONE_HERO})
PAIRED = Experiment(TRIAL, 120, against=altered(TRIAL, {"party": ["sage:healer=3"]}))


@pytest.fixture(scope="module")
def played_here():
    return run(Plan(PAIRED))


def test_batches_add_up_to_the_same_in_any_size_and_order(played_here):
    plan, results = Plan(PAIRED), Results()
    for numbers in (range(77, 120), range(1), range(1, 77)):
        results.add(plan.play("", numbers))
    assert results == played_here
    assert 0 < results.a[""].wins[0] < results.a[""].games == 120


def test_another_seed_gives_other_games():
    one, other = (report("delve", 20, seed=seed, **TRIAL.options).counts["length"] for seed in (1, 2))
    assert one != other


def test_workers_give_the_same_result_and_progress_only_rises(played_here):
    told = []
    with local_executor(2) as executor:
        assert run(Plan(PAIRED), executor, told.append) == played_here
    assert (told, told[-1]) == (sorted(told), 240)


def test_a_lost_worker_is_reported_and_none_is_left_behind():
    others = set(multiprocessing.active_children())

    def kill_one(done):
        for worker in list(set(multiprocessing.active_children()) - others)[:1]:
            worker.kill()

    with pytest.raises(Refused, match="lab worker died"), local_executor(2) as executor:
        run(Plan(Experiment(TRIAL, 10**6)), executor, kill_one)
    assert set(multiprocessing.active_children()) <= others


def test_a_game_with_no_studies_of_its_own_gets_the_general_one(with_bluff):
    results = run(Plan(Experiment(Trial("bluff", ["random", "random"], 1), 50))).a[""]
    assert results.wins.total() + results.draws == results.finished == 50


def test_a_cluster_gives_the_same_result_though_a_worker_is_killed_midway(played_here, monkeypatch):
    from distributed import LocalCluster

    monkeypatch.setattr(simulation, "_BATCH_SECONDS", 0.005)
    loopback = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "scheduler_kwargs": {"dashboard": False},
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, silence_logs=50, **loopback) as cluster:
        doomed, killed_at = cluster.workers[0], []

        def kill_one(done):
            if done >= 60 and not killed_at:
                doomed.status = type(doomed.status).closing_gracefully  # So that it is not replaced.
                psutil.Process(doomed.pid).kill()
                killed_at.append(done)

        with dask_executor(cluster.scheduler_address) as executor:
            assert run(Plan(PAIRED), executor, kill_one) == played_here
        assert killed_at[0] < 200
        assert len(cluster.scheduler.workers) == 1

        there, here = (
            command("sim", "delve", "--games", 6, "--json", *where).stdout
            for where in (["--scheduler", cluster.scheduler_address], ["--workers", 1])
        )
        assert there == here
        assert json.loads(there)["games"] == 6


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setattr(executors, "_CLUSTER_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        result = command("sim", "delve", "--scheduler", address)
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"cluster at {address} could not" in result.stderr
