"""Scripts, styles and art are served under a prefix that changes with them, so a browser keeps them for good.

One prefix stands before all the folders, so that relative imports between them keep working.
"""

from collections.abc import Mapping
from functools import cached_property
from hashlib import sha256
from pathlib import Path

PREFIX = "/v/{version}"


class StaticFolders:
    def __init__(self, folders: Mapping[str, Path]) -> None:
        self.folders = folders
        """By their paths in the hall, such as `/static`."""

    @cached_property
    def version(self) -> str:
        digest = sha256()
        for address, folder in sorted(self.folders.items()):
            for file in sorted(filter(Path.is_file, folder.rglob("*"))):
                digest.update(f"{address}/{file.relative_to(folder).as_posix()}".encode())
                digest.update(sha256(file.read_bytes()).digest())
        return digest.hexdigest()[:8]

    def prefix(self, root: str) -> str:
        return root + PREFIX.format(version=self.version)

    def file(self, path: str) -> Path | None:
        """What is served at a path such as `/static/die.svg`."""
        for address, folder in self.folders.items():
            if path.startswith(f"{address}/"):
                return folder / path.removeprefix(f"{address}/")
        return None
