"""What can be noticed at the doors of a generated room. It is true, but it gives no numbers and no trap."""

from typing import Any, Final

HINTS: Final = {
    "treasure": "Something waits there, on guard.",
    "shortcut": "The shortest way, and bones all along it.",
    "prize": "A dead end, with a glitter and a growl.",
    "talkers": "Rough voices, that might listen to reason.",
    "strong": "Heavy breathing.",
    "weak": "Scuffling.",
    "obstacle": "The footing gets worse.",
    "friend": "Somebody is humming.",
    "quiet": "Not a sound.",
}


def hint_for(room: dict[str, Any]) -> str:
    if "treasure" in room:
        return HINTS["treasure"]
    if monsters := room.get("monsters"):
        return HINTS["talkers" if "parley" in room else "strong" if monsters[0]["strength"] >= 5 else "weak"]
    return HINTS["obstacle" if "obstacle" in room else "friend" if "parley" in room else "quiet"]
