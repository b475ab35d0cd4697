"""A question that the lab can answer. This one suits any game, and a game's own extend it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from math import ceil
from pkgutil import resolve_name
from typing import Any, ClassVar, Generic, Literal, NamedTuple

from typing_extensions import TypeVar

from dicehall.catalog import manifest
from dicehall.engine import Event, Move, Refused, State
from dicehall.files.problems import hint
from dicehall.i18n.messages import Words
from dicehall.lab.intervals import Estimate, mean, quantile, share, total
from dicehall.lab.reports.report import Chapter, Figures, Row, Section, Unit
from dicehall.lab.tally import LENGTH, UNFINISHED, Played, Tally
from dicehall.lab.trials import Start, Trial, play_out, start

StateT = TypeVar("StateT", bound=State, default=Any)

_COLUMNS = 12

Choices = Sequence[tuple[str, str]]
"""Each value, and what it is called."""


class Setting(NamedTuple):
    """An option, as the lab's page asks for it."""

    name: str
    label: str
    kind: Literal["tick", "number", "text"] = "tick"
    usual: str = ""
    about: str = ""

    def worded(self, words: Words, value: str) -> str:
        return words("lab-rule.on" if value == "yes" else "lab-rule.off") if self.kind == "tick" else value


class Measure(NamedTuple):
    name: str
    unit: Unit = "share"


class Study(Generic[StateT]):
    key: ClassVar[str] = "games"
    """Its title is the message `lab-study-KEY`, which has an `.about`, and `.games` to label the count."""
    icon: ClassVar[str] = "dices"
    usual_games: ClassVar[int] = 200
    """Of each case, on the page."""
    counted_in: ClassVar[str] = "moves"
    """Of a game's length. It names the message `lab-length-UNIT`."""

    def __init__(self, trial: Trial) -> None:
        self.trial, self.manifest = trial, manifest(trial.game)

    @staticmethod
    def settings(words: Words) -> Sequence[Setting]:
        """Options that it reads itself, besides the game's."""
        return ()

    # Playing.

    @cached_property
    def cases(self) -> Mapping[str, Trial]:
        """What it plays so many games of, such as each build."""
        return {"": self.trial}

    @cached_property
    def sample(self) -> StateT:
        """The state at which its first game starts. Making it refuses bad options."""
        state: StateT = start(next(iter(self.cases.values())), 0).state
        return state

    def play(self, case: str, number: int) -> Played:
        return self.finish(start(self.cases[case], number))

    def finish(self, game: Start, listen: Callable[[list[Event]], None] | None = None) -> Played:
        rules = self.manifest.game
        moves = play_out(game.state, game.bots, game.dice, rules.move_cap, listen)
        if (outcome := game.state.outcome) is None:
            return Played(UNFINISHED, moves)
        winners = {0 if rules.cooperative else game.places[seat] for seat in outcome.winners}
        return Played(outcome.reason, moves, winners, drawn=not (rules.cooperative or winners))

    # Reporting.

    def case_name(self, words: Words, case: str) -> str:
        return case

    def ending_name(self, words: Words, ending: str) -> str:
        return ending

    def facts(self, words: Words) -> list[str]:
        """What was played, a line each."""
        return [
            words(
                "lab-fact-bots",
                bots=", ".join(words("lab-bot-name", name=name) for name in self.trial.names),
                count=len(self.trial.names),
            )
        ]

    def measures(self, words: Words) -> dict[str, Measure]:
        """What A and B are compared by, the most telling first. Length and endings are added."""
        if self.manifest.game.cooperative:
            return {"win:0": Measure(words("lab-party-wins"))}
        bots = self.trial.names if self.trial.names[1:] else ()
        wins = {
            f"win:{place}": Measure(
                words("lab-bot-wins", bot=words("lab-bot-name", name=bot), number=place + 1)
            )
            for place, bot in enumerate(bots)
        }
        return {**wins, "draw": Measure(words("lab-draws"))}

    def report(self, words: Words, tallies: Mapping[str, Tally]) -> Chapter:
        tally = Tally.of(tallies.values())
        rates = [
            Row(id, measure.name, estimate(tally, id))
            for id, measure in self.measures(words).items()
            if measure.unit == "share"
        ]
        chapter = Chapter(
            self._who_wins(words, tally), [Section("wins", words("lab-wins"), words("lab-wins.about"), rates)]
        )
        self.add_course(words, tally, chapter)
        return chapter

    def add_course(self, words: Words, tally: Tally, chapter: Chapter) -> None:
        """How long the games were, and what ended them."""
        figures, lengths, length = Figures(words), tally.values(LENGTH), f"lab-length-{self.counted_in}"
        usual, short, long = (int(quantile(lengths, part)) for part in (0.5, 0.1, 0.9))
        endings = ranked(
            Row(id, self.name_ending(words, id), estimate(tally, f"ending:{id}"))
            for id in tally.names("ending:")
        )
        chapter.findings.append(words(f"{length}.finding", usual=usual, short=short, long=long))
        if not self.manifest.game.cooperative:  # A party's win rate has said as much.
            first = endings[0]
            chapter.findings.append(
                words("lab-endings.finding", ending=first.name, **figures.of(first.estimate))
            )
        if stuck := tally.games - tally.finished:
            chapter.findings.append(words("lab-unfinished.finding", count=stuck))
        about = words("lab-lengths.about", **figures.of(estimate(tally, LENGTH, "number"), "number"))
        chapter.sections += [
            Section("endings", words("lab-endings"), "", endings),
            Section("lengths", words(length), about, _histogram(words, lengths), "columns"),
        ]

    def name_ending(self, words: Words, ending: str) -> str:
        return words("lab-unfinished") if ending == UNFINISHED else self.ending_name(words, ending)

    def _who_wins(self, words: Words, tally: Tally) -> list[str]:
        figures, bots = Figures(words), self.trial.names
        if self.manifest.game.cooperative:
            return [words("lab-party-wins.finding", **figures.of(estimate(tally, "win:0")))]
        if not bots[1:]:
            return []
        wins = tally.wins
        best, second = sorted(range(len(bots)), key=lambda place: -wins[place])[:2]
        clear = share(wins[best], wins[best] + wins[second]).differs_from(0.5)
        rate, rival = estimate(tally, f"win:{best}"), figures.percent(wins[second] / tally.games)
        key = "lab-bot-wins.finding" if clear else "lab-bot-wins.even"
        bot, other = (words("lab-bot-name", name=bots[place]) for place in (best, second))
        return [words(key, bot=bot, other=other, rival=rival, **figures.of(rate))]


