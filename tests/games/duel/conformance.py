"""What the conformance suite needs to know about the Library of Samhelin."""

from msgspec.structs import replace

from dicehall.games.duel.rules.model.deeds import Casting
from dicehall.games.duel.rules.model.finds import FINDS
from dicehall.games.duel.rules.model.runes import RUNES, in_order, spells
from dicehall.testing import Hooks

SWITCHES = ("income", "beast_in_play", "open_hands", "transfer_rune", "draining_ring")
EVERY_SPELL = spells(RUNES)


def options(random):
    chosen = {switch: random.random() < 0.2 for switch in SWITCHES}
    return chosen | {
        "starting_power": random.choice([6, 6, 20]),
        "beast_wakes": random.choice([30, 30, "never"]),
        "beast_sleeps": 12 if chosen["beast_in_play"] else 0,
    }


def disguise(state, after, seat, random):
    """The same duel, but with other tokens face down, and other hands, prepared spells and illusions."""
    twin = state.clone()
    for field in after.face_down:
        twin.face_down[field] = tuple(random.choices(RUNES + FINDS, k=2))
    if after.redealt == state.redealt:
        twin.spare_deals = tuple(tuple(random.choices(RUNES, k=30)) for _ in state.spare_deals)
    if after.outcome is None and not state.house.open_hands:
        for side in {0, 1} - {seat}:
            _disguise_side(twin, after, side, random)
    twin.relist()
    return twin


def _disguise_side(twin, after, side, random):
    if twin.hands[side] and twin.hands == after.hands:
        other = in_order(random.choices(RUNES, k=15))
        twin.hands = tuple(other if n == side else hand for n, hand in enumerate(twin.hands))
    twin.lasting = tuple(
        _another(spell, random) if spell.side == side and spell in after.lasting else spell
        for spell in twin.lasting
    )
    for mage in twin.pieces_of(side):
        if mage.is_mage and mage.id in after.pieces and after.pieces[mage.id].runes == mage.runes:
            _disguise_hand(twin, after, mage, random)


def _disguise_hand(twin, after, mage, random):
    """It keeps the runes of what it has announced."""
    deeds = {n: d for n, d in twin.deeds.items() if isinstance(d, Casting) and d.actor == mage.id}
    if len(deeds) > 1 or not all(set(deed.spell.runes) <= set(mage.runes) for deed in deeds.values()):
        return
    needed = ()
    for number, deed in deeds.items():
        if after.deeds.get(number) == deed:
            twin.deeds[number] = replace(deed.as_seen(), spell=_alike(deed.spell, random))
        needed = twin.deeds[number].spell.runes
    mage.runes = in_order((*needed, *random.choices(RUNES, k=len(mage.runes) - len(needed))))


def _another(lasting, random):
    spell = _alike(lasting.spell, random)
    return replace(lasting, spell=spell, runes=spell.runes if lasting.runes else (), item=None)


def _alike(spell, random):
    if spell.is_prepared:
        return random.choice([s for s in EVERY_SPELL if (s.overlay, s.cost) == (spell.overlay, spell.cost)])
    return spell.as_seen()


HOOKS = Hooks(options, disguise, branch_cap=None)
