"""Whether the duel is fair, and which runes, spells and finds go with winning."""

from collections import Counter
from collections.abc import Mapping

from dicehall.engine import Event
from dicehall.games.duel.rules.events import Announced, Appeared, FirstDrawn, Searched
from dicehall.games.duel.rules.model.deeds import Casting
from dicehall.games.duel.rules.model.finds import FINDS
from dicehall.games.duel.rules.model.pieces import BEAST, MAGES, SIDES
from dicehall.games.duel.rules.state import Duel
from dicehall.i18n.messages import Words
from dicehall.lab.intervals import FEW, share
from dicehall.lab.reports.report import Chapter, Figures, Row, Section
from dicehall.lab.study import Measure, Study, estimate, ranked
from dicehall.lab.tally import Played, Tally
from dicehall.lab.trials import start

_KINDS = ("runes", "spells", "finds")
_NAMED = 3


class Duels(Study):
    """A sole win scores 1, and a draw or a shared win ½."""

    usual_games = 300
    counted_in = "rounds"

    def play(self, case: str, number: int) -> Played:
        game = start(self.cases[case], number)
        duel: Duel = game.state
        watcher = _Watcher(duel)
        played = self.finish(game, watcher.listen)
        winners = duel.outcome.winners if duel.outcome else ()
        scores = [float(side in winners) if len(winners) == 1 else 0.5 for side in SIDES]
        played.length = duel.round
        played.extras = {"first": scores[duel.first_side], "side": scores[0], **watcher.counts}
        # What both sides had can tell nothing, as one of them wins either way.
        played.notes += [
            (*had, scores[side]) for side in SIDES for had in watcher.had[side] - watcher.had[1 - side]
        ]
        return played

    def ending_name(self, words: Words, ending: str) -> str:
        return words(f"lab-duel-ending.{ending}")

    def facts(self, words: Words) -> list[str]:
        wish = self.trial.options.get("generate")
        new = wish is not None and wish.get("seed") is None
        title = words("lab-new-boards") if new else words.text(self.sample.content.title)
        return [words("lab-fact-board", title=title), *super().facts(words)]

    def measures(self, words: Words) -> dict[str, Measure]:
        usual = super().measures(words)
        draws = usual.pop("draw")
        return {
            **usual,
            "first": Measure(words("lab-first")),
            "side": Measure(words("lab-side-score", side=words("side-0"))),
            "draw": draws,
            "beast": Measure(words("lab-beast")),
            "spells": Measure(words("lab-spells-cast"), "number"),
        }

    def report(self, words: Words, tallies: Mapping[str, Tally]) -> Chapter:
        chapter, tally, figures = super().report(words, tallies), Tally.of(tallies.values()), Figures(words)
        first, side = estimate(tally, "first"), estimate(tally, "side")
        verdict = "even" if not first.differs_from(0.5) else "ahead" if first.value > 0.5 else "behind"
        fairness = [words(f"lab-first.{verdict}", **figures.of(first))]
        if side.differs_from(0.5):
            fairness.append(words("lab-side-score.finding", side=words("side-0"), **figures.of(side)))
        place = int(len(self.trial.bots) > 1)  # After the word on which bot is better.
        chapter.findings[place:place] = fairness
        chapter.sections[0].about = words("lab-first.about")
        standing_out = []
        for kind in _KINDS:
            rows = _rows(words, tally, kind)
            chapter.sections.append(
                Section(kind, words(f"lab-{kind}"), words(f"lab-{kind}.about"), rows, mark=0.5)
            )
            standing_out += _standing_out(words, kind, rows)
        chapter.findings += standing_out or [words("lab-nothing-stands-out")]
        return chapter


class _Watcher:
    def __init__(self, duel: Duel) -> None:
        self.duel = duel
        self.had: list[set[tuple[str, str]]] = [set() for _ in SIDES]
        self.counts: dict[str, float] = {"beast": 0, "spells": 0}

    def listen(self, events: list[Event]) -> None:
        for event in events:
            match event:
                case FirstDrawn():  # Any new deal is over by now, and no rune has changed hands.
                    for side in SIDES:
                        mages = self.duel.mages_of(side)
                        self.had[side].update(("runes", rune) for mage in mages for rune in mage.runes)
                case Announced(inside=True, deed=Casting(source="runes") as casting):
                    self.counts["spells"] += 1
                    if (spell := casting.spell).overlay != "reflect":  # M37: its pair has no effect.
                        self.had[casting.side].add(("spells", f"{spell.action}+{spell.subject}"))
                case Searched(piece=piece, tokens=tokens):
                    self.had[piece in MAGES[1]].update(("finds", token) for token in tokens if token in FINDS)
                case Appeared() if event.piece == BEAST:
                    self.counts["beast"] = 1


def _rows(words: Words, tally: Tally, kind: str) -> list[Row]:
    games, halves = Counter[str](), Counter[str]()
    for (noted, id, score), count in tally.notes.items():
        if noted == kind:
            games[str(id)] += count
            halves[str(id)] += int(2 * float(score)) * count
    rows = ranked(
        Row(id, _name(words, kind, id), share(halves[id] / 2, n), remark=words("lab-sample", count=n))
        for id, n in games.items()
    )
    return sorted(rows, key=lambda row: row.estimate.sample < FEW)  # The rare would lead by luck.


def _name(words: Words, kind: str, id: str) -> str:
    if kind == "spells":
        action, target = (words(f"rune-{rune}") for rune in id.split("+"))
        return words("spell", action=action, target=target)
    name = words(f"rune-{id}" if kind == "runes" else f"find-{id}")
    return name[:1].upper() + name[1:]


def _standing_out(words: Words, kind: str, rows: list[Row]) -> list[str]:
    clear = [
        row
        for row in rows
        if share(row.estimate.value * row.estimate.sample, row.estimate.sample, len(rows)).differs_from(0.5)
    ]
    ways = {
        "winning": [row for row in clear if row.estimate.value > 0.5],
        "losing": [row for row in reversed(clear) if row.estimate.value < 0.5],
    }
    percent = Figures(words).percent
    return [
        words(
            f"lab-{kind}.{way}",
            names=words.listed(
                words("lab-scoring", name=row.name, value=percent(row.estimate.value))
                for row in named[:_NAMED]
            ),
        )
        for way, named in ways.items()
        if named
    ]
