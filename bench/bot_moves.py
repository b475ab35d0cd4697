"""Prints a seeded game of `normal` bots as JSON. It uses only what the released main has too."""

import json
import sys

import msgspec

import dicehall
from dicehall.catalog import manifest
from dicehall.engine import Refused

game, options, most = sys.argv[1], json.loads(sys.argv[2]), int(sys.argv[3])
seed = options.pop("seed")
dice, bot, played = dicehall.Dice(seed=seed), manifest(game).bot("normal")(seed), []
state = dicehall.load(game).new(dice, seats=["human", "human"], **options)
while state.outcome is None and len(played) < most:
    seat = state.to_act()[0]
    move = bot.choose(state.view(seat), moves := state.moves(seat))
    try:
        state.play(seat, move, dice)
    except Refused:  # The released bot may spend a friend's coins.
        state.play(seat, move := bot.random.choice(moves), dice)
    played.append((seat, move.id if move in moves else msgspec.to_builtins(move)))
print(json.dumps(played))
