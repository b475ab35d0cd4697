"""Each move as a sentence, and as a button."""

from functools import cache
from typing import NamedTuple

from dicehall.engine import Move
from dicehall.games.duel.rules.alliance import AnswerOffer, OfferAlliance
from dicehall.games.duel.rules.choices import Done
from dicehall.games.duel.rules.combat.fights import Attack, modifier
from dicehall.games.duel.rules.combat.theft import Take
from dicehall.games.duel.rules.exploration.items import Drink, ThrowOrb, ThrowPowder
from dicehall.games.duel.rules.exploration.searching import Search
from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.model.deeds import Aim, Bout, Casting, is_answer
from dicehall.games.duel.rules.model.pieces import BEAST
from dicehall.games.duel.rules.phases.acting import Leave
from dicehall.games.duel.rules.phases.answers import Answer, Answering, ReleaseInAnswer
from dicehall.games.duel.rules.phases.power import Pay
from dicehall.games.duel.rules.phases.resolving import Release
from dicehall.games.duel.rules.phases.tidying import Dismiss, GiveItem, GiveRune
from dicehall.games.duel.rules.phases.walking import Walk
from dicehall.games.duel.rules.sandbox import magic_chance
from dicehall.games.duel.rules.view import DuelView, SeenPiece
from dicehall.games.duel.table.names import Names, sentence
from dicehall.i18n.messages import Words

SpellMove = Cast | Answer | Release | ReleaseInAnswer


class Button(NamedTuple):
    id: str
    label: str
    """All of it, for a screen reader."""
    text: str
    note: str = ""
    art: tuple[str, str] | None = None
    """The sheet and the picture."""
    piece: int | None = None
    field: int | None = None
    """Clicking that piece or field on the board plays it too."""
    mark: str = "target"
    """How that field is lit."""
    risky: bool = False
    """It hurts the player's own side."""


def label(names: Names, move: Move) -> str:
    words, view = names.words, names.view
    key = f"move-{move.tag}"
    facts: dict[str, object] = {}
    for role in ("piece", "defender", "victim", "taker", "thief"):
        if (piece := getattr(move, role, None)) is not None:
            facts[role] = names.piece(piece)
    match move:
        case Done() if isinstance(view.choice, Answering) and not (view.attacked or has_answered(view)):
            key = "done-unthreatened"
        case Done() if view.choice is not None:
            key = "done-answered" if has_answered(view) else f"done-{view.choice.tag}"
        case Walk():
            return walk_label(words, names.piece(move.piece), names.field(move.path[-1]))
        case Cast() | Answer() | Release() | ReleaseInAnswer():
            key = "move-cast" if isinstance(move, Cast | Answer) else "move-release"
            facts |= {"spell": names.spell(move.spell), **names.aim(move.piece, move.aim)}
            if move.aim.deed is not None:
                facts["target"] = _spell_of(names, move.aim.deed)
        case Drink(item=thing) | GiveItem(item=thing) | GiveRune(rune=thing):
            facts["thing"] = names.token(thing)
        case Take():
            facts["thing"] = names.token(move.item) if move.item else words("a-random-rune")
        case Dismiss():
            facts["spell"] = next(names.lasting(s) for s in view.lasting if s.number == move.number)
        case Pay(keep=yes) | AnswerOffer(accept=yes) | ThrowPowder(refuse=yes):
            facts["yes"] = yes
    return sentence(words(key, **facts))


def walk_label(words: Words, piece: str, field: str) -> str:
    return sentence(words("move-walk", piece=piece, field=field))


def button(names: Names, move: Move) -> Button:
    words, view, whole = names.words, names.view, label(names, move)
    plain = Button(move.id, whole, whole)
    match move:
        case Attack():
            note = _bout_odds(names, view.pieces[move.piece], view.pieces[move.defender])
            return plain._replace(note=note, art=("things", "clash"), piece=move.defender)
        case Search():
            field = view.pieces[move.piece].field
            art, note = ("tokens", "hidden") if field in view.face_down else ("loot", "lying")
            return plain._replace(note=words(f"move-search.{note}"), art=("things", art), field=field)
        case ThrowOrb():
            return plain._replace(note=words("find-orb.about"), art=("things", "orb"))
        case Drink():
            return plain._replace(note=words(f"find-{move.item}.about"), art=("things", move.item))
        case ThrowPowder():
            return plain._replace(art=("things", "powder"))
        case Take(item=item) if item:
            return plain._replace(note=names.find_about(item, view.house), art=("things", item))
        case OfferAlliance():
            return plain._replace(art=("things", "alliance"))
        case Leave():
            return plain._replace(note=words("move-leave.note"), art=("things", "exit"))
        case Answer():
            price = words("price", cost=move.cost)
            note = f"{_answers_how(names, move)} {price}"
            if move.spell.overlay == "reflect" and move.aim.deed is not None:
                text = words(
                    "button-reflect", piece=names.piece(move.piece), spell=_spell_of(names, move.aim.deed)
                )
                plain = plain._replace(text=text)
            return _warned(names, move, plain._replace(note=note, art=("pieces", names.art(move.piece))))
        case Release() | ReleaseInAnswer():
            return _warned(
                names, move, plain._replace(note=names.effect(move.spell), art=("things", "suspended"))
            )
    return plain


