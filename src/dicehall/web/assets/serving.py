"""Serving the static files: compressed, and kept for good when they are asked for by today's version."""

import asyncio
import gzip
import mimetypes
from functools import lru_cache
from pathlib import Path

from fastapi import FastAPI
from starlette.datastructures import Headers, QueryParams
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from dicehall.catalog import static_folders
from dicehall.display.static_files import PREFIX
from dicehall.web.assets.sheets import symbols_in
from dicehall.web.assets.styles import with_imports

_TEXT = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_FOR_GOOD = "public, max-age=31536000, immutable"

# Windows takes these from its registry, where they are often wrong, and browsers then refuse the file.
for _suffix, _type in _TEXT.items():
    mimetypes.add_type(_type, _suffix)


def mount_static_files(app: FastAPI) -> None:
    folders = static_folders()
    for address, folder in folders.folders.items():
        files = _VersionedFiles(folder, folders.version)
        app.mount(PREFIX + address, files)
        app.mount(address, files)


class _VersionedFiles(StaticFiles):
    """With no version or another, as from a page that was open during an upgrade, a file is not kept."""

    def __init__(self, directory: Path, version: str) -> None:
        super().__init__(directory=directory)
        self._version = version

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        current = scope["path_params"].get("version") == self._version
        if isinstance(response, FileResponse) and (file := Path(response.path)).suffix in _TEXT:
            etag, headers = response.headers["etag"], {"Vary": "Accept-Encoding"}
            if "gzip" in Headers(scope=scope).get("accept-encoding", ""):
                headers |= {"Content-Encoding": "gzip"} | ({} if current else {"ETag": f"W/{etag}"})
                only = QueryParams(scope["query_string"]).get("only", "") if file.suffix == ".svg" else ""
                if only and only not in await asyncio.to_thread(symbols_in, file, etag):
                    only = ""
                body = await asyncio.to_thread(_compressed, file, etag, current, only)
                response = Response(body, media_type=response.media_type)
            response.headers.update(headers)
        if current:
            response.headers["Cache-Control"] = _FOR_GOOD
        return response


@lru_cache(1024)
def _compressed(file: Path, etag: str, current: bool, only: str) -> bytes:
    """Only once: strangers may ask for these, and `GZipMiddleware` would do the work anew for each.

    A sheet's ETag does not cover its imports, so they are joined to it only under a version.
    """
    if only:
        return gzip.compress(symbols_in(file, etag)[only])
    return gzip.compress(with_imports(file) if current and file.suffix == ".css" else file.read_bytes())
