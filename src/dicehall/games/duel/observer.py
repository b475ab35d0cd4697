"""The duel as numbers. Pieces are named as the viewer sees them, so one network can play either side."""

from random import Random

from dicehall.bots.observer import MORE, Facts, Observer, counted, named
from dicehall.engine import Move
from dicehall.games.duel.bot.imagining import sample
from dicehall.games.duel.rules.alliance import AnswerOffer
from dicehall.games.duel.rules.combat.fights import Attack
from dicehall.games.duel.rules.combat.theft import Take
from dicehall.games.duel.rules.exploration.items import Drink, ThrowOrb, ThrowPowder
from dicehall.games.duel.rules.exploration.searching import Search
from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.model.deeds import Aim, Bout, Casting, Deed, Lasting, OrbThrow, PowderThrow
from dicehall.games.duel.rules.model.finds import FEATURES, ITEMS
from dicehall.games.duel.rules.model.house import LAST_ROUND
from dicehall.games.duel.rules.model.pieces import BEAST, MAGES
from dicehall.games.duel.rules.model.runes import RUNE_TOKENS, RUNES, Spell
from dicehall.games.duel.rules.phases.acting import Leave
from dicehall.games.duel.rules.phases.answers import Answer, ReleaseInAnswer
from dicehall.games.duel.rules.phases.power import Pay
from dicehall.games.duel.rules.phases.resolving import Release
from dicehall.games.duel.rules.phases.tidying import Dismiss, GiveItem, GiveRune
from dicehall.games.duel.rules.phases.walking import Walk
from dicehall.games.duel.rules.state import Duel
from dicehall.games.duel.rules.view import DuelView, SeenPiece

_FIELDS, _MONSTERS, _SPELLS = 60, 6, 8
_MOST = 20
"""Life, power and the like are divided by this."""

_VERBS = (
    *("done", "end_turn", "hand_out", "redeal", "pay", "walk", "attack", "cast", "search", "throw_orb"),
    *("leave", "answer", "throw_powder", "release", "release_in_answer", "take", "drink", "dismiss"),
    *("give_rune", "give_item", "offer_alliance", "answer_offer"),
)
_MAGES = ("master", "first_apprentice", "second_apprentice")
_PIECES = (*named("own", _MAGES), *named("rival", _MAGES), "beast", *named("monster", range(_MONSTERS)))
_CHOICES = (
    *("handing_out", "upkeep", "moving", "courted", "interjecting"),
    *("acting", "assisting", "answering", "robbing", "tidying"),
)
_FORMS = ("ward", "parry", "hold", "lure", "monster", "wall", "blaze", "suspended", "trap")
_DEEDS = ("casting", "bout", "orb_throw", "powder_throw", "searching", "leaving")
_RUNES, _ITEMS, _PLACES = named("rune", RUNES), named("item", ITEMS), named("field", range(_FIELDS))

_OF_A_PIECE = (
    *("present", "own", "life", "magic", "strength", "runes", "spent", "fresh", "moved", "prey"),
    *named("kind", ("monster", "dragon", "demon", "golem", "wraith")),
    *(*_PLACES, *_RUNES, *_ITEMS, *named("bears", _FORMS), *named("keeps", _FORMS)),
    *(*named("announced", _DEEDS), *named("casts", RUNES), *named("tied", RUNES), "aimed_at"),
)
_OF_A_FIELD = (
    *("face_down", "face_up", "exit", *FEATURES, "aimed_at"),
    *(f"{whose}:{form}" for whose in ("own", "rival") for form in ("wall", "blaze", "trap")),
)


class DuelObserver(Observer[DuelView]):
    actions = (
        *(*_VERBS, "yes", "no", MORE, *_PIECES, *_PLACES, *_RUNES, "no_overlay", *_ITEMS, "any_rune"),
        *(*named("lasting", range(_SPELLS)), *named("deed", range(_SPELLS))),
    )
    features = (
        *("seat", "round", "own_turn", "went_first", "allied", *named("choice", _CHOICES)),
        *(f"{whose}:{fact}" for whose in ("own", "rival") for fact in ("power", "escaped")),
        *named("hand", RUNES),
        *(f"{piece}/{fact}" for piece in _PIECES for fact in _OF_A_PIECE),
        *(f"{field}/{fact}" for field in _PLACES for fact in _OF_A_FIELD),
    )
    largest_die = len(RUNE_TOKENS)

    def words(self, view: DuelView, move: Move) -> tuple[str, ...]:
        return (move.tag, *_details(view, move))

    def facts(self, view: DuelView) -> Facts:
        seat = view.seat or 0
        yield from (("seat", seat), ("round", view.round / LAST_ROUND), ("allied", view.allied))
        if view.round:
            yield from (("own_turn", view.active == seat), ("went_first", view.first_side == seat))
        if view.choice is not None:
            yield f"choice:{view.choice.tag}", 1
        for whose, side in (("own", seat), ("rival", 1 - seat)):
            yield f"{whose}:power", view.power[side] / _MOST
            yield f"{whose}:escaped", side in view.escaped
        yield from ((f"hand:{rune}", 1 / 2) for rune in view.hand)
        for piece in view.pieces.values():
            yield from _about(_piece(view, piece.id), _piece_facts(view, piece))
        yield from _board_facts(view)
        for spell in view.lasting:
            yield from _lasting_facts(view, spell)
        for deed in view.deeds.values():
            yield from _deed_facts(view, deed)

    def sample(self, view: DuelView, random: Random) -> Duel:
        return sample(view, random)