class Analyst(Generic[StateT]):
    """What a game brings to the lab. Its manifest names a subclass."""

    studies: ClassVar[Sequence[type[Study]]] = (Study,)
    """The first is the default."""
    party_limit: ClassVar[int] = 0

    def contents(self, words: Words) -> Choices:
        """What is built in."""
        return ()

    def builds(self, words: Words, content: object = None) -> Choices:
        """`content` is that of a file, or the id of what is built in."""
        return ()

    def house_rules(self, words: Words) -> Sequence[Setting]:
        return ()

    def rules_in_force(self, options: Mapping[str, Any]) -> Mapping[str, str]:
        """What each of `house_rules` comes to in a game with these options. A tick is `yes` or `no`."""
        return {}

    def forecast(
        self, words: Words, state: StateT, command: Move, out_of_time: Callable[[], bool]
    ) -> tuple[str, list[str]]:
        """How a GM's command is likely to turn out: a grade, and sentences. Out of time, what there is."""
        raise Refused("lab-no-forecast")

    def study(self, key: str | None) -> type[Study]:
        studies = {study.key: study for study in self.studies}
        if key is not None and key not in studies:
            raise Refused("lab-unknown-study", word=key, **hint(key, studies))
        return self.studies[0] if key is None else studies[key]


@cache
def analyst(game: str) -> Analyst:
    named = manifest(game).analyst
    found: Analyst = resolve_name(named)() if named else Analyst()
    return found


def estimate(tally: Tally, measure: str, unit: Unit = "share") -> Estimate:
    values = tally.values(measure)
    return share(total(values), tally.games) if unit == "share" else mean(values, least=0)


def ranked(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: (-row.estimate.value, row.id))


def with_options(trial: Trial, **options: object) -> Trial:
    return replace(trial, options={**trial.options, **options})


def _histogram(words: Words, counts: Mapping[float, int]) -> list[Row]:
    """A few very long games share the last column, so as not to squeeze the rest."""
    least, most, games = int(min(counts)), int(max(counts)), sum(counts.values())
    span = int(quantile(counts, 0.99)) - least + 1
    width = ceil(span / _COLUMNS)
    firsts = range(least, least + span, width)
    rows = []
    for first in firsts:
        last = most if first == firsts[-1] else first + width - 1
        name = Figures(words).number(first) if first == last else words("lab-span", first=first, last=last)
        hits = sum(n for value, n in counts.items() if first <= value <= last)
        rows.append(Row(f"{first}..{last}", name, share(hits, games)))
    return rows
