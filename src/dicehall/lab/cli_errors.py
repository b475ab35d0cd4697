"""How a command says no."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from dicehall.engine import Refused
from dicehall.files.problems import Problem
from dicehall.i18n.messages import Words, words_for

BAD_INPUT = 2


@contextmanager
def refusals(words: Words | None = None) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        for reason in (words or words_for()).explain(refusal):
            typer.echo(f"dicehall: {reason}", err=True)
        raise typer.Exit(BAD_INPUT) from None


def tell_problems(words: Words, path: Path, problems: Iterable[Problem], warnings: bool = False) -> None:
    for problem in problems:
        (text,) = words.explain(problem)
        text = words("check-warning", problem=text) if warnings else text
        key = "check-line" if problem.line else "check-file"
        typer.echo(words(key, file=path, line=str(problem.line), problem=text), err=True)
