"""The spell composer: a card for whatever a piece's runes can be put together into."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.model.runes import Spell
from dicehall.games.duel.rules.turn import Acting, Assisting
from dicehall.games.duel.rules.view import DuelView, SeenPiece
from dicehall.games.duel.table.labels import Button, chance, target
from dicehall.games.duel.table.names import Names
from dicehall.games.duel.table.spell_cards import Face, faces
from dicehall.i18n.messages import Words

_WARLIKE = ("attack", "transfer", "summon", "heal", "hold", "illusion", "defence")
_ATTACK_ITEM = Spell("attack", "item")


class Card(NamedTuple):
    face: Face
    range: int = 0
    """With all the power that Reach could spend."""
    obstacle: str = ""
    """Why it cannot be cast now, unless that is the `usual_obstacle`."""
    targets: tuple[Button, ...] = ()


class Caster(NamedTuple):
    """All that a piece's cards depend on, so that they are drawn again only when it changes."""

    name: str
    faces: tuple[Face, ...]
    power: int
    held: bool
    hindered: bool
    """It can cast nothing but an answer."""
    targets: tuple[tuple[Spell, tuple[Button, ...]], ...]

    @property
    def has_spell(self) -> bool:
        return bool(_pairs(self.faces))


class Entry(NamedTuple):
    """A line of a mage's list of spells."""

    pair: Face
    useful: bool
    overlaid: tuple[Face, ...]
    """The ways in which it can be cast now with an overlay."""


def caster(names: Names, piece: SeenPiece, casts: Sequence[Cast]) -> Caster:
    view = names.view
    targets: dict[Spell, tuple[Button, ...]] = {}
    for cast, button in sorted(((c, target(names, c)) for c in casts), key=lambda pair: pair[1].risky):
        targets[cast.spell] = (*targets.get(cast.spell, ()), button)
    return Caster(
        names.piece(piece.id),
        faces(names.words, piece.kind, piece.runes, chance(piece), view.house.transfer_rune),
        view.power[piece.side],
        any(s.form == "hold" and s.piece == piece.id and s.spell.target == "rune" for s in view.lasting),
        _hindrance(view, piece) is not None,
        tuple(targets.items()),
    )


def usual_obstacle(names: Names, piece: SeenPiece) -> str:
    """For each card with no target or obstacle of its own. Said once, it leaves the cards unchanged."""
    return names.words(_hindrance(names.view, piece) or "obstacle-no-target", piece=names.piece(piece.id))


def cards(words: Words, caster: Caster) -> list[Card]:
    targets = dict(caster.targets)
    return [_card(words, caster, face, targets.get(face.spell, ())) for face in caster.faces]


def spellbook(caster: Caster) -> tuple[tuple[Entry, ...], tuple[Entry, ...]]:
    """Those that can be cast now in some way, the most warlike first, and then the rest."""
    targets = dict(caster.targets)
    overlaid = [face for face in caster.faces if face.spell.overlay and face.spell in targets]
    ready: list[Entry] = []
    known: list[Entry] = []
    for pair in _pairs(caster.faces):
        ways = tuple(face for face in overlaid if face.spell.pair == pair.spell)
        useful = not all(button.risky for button in targets.get(pair.spell, ()))
        (ready if ways or pair.spell in targets else known).append(Entry(pair, useful, ways))
    return tuple(sorted(ready, key=lambda entry: not entry.useful)), tuple(known)


@lru_cache(4096)
def _pairs(hand: tuple[Face, ...]) -> list[Face]:
    named: dict[str, Face] = {}
    for face in sorted(hand, key=lambda face: _WARLIKE.index(face.spell.action)):
        if face.possible and not face.spell.overlay:
            named.setdefault(face.name, face)
    return list(named.values())


def _card(words: Words, caster: Caster, face: Face, targets: tuple[Button, ...]) -> Card:
    if not face.possible:
        return Card(face)
    spare = max(0, caster.power - face.cost) if face.spell.overlay == "reach" else 0
    obstacle = None if targets else _obstacle(caster, face)
    return Card(face, face.range + spare, words(obstacle, piece=caster.name) if obstacle else "", targets)


def _hindrance(view: DuelView, piece: SeenPiece) -> str | None:
    if not isinstance(view.choice, Acting | Assisting) or view.seat not in view.waiting:
        return "obstacle-phase"
    if piece.spent or piece.fresh:
        return "obstacle-spent"
    return "obstacle-assisting" if isinstance(view.choice, Assisting) else None


def _obstacle(caster: Caster, face: Face) -> str | None:
    spell = face.spell
    if face.cost + (spell.overlay == "reach") > caster.power:
        return "obstacle-power"
    if caster.held:
        return "obstacle-held"
    if spell.overlay in ("interrupt", "reflect"):
        return "obstacle-answer"
    if caster.hindered:
        return None
    if spell.pair == _ATTACK_ITEM:
        return "obstacle-no-weapon"
    return "obstacle-no-far-target" if spell.overlay == "reach" else None
