"""The content that a form for a new table names in the library, or brings as a file."""

from starlette.datastructures import FormData, UploadFile

from dicehall.catalog import Manifest, read_content
from dicehall.files.pictures import Picture
from dicehall.files.text import likely_language
from dicehall.web.deps import Visitor
from dicehall.web.library_access import LibraryAccess, on_lines
from dicehall.web.pictures.files import unbundled


async def chosen_file(
    library_access: LibraryAccess, game_manifest: Manifest, form: FormData
) -> tuple[object, list[Picture]]:
    """With the pictures that came with it."""
    if isinstance(chosen := form.get("library"), str) and chosen:
        return (await library_access.content(chosen, game_manifest))[1], []
    if isinstance(upload := form.get("content"), UploadFile) and upload.filename:
        text, pictures = await unbundled(library_access.visit, await upload.read())
        return await _uploaded(library_access.visit, game_manifest, text), pictures
    return None, []


async def _uploaded(visit: Visitor, game_manifest: Manifest, data: bytes) -> object:
    _, report = await visit.work("files").in_process(
        read_content, data, game_manifest, likely_language(visit.words.language)
    )
    if report.problems:
        raise on_lines(visit, report.problems)
    return report.content