def _details(view: DuelView, move: Move) -> tuple[str, ...]:
    match move:
        case Walk():
            return *_piece(view, move.piece), *_field(move.path[-1])
        case Cast() | Answer():
            return *_piece(view, move.piece), *_spell(move.spell), *_aim(view, move.aim)
        case Release() | ReleaseInAnswer():
            return *_lasting(view, move.number), *_aim(view, move.aim)
        case Search() | Leave():
            return _piece(view, move.piece)
        case Attack(defender=victim) | ThrowOrb(victim=victim):
            return *_piece(view, move.piece), *_piece(view, victim)
        case ThrowPowder():
            return *_piece(view, move.piece), *_piece(view, move.victim), _yes(move.refuse)
        case GiveRune():
            return *_piece(view, move.piece), *_piece(view, move.taker), f"rune:{move.rune}"
        case GiveItem():
            return *_piece(view, move.piece), *_piece(view, move.taker), f"item:{move.item}"
        case Drink():
            return *_piece(view, move.piece), f"item:{move.item}"
        case Take():
            return (f"item:{move.item}" if move.item else "any_rune",)
        case Dismiss():
            return _lasting(view, move.number)
        case Pay():
            return *_piece(view, move.piece), _yes(move.keep)
        case AnswerOffer():
            return (_yes(move.accept),)
    return ()


def _piece(view: DuelView, id: int) -> tuple[str, ...]:
    if id > BEAST:
        return counted("monster", sum(BEAST < other < id for other in view.pieces), _MONSTERS)
    own = view.seat or 0
    return (_PIECES[(*MAGES[own], *MAGES[1 - own], BEAST).index(id)],)


def _field(field: int) -> tuple[str, ...]:
    return counted("field", field, _FIELDS)


def _spell(spell: Spell) -> tuple[str, ...]:
    return *named("rune", spell.runes), *["no_overlay"] * (spell.overlay is None)


def _aim(view: DuelView, aim: Aim) -> tuple[str, ...]:
    if aim.deed is not None:
        return counted("deed", list(view.deeds).index(aim.deed), _SPELLS)
    weapon = (f"item:{aim.item}",) if aim.item else ()
    if aim.piece is not None:
        return *weapon, *_piece(view, aim.piece)
    return weapon if aim.field is None else _field(aim.field)


def _lasting(view: DuelView, number: int) -> tuple[str, ...]:
    own = [spell.number for spell in view.lasting if spell.side == view.seat]
    return counted("lasting", own.index(number), _SPELLS)


def _yes(answer: bool) -> str:
    return "yes" if answer else "no"


def _about(name: tuple[str, ...], facts: Facts | list[tuple[str, float]]) -> Facts:
    """A piece or field beyond its run of numbers has no features."""
    return ((f"{name[0]}/{fact}", value) for fact, value in facts if name[0] != MORE)


def _piece_facts(view: DuelView, piece: SeenPiece) -> Facts:
    yield from (("present", 1), ("own", piece.side == view.seat), ("prey", piece.id in view.prey))
    yield from (("spent", piece.spent), ("fresh", piece.fresh), ("moved", piece.id in view.moved))
    yield from (("life", piece.life / _MOST), ("strength", piece.strength / _MOST))
    yield from (("magic", piece.magic / _MOST), ("runes", len(piece.runes) / _MOST))
    if piece.id > BEAST:
        yield f"kind:{piece.kind}", 1
    if piece.field < _FIELDS:
        yield f"field:{piece.field}", 1
    yield from ((f"rune:{rune}", 1 / 2) for rune in piece.runes if rune != "unknown")
    yield from ((f"item:{item}", 1) for item in piece.items)


def _board_facts(view: DuelView) -> Facts:
    marked = [("face_down", field) for field in view.face_down] + [("face_up", at) for at in view.face_up]
    for fact, field in (*marked, *view.features.items(), *(("exit", at) for at in view.board.exits)):
        yield from _about(_field(field), [(fact, 1)])


def _lasting_facts(view: DuelView, spell: Lasting) -> Facts:
    if spell.caster in view.pieces:
        tied = [(f"tied:{rune}", 1 / 2) for rune in spell.runes if rune != "unknown"]
        yield from _about(_piece(view, spell.caster), [(f"keeps:{spell.form}", 1), *tied])
    if spell.piece is not None:
        yield from _about(_piece(view, spell.piece), [(f"bears:{spell.form}", 1)])
    elif spell.field is not None:
        whose = "own" if spell.side == view.seat else "rival"
        yield from _about(_field(spell.field), [(f"{whose}:{spell.form}", 1)])


def _deed_facts(view: DuelView, deed: Deed) -> Facts:
    told: list[tuple[str, float]] = [(f"announced:{deed.tag}", 1)]
    aim = Aim()
    match deed:
        case Casting(aim=aim):
            told += [(f"casts:{rune}", 1) for rune in deed.spell.runes if rune != "unknown"]
        case Bout(defender=victim) | OrbThrow(victim=victim) | PowderThrow(victim=victim):
            aim = Aim(victim)
    if deed.actor in view.pieces:
        yield from _about(_piece(view, deed.actor), told)
    if aim.piece is not None and aim.piece in view.pieces:
        yield from _about(_piece(view, aim.piece), [("aimed_at", 1)])
    elif aim.field is not None:
        yield from _about(_field(aim.field), [("aimed_at", 1)])
