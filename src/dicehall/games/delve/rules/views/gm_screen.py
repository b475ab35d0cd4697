"""What the GM sees: the whole dungeon, and how much of it the players know."""

from msgspec.structs import replace

from dicehall.engine.gm import Ruling
from dicehall.games.delve.rules.state import Delve
from dicehall.games.delve.rules.view import Behind, DelveView
from dicehall.games.delve.rules.views.revealing import revealed


def behind_the_screen(delve: Delve) -> DelveView:
    top = delve.agenda[-1] if delve.to_act() else None
    behind = Behind(
        dungeon=delve.content,
        known=frozenset(delve.rooms),
        found=delve.found,
        unlocked=delve.unlocked,
        rulings={kind: kind in delve.automatic for kind in delve.rulings},
        ruling=top if isinstance(top, Ruling) else None,
    )
    return replace(revealed(delve), seat=delve.gm, behind=behind)
