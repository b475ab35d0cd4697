"""M40: searching, and what the finds do when they are turned up."""

from typing import Literal, cast

from dicehall.engine import Dice
from dicehall.games.duel.rules.choices import Step
from dicehall.games.duel.rules.combat.wounds import roll, wound
from dicehall.games.duel.rules.events import (
    Appeared,
    Found,
    FoundAsleep,
    MonsterRolled,
    PowerChanged,
    Searched,
)
from dicehall.games.duel.rules.exploration.entering import enter
from dicehall.games.duel.rules.magic import lasting
from dicehall.games.duel.rules.model.deeds import Searching
from dicehall.games.duel.rules.model.finds import FEATURES, ITEMS, Token
from dicehall.games.duel.rules.model.pieces import BEAST, BREEDS, WILD, Kind, Piece
from dicehall.games.duel.rules.model.runes import MONSTER_RUNES, Rune
from dicehall.games.duel.rules.state import Duel


class Search(Step, frozen=True):
    piece: int

    def run(self, duel: Duel, dice: Dice) -> None:
        mage = duel.pieces[self.piece]
        mage.spent = True
        duel.announce(Searching(mage.side, mage.id, mage.field))


def holds_tokens(duel: Duel, field: int) -> bool:
    return field in duel.face_down or field in duel.face_up


def search(duel: Duel, mage: Piece, dice: Dice) -> None:
    field = mage.field
    hidden, lying = duel.face_down.pop(field, ()), duel.face_up.pop(field, ())
    duel.tell(Searched(mage.id, field, hidden + lying))
    loot = [token for token in hidden if _turn_up(duel, mage, token, dice)]
    for token in (*loot, *lying):
        if mage.id not in duel.pieces or (token in ITEMS and duel.is_held(mage, "item")):
            duel.face_up[field] = (*duel.face_up.get(field, ()), token)
            continue
        duel.tell(Found(mage.id, token))
        if token in ITEMS:
            mage.items += (token,)
        else:
            mage.learn(cast(Rune, token))
            duel.show(mage.id, cast(Rune, token))


def _turn_up(duel: Duel, mage: Piece, token: Token, dice: Dice) -> bool:
    """Returns whether it is something to carry off."""
    if token in MONSTER_RUNES:
        return not _is_real(duel, mage, token, dice)
    if token in FEATURES:
        duel.features[token] = mage.field
        duel.tell(Found(mage.id, token))
        if token == "pitfall":
            stumble(duel, mage, dice)
    elif token == "curse":  # M48
        face = roll(dice, "curse", mage)
        loss = min(face, duel.power[mage.side])
        duel.power[mage.side] -= loss
        duel.tell(PowerChanged(mage.side, -loss, "curse", face))
    elif token == "beast" and BEAST in duel.pieces:  # M60 has woken it, and this was its lair.
        duel.tell(Found(mage.id, token))
    elif token == "beast" and duel.round <= duel.house.beast_sleeps:
        duel.lair = mage.field
        duel.tell(FoundAsleep(mage.id, duel.house.beast_due(found=True) or duel.round))
    elif token == "beast":  # M56
        wake_beast(duel, mage.field, "found")
    else:
        return True
    return False


def _is_real(duel: Duel, mage: Piece, rune: Rune, dice: Dice) -> bool:
    """If the rival has left the library, so does their monster."""
    face, rival = roll(dice, "monster", mage, (5,), about=rune), 1 - mage.side
    duel.tell(MonsterRolled(rune, face, face >= 5))
    if face >= 5 and rival not in duel.escaped:
        monster = lasting.add_monster(duel, cast(Kind, rune), rival, mage.field)
        duel.tell(Appeared(monster.id, monster.kind, rival, monster.field, "found"))
        enter(duel, monster)
    return face >= 5


def stumble(duel: Duel, piece: Piece, dice: Dice) -> None:
    """M46."""
    wound(duel, piece, roll(dice, "pitfall", piece, sides=3), "pitfall", None, dice)


def stir_beast(duel: Duel) -> None:
    """M60, and the house rule: after a round, the sleeping Beast may be due to wake."""
    if duel.round != duel.house.beast_due(found=duel.lair is not None):
        return
    if duel.lair is None:
        wake_beast(duel, duel.content.centre, "clock")
    else:
        field, duel.lair = duel.lair, None
        wake_beast(duel, field, "found")


def wake_beast(duel: Duel, field: int, cause: Literal["found", "clock"]) -> None:
    beast = duel.pieces[BEAST] = Piece(BEAST, WILD, "beast", field, BREEDS["beast"].life)
    duel.tell(Appeared(BEAST, "beast", WILD, field, cause))
    enter(duel, beast)
