"""What the things in a view are called."""

from collections.abc import Iterable
from functools import cached_property

from dicehall.games.duel.rules.model.deeds import (
    Aim,
    Bout,
    Casting,
    Deed,
    Lasting,
    OrbThrow,
    PowderThrow,
    Searching,
)
from dicehall.games.duel.rules.model.finds import FINDS, Token
from dicehall.games.duel.rules.model.house import HouseRules
from dicehall.games.duel.rules.model.pieces import BEAST
from dicehall.games.duel.rules.model.runes import ACTIONS, OVERLAYS, Spell
from dicehall.games.duel.rules.view import DuelView
from dicehall.i18n.messages import Words

_SPELL_CLAUSES = {
    "defence": "M16",
    "attack fire": "M17",
    "attack rune": "M18",
    "attack mage": "M19",
    "attack item": "M20",
    "transfer life": "M21",
    "transfer fire": "M22",
    "transfer mage": "M23",
    "transfer item": "M24",
    "transfer monster": "M25",
    "transfer wall": "M26",
    "summon life": "M27",
    "summon fire": "M28",
    "summon monster": "M29",
    "summon wall": "M30",
    "heal": "M31",
    "illusion": "M32",
    "illusion fire": "M33",
    "hold": "M34",
}
OVERLAY_CLAUSES = {"suspend": "M35", "trap": "M36", "interrupt": "M37", "reflect": "M37", "reach": "M38"}
FIND_CLAUSES: dict[str, str] = {
    "talisman": "M41",
    "wand": "M42",
    "elixir": "M43",
    "water_of_life": "M44",
    "secret_passage": "M45",
    "pitfall": "M46",
    "fire_armour": "M47",
    "curse": "M48",
    "sword": "M49",
    "orb": "M50",
    "ring": "M51",
    "source": "M52",
    "fountain": "M53",
    "spear": "M54",
    "powder": "M55",
    "beast": "M56",
}


def spell_clause(spell: Spell) -> str:
    pair = _SPELL_CLAUSES.get(f"{spell.action} {spell.subject}") or _SPELL_CLAUSES.get(spell.action)
    return pair or OVERLAY_CLAUSES.get(spell.overlay or "", "M15")


def family(rune: Token) -> str:
    if rune == "unknown":
        return rune
    return "action" if rune in ACTIONS else "overlay" if rune in OVERLAYS else "target"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


class Terms:
    """The names that are the same in every duel."""

    def __init__(self, words: Words) -> None:
        self.words = words

    def side(self, side: int) -> str:
        return self.words(f"side-{side}")

    def turn(self, side: int) -> str:
        return sentence(self.words("turn-of", side=self.side(side)))

    def token(self, token: Token) -> str:
        if token in FINDS:
            return self.words(f"find-{token}")
        return self.words("a-rune", rune=self.words(f"rune-{token}"))

    def spell(self, spell: Spell) -> str:
        if spell.action == "unknown":
            return self.words(f"veiled-{spell.overlay}")
        # Which monster it is matters only when one is called up.
        target = spell.target if spell.action in ("summon", "illusion") else spell.subject
        runes = {"action": self.words(f"rune-{spell.action}"), "target": self.words(f"rune-{target}")}
        pair = self.words("spell", **runes)
        return self.words(f"with-{spell.overlay}", spell=pair) if spell.overlay else pair

    def find_about(self, find: str, house: HouseRules) -> str:
        about = self.words(f"find-{find}.about")
        drains = find == "ring" and house.draining_ring
        return f"{about} {self.words('house-draining_ring.about')}" if drains else about

    def effect(self, spell: Spell) -> str:
        if spell.action == "summon" and spell.subject == "monster":
            return self.words("effect-summon-monster", monster=self.words(f"piece-{spell.target}.about"))
        return self.words(f"effect-{spell.action}-{spell.subject}")


class Names(Terms):
    def __init__(self, words: Words, view: DuelView) -> None:
        self.words, self.view = words, view

    def art(self, piece: int) -> str:
        return f"mage-{piece}" if piece < BEAST else self.view.kinds[piece]

    def piece(self, piece: int) -> str:
        return self.words(f"piece-{self.art(piece)}")

    def title(self, piece: int) -> str:
        return self.piece(piece) if piece < BEAST else self.words(f"piece-{self.art(piece)}.title")

    def either(self, pieces: Iterable[int]) -> str:
        return self.words.listed(map(self.piece, pieces), "or")

    def field(self, field: int) -> str:
        return self._fields[field]

    @cached_property
    def _fields(self) -> list[str]:
        board, words = self.view.board, self.words
        if (key := ("field names", words.language)) not in board.memo:
            rooms = (words.text(board.rooms[field.room].name) for field in board.fields)
            board.memo[key] = [words("field", room=room, number=n) for n, room in enumerate(rooms, 1)]
        named: list[str] = board.memo[key]
        return named

    def aim(self, caster: int, aim: Aim) -> dict[str, str]:
        """The facts that a sentence about an aim chooses between."""
        item = self.token(aim.item) if aim.item else ""
        if aim.piece is not None and aim.piece != caster:
            return {"aim": "item" if item else "piece", "target": self.piece(aim.piece), "item": item}
        if aim.field is not None:
            return {"aim": "field", "target": self.field(aim.field), "item": item}
        return {
            "aim": "armed" if item else "none" if aim.deed is None else "deed",
            "target": "",
            "item": item,
        }

    def deed(self, deed: Deed) -> str:
        actor = self.piece(deed.actor)
        match deed:
            case Casting(spell=spell):
                key = "deed-release" if deed.source == "released" else "deed-cast"
                text = self.words(key, actor=actor, spell=self.spell(spell), **self.aim(deed.actor, deed.aim))
            case Bout():
                text = self.words("deed-bout", actor=actor, target=self.piece(deed.defender))
            case OrbThrow() | PowderThrow():
                text = self.words(f"deed-{deed.tag}", actor=actor, target=self.piece(deed.victim))
            case _:
                key = "deed-search" if isinstance(deed, Searching) else "deed-leave"
                text = self.words(key, actor=actor, field=self.field(deed.field))
        return sentence(text)

    def lasting(self, spell: Lasting) -> str:
        """What it is, and where."""
        where = "" if spell.field is None else self.field(spell.field)
        bearer = "" if spell.piece is None else self.piece(spell.piece)
        place = "field" if where else "piece" if bearer and spell.form != "monster" else "none"
        name = self.spell(spell.spell if spell.spell.is_prepared else spell.spell.pair)
        return self.words("lasting", spell=name, place=place, field=where, piece=bearer)
