"""How long the duel takes people: what its games ask and show, at an assumed time for each.

`normal` stands in for a person who knows the rules. No person was timed.
"""

import argparse
from collections import Counter
from statistics import fmean, quantiles

from bench.duel_balance import SEED, show
from dicehall.engine import Move
from dicehall.games.duel import manifest
from dicehall.games.duel.bot.moves.actions import Action
from dicehall.games.duel.rules.choices import Done, EndTurn
from dicehall.games.duel.rules.phases.answers import Answer
from dicehall.games.duel.rules.phases.walking import Walk
from dicehall.games.duel.rules.setup.dealing import HandOut
from dicehall.lab.trials import Trial, players

SECONDS = {
    "hand-outs": 45,
    "walks": 5,
    "actions": 7,
    "passes": 1.5,
    "other choices": 3,
    "beats": 0.7,
    "dice": 1,
}
"""A beat is a line of the story with its animation, and its die adds to that. The rest are a person's."""
COMPANY = {"against `easy`": ["human", "bot:easy"], "two people": ["human", "human"]}


def kind_of(move: Move) -> str:
    kinds = {"hand-outs": HandOut, "walks": Walk, "actions": Action | Answer, "passes": Done | EndTurn}
    return next((name for name, kind in kinds.items() if isinstance(move, kind)), "other choices")


def count(setup: str, seats: list[str], number: int) -> Counter[str]:
    kinds = ["normal" if seat == "human" else seat.removeprefix("bot:") for seat in seats]
    bots, dice, _ = players(Trial("duel", kinds, SEED), 2 * number)  # An odd one would swap the seats.
    duel, presenter = manifest.game.new(dice, seats=seats, setup=setup), manifest.present("en")
    counts = Counter[str]()
    while duel.outcome is None:
        seat = duel.to_act()[0]
        move = bots[seat].choose(duel.view(seat), duel.moves(seat))
        counts[kind_of(move)] += seats[seat] == "human"
        for event in duel.play(seat, move, dice):
            if event.seen_by(0) and (beat := presenter.beat(duel.view(0), event)).text:
                counts.update(beats=1, dice=beat.throw is not None and not beat.minor)
    counts["hand-outs"] = 1  # Both do it at once.
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--setup", default="short")
    asked = parser.parse_args()
    for company, seats in COMPANY.items():
        print(f"The set-up `{asked.setup}`, {company}, {asked.games} games")
        games = [count(asked.setup, seats, number) for number in range(asked.games)]
        for kind, seconds in SECONDS.items():
            show(f"{kind}, at {seconds:g} s", f"{fmean(game[kind] for game in games):.0f}")
        low, middle, high = quantiles(sum(game[k] * SECONDS[k] for k in SECONDS) / 60 for game in games)
        show("minutes: median (quartiles)", f"{middle:.1f} ({low:.1f}–{high:.1f})")


if __name__ == "__main__":
    main()
