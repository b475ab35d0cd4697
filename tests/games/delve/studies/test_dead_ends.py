import pytest

from tests.lab.reports import content, report

HALLS = """
format: dicehall/dungeon/1
title: Halls
entrance: porch
rooms:
  porch: {name: Porch, obstacle: {difficulty: 1}}
  side: {name: Side room, obstacle: {difficulty: 1}, %(side)s}
  vault: {name: Vault, obstacle: {difficulty: 1}, treasure: {kind: relic, %(cage)s}, %(vault)s}
passages: [{between: [porch, side], %(door)s}, {between: [porch, vault], %(way)s}]
"""
TITAN = "monsters: [{name: Titan, strength: 40}]"


def reasons(**parts):
    dungeon = content(HALLS % (dict.fromkeys(("side", "cage", "vault", "door", "way"), "") | parts))
    found = report("delve", 12, content=dungeon, party=["brute:endurance=2,fencing"]).chapters[0].findings
    return [finding for finding in found if "give" in finding]


@pytest.mark.parametrize(
    ("parts", "cause", "place"),
    [
        ({"vault": TITAN}, "a monster", "Vault"),
        ({"vault": TITAN, "door": "lock: iron"}, "a monster", "Vault"),
        ({"way": "lock: iron", "side": f"{TITAN}, finds: [{{key: iron}}]"}, "a monster", "Side room"),
        ({"way": "lock: iron"}, "a lock", "Porch"),
        ({"way": "lock: iron", "side": TITAN}, "a lock", "Porch"),
        ({"cage": "lock: iron"}, "a lock", "Vault"),
        ({"way": "secret: 30"}, "a secret passage", "Porch"),
    ],
)
def test_giving_up_is_put_down_to_what_barred_the_way(parts, cause, place):
    (reason,) = reasons(**parts)
    assert cause in reason
    assert f"“{place}”" in reason
