from dicehall.catalog import manifest
from dicehall.engine import Dice
from dicehall.files.rewriting import rewrite
from dicehall.files.serializing import plain
from dicehall.workshop.reading import read
from dicehall.workshop.revising import format_of, plan


class Sitting:
    """A table whose GM has seat 0, and its file."""

    def __init__(self, game, text, players=1, **options):
        self.parts, self.text, self.dice = manifest(game), text, Dice(1)
        content = {} if text is None else {"content": self.parsed.report.content}
        self.state = self.parts.game.new(self.dice, seats=["gm", *["human"] * players], **content, **options)
        self.first = self.state.content
        self.gm("delegate", kind="all")

    @property
    def parsed(self):
        parsed = read(self.text, self.parts.id, format_of(self.parts))
        assert not parsed.report.problems, list(map(str, parsed.report.problems))
        return parsed

    @property
    def content(self):
        return self.state.content

    def gm(self, type, **fields):
        return self.state.play(0, self.parts.game.read_command({"type": type, **fields}), self.dice)

    def moves(self, tag, seat=1):
        return [move for move in self.state.moves(seat) if move.tag == tag]

    def play(self, tag, seat=1, **fields):
        move = next(m for m in self.moves(tag, seat) if all(getattr(m, k) == v for k, v in fields.items()))
        return self.state.play(seat, move, self.dice)

    def edit(self, change):
        change(data := plain(self.parsed.data))
        self.text = rewrite(self.text, plain(data))

    def replace(self, old, new):
        assert old in self.text
        self.text = self.text.replace(old, new)

    def plan(self, to="table", everything=False):
        assert self.text is None or self.parsed
        made = plan(self.parts, self.state, self.text, to, "en")
        keys = [row.key for row in made.rows]
        return plan(self.parts, self.state, self.text, to, "en", keys) if everything else made

    def rows(self, to="table"):
        made = self.plan(to)
        return [(made.comparison.title(row.entry), row.reason or row.kind) for row in made.rows]

    def _carry_out(self, made):
        """What is stored afterwards gives the same game again."""
        events, game = self.state.play(0, made.command("mark"), self.dice), self.parts.game
        restored = game.restore(self.first, game.save(self.state))
        assert restored.view(0) == self.state.view(0)
        self.state = restored
        return events

    def update(self, everything=False):
        return self._carry_out(self.plan("table", everything))

    def save(self, everything=False):
        made, before = self.plan("file", everything), self.content
        self.text = made.comparison.text(made.made)
        self._carry_out(made)
        assert self.content == before
        assert self.parsed
