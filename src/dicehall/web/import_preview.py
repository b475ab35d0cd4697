"""The dialog that shows what an import would do, and asks what is unclear."""

from collections.abc import Sequence

from starlette.responses import JSONResponse, Response

from dicehall.catalog import manifest
from dicehall.files.importing import Upload
from dicehall.files.problems import Problem
from dicehall.web.deps import Visitor
from dicehall.web.errors import sentences
from dicehall.web.library_access import on_lines
from dicehall.workshop.importing import preview

_CHANGES_SHOWN = 500


async def preview_response(visit: Visitor, upload: Upload) -> Response:
    """Nothing is saved. `html` is null for a file that needs no preview."""
    found = await visit.work("files").in_process(preview, upload, visit.words.language)
    if found is None:
        return JSONResponse({"html": None})
    if found.game:
        visit.use_words_of(manifest(found.game))

    def told(problems: Sequence[Problem]) -> list[str]:
        return sentences(visit.words, on_lines(visit, list(problems)))

    page = visit.page(
        "workshop/preview.html",
        preview=found,
        problems=told(found.problems),
        warnings=told(found.warnings),
        shown=_CHANGES_SHOWN,
    )
    return JSONResponse({"html": bytes(page.body).decode()})