def target(names: Names, move: Cast) -> Button:
    """A spell's button, beside a card that names the spell."""
    words, view, aim = names.words, names.view, move.aim
    victims = [aim.piece] if aim.piece is not None else [piece.id for piece in _burnt(view, move)]
    if victims and victims != [move.piece]:
        text = words("button-cast-at", target=words.listed(map(names.piece, victims)))
    elif aim.field not in (None, view.pieces[move.piece].field):
        text = words("button-cast-on", target=names.aim(move.piece, aim)["target"])
    else:
        text = words("button-cast", caster=names.piece(move.piece), here=not victims)
    notes = [words("button-using", item=names.token(aim.item))] if aim.item else []
    if move.spell.overlay == "reach":
        notes.append(words("power-count", count=move.cost))
    art = ("pieces", names.art(victims[0])) if victims else ("things", "spark")
    note, field = " · ".join(notes), _field_of(view, aim)
    return _warned(names, move, Button(move.id, label(names, move), text, note, art, aim.piece, field))


def _burnt(view: DuelView, move: SpellMove) -> list[SeenPiece]:
    field = move.aim.field if move.spell.is_fireball else None
    return [piece for piece in view.pieces.values() if piece.field == field and piece.id != move.piece]


def _warned(names: Names, move: SpellMove, plain: Button) -> Button:
    if not any(piece.side == names.view.seat for piece in _burnt(names.view, move)):
        return plain
    return plain._replace(
        note=" · ".join(filter(None, [names.words("button-burns-friends"), plain.note])), risky=True
    )


def has_answered(view: DuelView) -> bool:
    return any(is_answer(deed) and deed.side == view.seat for deed in view.deeds.values())


def chance(caster: SeenPiece) -> int:
    """That its Magic roll succeeds, in percent."""
    return _percent(caster.magic)


@cache
def _percent(magic: int) -> int:
    return round(100 * magic_chance(magic))


def _field_of(view: DuelView, aim: Aim) -> int | None:
    return aim.field if aim.piece is None else view.pieces[aim.piece].field


def _spell_of(names: Names, number: int) -> str:
    deed = names.view.deeds[number]
    assert isinstance(deed, Casting)
    return names.words("someones-spell", caster=names.piece(deed.actor), spell=names.spell(deed.spell.pair))


def _answers_how(names: Names, move: Answer) -> str:
    if move.aim.deed is not None:
        return names.words("effect-reflect" if move.spell.overlay else "effect-counter")
    return names.effect(move.spell) if move.spell.overlay else names.words("effect-parry")


def _bout_odds(names: Names, attacker: SeenPiece, defender: SeenPiece) -> str:
    pieces = ((attacker, defender), (defender, attacker))
    speared = [piece for piece, other in pieces if _is_speared(names.view, piece, other)]
    if speared and speared[0].id > BEAST:
        return names.words("bout-odds.speared", piece=names.piece(speared[0].id))
    pairs = [(deed.actor, deed.defender) for deed in names.view.deeds.values() if isinstance(deed, Bout)]
    ours = attacker.strength + modifier([*pairs, (attacker.id, defender.id)], attacker.id, defender.id)
    odds = names.words("bout-odds", ours=ours, theirs=defender.strength)
    return " · ".join([odds, *(names.words("bout-odds.spear", piece=names.piece(p.id)) for p in speared)])


def _is_speared(view: DuelView, piece: SeenPiece, other: SeenPiece) -> bool:
    """M54, unless the Spear is held (M34) or the piece is warded against it (M16)."""
    spells = {(spell.form, spell.piece) for spell in view.lasting if spell.spell.subject == "item"}
    return "spear" in other.items and spells.isdisjoint({("hold", other.id), ("ward", piece.id)})
