"""A script's tag, with a preload of all that it imports. A browser would learn of those a level at a time."""

import re
from functools import cache
from urllib.parse import urljoin

from markupsafe import Markup

from dicehall.catalog import static_folders

_IMPORT = re.compile(r'^(?:import |(?:import|export) [^";]* from )"(\.[^"]+)";', re.MULTILINE)
"""An `import()` is left out, since it is there to load its module only when that is needed."""


def script(root: str, static: str, name: str) -> Markup:
    """`static` is the address of a static folder, and `name` a module in it."""
    address = f"{static}/{name}"
    tag = Markup('<script type="module" src="{}"></script>').format(address)
    return tag + _links(_needed_by(root, address)[1:])


def preload(root: str, static: str, name: str) -> Markup:
    """For a module that is sure to be imported later."""
    return _links(_needed_by(root, f"{static}/{name}"))


def _links(addresses: tuple[str, ...]) -> Markup:
    return Markup().join(map(Markup('<link rel="modulepreload" href="{}">').format, addresses))


@cache
def _needed_by(root: str, address: str) -> tuple[str, ...]:
    """The module itself comes first."""
    folders, found = static_folders(), [address]
    for each in found:
        file = folders.file(each.removeprefix(folders.prefix(root)))
        text = file.read_text(encoding="utf-8") if file and file.is_file() else ""
        imported = (urljoin(each, name) for name in _IMPORT.findall(text))
        found += [module for module in dict.fromkeys(imported) if module not in found]
    return tuple(found)
