"""What each game offers to print."""

from collections.abc import Mapping
from pkgutil import resolve_name

from dicehall.catalog import Manifest, manifests
from dicehall.display.printer import Printer, Printout
from dicehall.web.deps import Visitor


def printouts_of(game: Manifest) -> Mapping[str, Printout]:
    return resolve_name(game.printer).printouts if game.printer else {}


def printers(visit: Visitor) -> list[Printer]:
    games = (game for game in manifests().values() if game.printer)
    return [resolve_name(str(game.printer))(game.present(visit.words.language, visit.root)) for game in games]
