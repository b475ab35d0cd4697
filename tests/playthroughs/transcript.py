"""A seeded game as text. Its `game` line and its `>` moves are read back; the rules write all the rest.

It holds only stored names, so renaming a class or a module leaves it as it is.
"""

import json
from hashlib import sha256
from pathlib import Path

import msgspec

from dicehall.bots import turns
from dicehall.catalog import manifest
from dicehall.engine import Dice, RecordingDice, Refused

FILES = sorted(Path(__file__).parent.glob("*.txt"))
REWRITE = "python -m tests.playthroughs"
_LONGEST_SHOWN = 80


def _json(value):
    return json.dumps(value, ensure_ascii=False, sort_keys=True, separators=(",", ":"))


def _stored(value):
    return json.loads(msgspec.json.encode(value))


def read(path):
    """How the game is set up, and each move's seat and stored form."""
    setup, moves = None, []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("game "):
            _, game, options = line.split(" ", 2)
            setup = game, json.loads(options)
        elif line.startswith("> "):
            _, seat, tag, fields = line.split(" ", 3)
            moves.append((int(seat), {"type": tag, **json.loads(fields)}))
    return setup, moves


class Transcript:
    def __init__(self, game, options):
        self.parts, self.options = manifest(game), options
        self.lines = [f"# Written by `{REWRITE}`.", f"game {game} {_json(options)}"]
        rules, chosen = self.parts.game, dict(options)
        self.dice = RecordingDice(Dice(seed=chosen.pop("seed")))
        self.state = rules.set_up(rules.seat(chosen.pop("seats")), chosen, self.dice)
        self._note(self.state.advance(self.dice))

    def replay(self, seat, stored):
        """Whether the rules still allow this move. A field that it has gained since is not compared."""
        listed = (move for move in self.state.moves(seat) if move.tag == stored["type"])
        move = next((move for move in listed if stored.items() <= _stored(move).items()), None)
        try:
            self.play(seat, move or self.parts.game.read_command(stored))
        except Refused:
            return False
        return True

    def play(self, seat, move):
        events, fields = self.state.play(seat, move, self.dice), _stored(move)
        self.lines.append(f"> {seat} {fields.pop('type')} {_json(fields)}")
        self._note(events)

    def finish(self):
        """Bots play what the recording does not reach, and a GM gives the usual answers."""
        state, bot = self.state, self.parts.bot("normal")
        players = {seat: bot(self.options["seed"]) for seat in range(state.seats) if seat != state.gm}
        for _ in range(self.parts.game.move_cap):
            if state.outcome is not None:
                return
            seat = state.to_act()[0]
            turn = None if seat == state.gm else next(turns(state, {seat: bot}))
            self.play(seat, turn.put_to(players[seat]) if turn else state.moves(seat)[0])

    def text(self):
        final = sorted(json.loads(self.parts.game.save(self.state)).items())
        return "\n".join([*self.lines, "final state", *(f"    {k} {_digest(v)}" for k, v in final), ""])

    def _note(self, events):
        rolls = [
            f"{question.why}{'(hidden)' * question.hidden}:d{question.sides}={face}"
            for question, face in self.dice.rolls
        ]
        self.lines += [f"    rolls {' '.join(rolls[at : at + 6])}" for at in range(0, len(rolls), 6)]
        self.dice.rolls.clear()
        for event in _stored(events):
            words = [event.pop("type"), *(f"{name}={_json(value)}" for name, value in sorted(event.items()))]
            self.lines.append(f"    {' '.join(words)}")


def _digest(value):
    text = _json(value)
    return text if len(text) <= _LONGEST_SHOWN else f"sha256:{sha256(text.encode()).hexdigest()[:16]}"
