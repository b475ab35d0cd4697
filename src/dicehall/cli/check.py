import json
from pathlib import Path
from typing import Annotated

import typer

from dicehall.catalog import read_file
from dicehall.files.problems import Problem
from dicehall.i18n.messages import words_for
from dicehall.lab.cli_errors import BAD_INPUT, tell_problems


def check(
    file: Annotated[Path, typer.Argument(help="A content file, in YAML or JSON.", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """List everything that is wrong with a file, and what to write instead."""
    game, report = read_file(file, characters=True)
    words = game.words() if game else words_for()
    title = words.text(report.facts.get("title"))

    def described(problems: list[Problem]) -> list[dict[str, object]]:
        return [{"file": str(file), "line": p.line or None, "message": words.explain(p)[0]} for p in problems]

    if as_json:
        result = {"ok": not report.problems, "problems": described(report.problems)}
        result |= {"warnings": described(report.warnings), **report.facts}
        typer.echo(json.dumps(result | {"title": title} if title else result))
    else:
        tell_problems(words, file, report.problems)
        tell_problems(words, file, report.warnings, warnings=True)
        if not report.problems:
            typer.echo(words("check-passed", file=file, title=title))
    if report.problems:
        typer.echo(words("check-failed", count=len(report.problems)), err=True)
        raise typer.Exit(BAD_INPUT)
