"""Prints a seeded game of `normal` bots as JSON. It uses only what the released main has too."""

import json
import sys

import msgspec

import dicehall
from dicehall.catalog import manifest

game, options, most = sys.argv[1], json.loads(sys.argv[2]), int(sys.argv[3])
seed = options.pop("seed")
dice, bot, played = dicehall.Dice(seed=seed), manifest(game).bot("normal")(seed), []
state = dicehall.load(game).new(dice, seats=["human", "human"], **options)
while state.outcome is None and len(played) < most:
    seat = state.to_act()[0]
    move = bot.choose(state.view(seat), moves := state.moves(seat))
    played.append((seat, move.id if move in moves else msgspec.to_builtins(move)))
    state.play(seat, move, dice)
print(json.dumps(played))
