"""M5: inventing a duel's secrets from the tokens that a seat has not seen."""

from collections.abc import Iterable
from functools import cache
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from dicehall.games.duel.rules.model.deeds import Casting, Lasting
from dicehall.games.duel.rules.model.finds import FINDS, Token
from dicehall.games.duel.rules.model.pieces import BEAST, SIDES, Piece
from dicehall.games.duel.rules.model.runes import RUNE_TOKENS, RUNES, Rune, Spell, in_order, spells
from dicehall.games.duel.rules.setup.dealing import HAND, TOKENS_A_FIELD, HandingOut
from dicehall.games.duel.rules.state import Duel, Hand
from dicehall.games.duel.rules.view import DuelView

T = TypeVar("T", bound=str)

BLUFFS = 0.25
_KEEPS = 0.9
"""That a rune once shown has not been passed on or destroyed."""


def invent_secrets(duel: Duel, view: DuelView, random: Random, bluffs: float) -> None:
    all_known = view.house.open_hands or view.outcome is not None or view.laid_open is not None
    rivals = () if all_known else tuple(side for side in SIDES if side != view.seat)
    guess = _Guess(duel, view, rivals, random, bluffs)
    duel.lasting = tuple([guess.lasting(s) if s.side in rivals else s for s in duel.lasting])
    mages = [mage for side in rivals for mage in duel.mages_of(side)]
    announced = [(mage, guess.announced(mage)) for mage in mages]
    for mage, needed in [(mage, needed + guess.remembered(mage, needed)) for mage, needed in announced]:
        mage.runes = in_order((*needed, *guess.draw(len(mage.runes) - len(needed))))
    if isinstance(view.choice, HandingOut):
        guess.deal()
    guess.lay_face_down()


class _Guess:
    def __init__(self, duel: Duel, view: DuelView, rivals: tuple[int, ...], random: Random, bluffs: float):
        self.duel, self.view, self.random, self.bluffs = duel, view, random, bluffs
        seen: list[str] = [*view.hand, *view.features, *["beast"] * (BEAST in view.pieces)]
        for piece in view.pieces.values():
            seen += (*piece.runes, *piece.items)
            if piece.id > BEAST and not any(spell.piece == piece.id for spell in view.lasting):
                seen.append(piece.kind)  # M40: its rune has left the game.
        for tokens in view.face_up.values():
            seen += tokens
        for spell in view.lasting:
            seen += () if spell.side in rivals else spell.runes
        self.finds, self.runes = _less(FINDS, seen), _less(RUNE_TOKENS, seen)
        random.shuffle(self.runes)

    def draw(self, count: int) -> Hand:
        """A position that was set up by hand may hold more runes than the box does."""
        return tuple([self.runes.pop() if self.runes else self.random.choice(RUNES) for _ in range(count)])

    def lasting(self, seen: Lasting) -> Lasting:
        if not seen.runes:
            return seen
        field = seen.field if seen.piece is None else self.duel.pieces[seen.piece].field
        met = field in self.duel.foes_fields(seen.side)  # M32: an illusion would have vanished.
        spell = seen.spell if met and not seen.spell.is_prepared else self._behind(seen.spell, seen.cost)
        self.runes = _less(self.runes, spell.runes)
        return replace(seen, spell=spell, runes=spell.runes)

    def announced(self, mage: Piece) -> list[Rune]:
        """The runes that it must hold for what it has announced."""
        needed: list[Rune] = []
        for number, deed in self.duel.deeds.items():
            if isinstance(deed, Casting) and deed.actor == mage.id:
                spell = self._behind(deed.spell, deed.cost)
                self.duel.deeds[number] = replace(deed, spell=spell)
                needed += [rune for rune in spell.runes if rune not in needed]
        del needed[len(mage.runes) :]
        self.runes = _less(self.runes, needed)
        return needed

    def remembered(self, mage: Piece, needed: list[Rune]) -> list[Rune]:
        """More that it is likely to hold still, of those that it has shown. The latest are the surest."""
        tied = [rune for spell in self.duel.lasting if spell.caster == mage.id for rune in spell.runes]
        kept: list[Rune] = []
        for rune in reversed(self.view.shown.get(mage.id, ())):
            has_room = len(needed) + len(kept) < len(mage.runes)
            if (
                has_room
                and rune in self.runes
                and rune not in (*needed, *tied)
                and self.random.random() < _KEEPS
            ):
                self.runes.remove(rune)
                kept.append(rune)
        return kept

    def deal(self) -> None:
        duel, view = self.duel, self.view
        if view.laid_open is not None:
            duel.hands = view.laid_open.hands
        else:
            duel.hands = tuple(
                view.hand if side == view.seat else in_order(self.draw(HAND * (side in view.waiting)))
                for side in SIDES
            )
        dealt = sum([*duel.hands, *(mage.runes for mage in duel.pieces.values())], ())
        duel.spare_deals = tuple(tuple(self.random.sample(dealt, len(dealt))) for _ in SIDES)

    def lay_face_down(self) -> None:
        duel, view = self.duel, self.view
        if view.laid_open is not None:
            duel.face_down = view.laid_open.face_down.copy()
            return
        wanted = TOKENS_A_FIELD * len(view.face_down)
        left: list[Token] = [*self.finds, *self.draw(max(len(self.runes), wanted - len(self.finds)))]
        laid = self.random.sample(left, wanted)
        if view.house.beast_in_play and laid and "beast" in left and "beast" not in laid:
            laid[self.random.randrange(wanted)] = "beast"
        duel.face_down = {at: tuple(laid[n :: len(view.face_down)]) for n, at in enumerate(view.face_down)}

    def _behind(self, seen: Spell, cost: int) -> Spell:
        """A spell that the other side would be told of in this way."""
        if seen.is_prepared:
            alike = _prepared(seen.overlay, cost, self.duel.house.transfer_rune)
            in_box = [spell for spell in alike if spell.action in self.runes and spell.target in self.runes]
            return self.random.choice(in_box or alike)
        fake = replace(seen, action="illusion")
        if seen.action != "summon" or fake.is_forbidden() or not fake.is_fake:
            return seen
        return fake if self.random.random() < self.bluffs else seen


@cache
def _prepared(overlay: Rune, cost: int, transfer_rune: bool) -> list[Spell]:
    """Attack Item is left out, since a trap of it would need a weapon to be invented too."""
    every = [s for s in spells(RUNES, transfer_rune) if s.overlay == overlay]
    every = [spell for spell in every if spell.pair != Spell("attack", "item")]
    return [spell for spell in every if spell.cost == cost] or every


def _less(tokens: Iterable[T], seen: Iterable[str]) -> list[T]:
    left = list(tokens)
    for token in seen:
        if token in left:
            left.remove(token)
    return left
