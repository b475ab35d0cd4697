"""A game's `rulebook/LANGUAGE.md` as a page whose clauses can be linked to.

A paragraph that starts with an id in bold, such as `**X12**`, is a clause. `[S]` marks what the
original states and `[R]` a ruling. Any other mention of a clause's id becomes a link.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markupsafe import Markup

from dicehall.i18n.messages import ENGLISH, Words

_ID = r"[A-Z]\d+"


class Rulebook(NamedTuple):
    html: Markup
    chapters: list[tuple[str, Markup]]
    clauses: frozenset[str]


@cache
def rulebook(folder: Path, words: Words) -> Rulebook:
    paths = (folder / "rulebook" / f"{language}.md" for language in (words.language, ENGLISH))
    source = next(filter(Path.is_file, paths)).read_text(encoding="utf-8")
    clauses = frozenset(re.findall(rf"^\*\*({_ID})\*\*", source, re.MULTILINE))
    source = re.sub(rf"(?<!\*)\b{_ID}\b", lambda m: f"[{m[0]}](#{m[0]})" if m[0] in clauses else m[0], source)
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(source)
    html = re.sub(
        rf"<p><strong>({_ID})</strong>",
        r'<p class="clause" id="\1"><a class="clause-id" href="#\1">\1</a>',
        html,
    )
    html = re.sub(r' style="text-align:(\w+)"', r' class="\1"', html)  # The content policy forbids `style`.
    for letter, kind in (("S", "stated"), ("R", "ruling")):
        mark = Markup('<span class="mark {}" title="{}">{}</span>')
        html = html.replace(
            f"[{letter}]", mark.format(kind, words(f"mark-{kind}.title"), words(f"mark-{kind}"))
        )
    chapters = [
        (f"chapter-{n}", Markup(title)) for n, title in enumerate(re.findall("<h2>(.*?)</h2>", html), 1)
    ]
    for id, _ in chapters:
        html = html.replace("<h2>", f'<h2 id="{id}">', 1)
    return Rulebook(Markup(html), chapters, clauses)
