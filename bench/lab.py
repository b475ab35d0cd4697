"""The lab's speed, its gain from a second core, and what it costs a live table."""

import tempfile
from statistics import median, quantiles
from time import perf_counter, sleep

import httpx2

from bench.duel_balance import show
from dicehall.lab.executors import local_executor
from dicehall.lab.experiment import Experiment, Plan
from dicehall.lab.simulation import run
from dicehall.lab.trials import Trial
from tests.server import Server

MOVES = 300


def seconds(experiment: Experiment, workers: int) -> float:
    """With the workers' start."""
    began = perf_counter()
    with local_executor(workers) as executor:
        run(Plan(experiment), executor)
    return perf_counter() - began


def delays(client: httpx2.Client) -> list[float]:
    """Milliseconds, for moves of a duel through the JSON routes."""
    taken, keys = [], []
    while len(taken) < MOVES:
        if not keys:
            table = client.post(
                "/api/tables", json={"game": "duel", "seats": ["human"] * 2, "options": {"seed": 1}}
            ).json()
            address, keys = f"/api/tables/{table['id']}", [seat["token"] for seat in table["seats"]]
        for key in list(keys):
            headers = {"authorization": f"Bearer {key}"}
            seen = client.get(address, headers=headers).json()
            keys = [] if seen["outcome"] else keys
            if seen["moves"]:
                sleep(0.02)
                began, move = perf_counter(), {"step": seen["step"], "move": seen["moves"][0]["id"]}
                client.post(f"{address}/moves", json=move, headers=headers).raise_for_status()
                taken.append(1000 * (perf_counter() - began))
    return taken


def beside_a_table() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        server = Server(scratch).start()
        try:
            with httpx2.Client(base_url=server.url, trust_env=False, timeout=60) as client:
                delays(client)
                figures = {"alone": delays(client)}
                job = client.post("/lab/jobs?game=duel", data={"games": 20_000, "bot": "normal"}).json()[
                    "address"
                ]
                while not client.get(f"{job}/progress").json()["done"]:
                    sleep(0.2)
                figures["with the lab at work"] = delays(client)
                client.post(f"{job}/cancel")
        finally:
            server.kill()
    for name, taken in figures.items():
        show(f"a move, {name}", f"median {median(taken):.1f} ms, p99 {quantiles(taken, n=100)[-1]:.1f} ms")


def main() -> None:
    tiers = seconds(Experiment(Trial("delve", ["normal"], 1), 100, "tiers"), 2)
    show("353 builds, 100 games each", f"{tiers:.0f} s", "120 s", tiers <= 120)
    duels = Experiment(Trial("duel", ["normal"], 1), 400)
    # On a shared machine, one pair of runs differs from the next by a tenth.
    low, gain, high = sorted(seconds(duels, 1) / seconds(duels, 2) for _ in range(3))
    show("400 duels, on two cores", f"{gain:.2f}× ({low:.1f}–{high:.1f})", "1.7×", gain >= 1.7)
    beside_a_table()


if __name__ == "__main__":
    main()
