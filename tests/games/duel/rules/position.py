"""A small library, and a duel in it that is played with scripted dice.

    game = duel(odo=at(0, "attack fire"), vesper=at(2))
    game.play(cast(ODO, "attack fire", field=2), dice=[WORKS])

A call fails the test unless each move comes on offer in that turn, and exactly the faces given are rolled.

            8 - 9 - 10                the study, with a door at each end; 9 touches 3 across its wall
            |       |
    0 - 1 - 2 - 3 - 4 - 5 - 6 - 7     the gallery, with an exit at each end

A mage who is not placed waits, with no runes, in a lobby that no walk reaches. Blue begins.
"""

from itertools import pairwise
from typing import NamedTuple

import dicehall
from dicehall.engine.dice import SeededDice
from dicehall.games.duel.rules.choices import DONE
from dicehall.games.duel.rules.magic import lasting
from dicehall.games.duel.rules.magic.casting import Cast
from dicehall.games.duel.rules.model.board import Board, Field, Room
from dicehall.games.duel.rules.model.deeds import Aim
from dicehall.games.duel.rules.model.finds import ITEMS
from dicehall.games.duel.rules.model.pieces import BEAST, WILD, Piece
from dicehall.games.duel.rules.model.runes import Spell, in_order
from dicehall.games.duel.rules.phases.answers import Answer, ReleaseInAnswer
from dicehall.games.duel.rules.phases.resolving import Release
from dicehall.games.duel.rules.phases.walking import Walk
from tests.games.duel.rules.dice import DuelDice

GAME = dicehall.load("duel")

BLUE, RED = 0, 1
SCLEROTICUS, ODO, LINNET, RAPTHUS, VESPER, GRUB = range(6)
MONSTER = BEAST + 1
"""The first one to appear."""
WORKS, FAILS = 1, 6
"""Faces for a Magic roll."""
WIN, LOSE = [6, 1], [1, 6]
"""Faces for a bout between near equals, as the attacker sees it."""

HOUSE = {
    "master_life": 8,
    "master_magic": 5,
    "apprentice_life": 5,
    "apprentice_magic": 3,
    "starting_power": 6,
    "beast_wakes": 30,
}

_NAMES = ("scleroticus", "odo", "linnet", "rapthus", "vesper", "grub", "beast")
_ROOMS = (range(8), range(8, 11), range(11, 13), range(13, 15))
_LINKS = [(2, 8), (4, 10), *(link for room in _ROOMS for link in pairwise(room))]


def _beside(field, pairs):
    return tuple(sorted(other for pair in pairs if field in pair for other in pair if other != field))


BOARD = Board(
    title="Trial",
    rooms=tuple(Room(name) for name in ("Gallery", "Study", "Blue lobby", "Red lobby")),
    fields=tuple(
        Field(room, (), (field, room), _beside(field, _LINKS), _beside(field, [(3, 9)]))
        for room, fields in enumerate(_ROOMS)
        for field in fields
    ),
    centre=5,
    starts=(11, 13),
    exits=(0, 7),
    specials=(1, 6, 9),
)


class Place(NamedTuple):
    field: int
    things: list[str]
    life: int | None


def at(field, things="", life=None):
    """`things` are runes and items."""
    return Place(field, things.split(), life)


def spell(runes):
    return Spell(*runes.split())


class Wish(NamedTuple):
    """A spell to look for among the listed moves, whatever its cost or number."""

    kinds: tuple[type, ...]
    piece: int
    spell: Spell
    aim: Aim
    against: int | None = None


def cast(piece, runes, on=None, field=None, item=None):
    return Wish((Cast,), piece, spell(runes), Aim(on, field, item))


def answer(piece, runes, on=None, field=None, item=None, against=None):
    """`against` is the caster of the spell to counter or reflect."""
    return Wish((Answer,), piece, spell(runes), Aim(on, field, item), against)


def release(piece, runes, on=None, field=None, item=None):
    return Wish((Release, ReleaseInAnswer), piece, spell(runes), Aim(on, field, item))


def walk(piece, *path):
    return Walk(piece, path)


def dealt(seed=1, content=BOARD, **options):
    """A duel whose runes have yet to be handed out."""
    return GAME.new(SeededDice(seed), content=content, **HOUSE | options)


def duel(*, power=(6, 6), tokens=None, features=None, monsters=(), **more):
    """`more` holds house rules, and a `Place` by name for each mage in play and for the Beast.

    `monsters` are a kind, side and field each. Like those found by searching, they need no upkeep.
    """
    places = {id: more.pop(name) for id, name in enumerate(_NAMES) if name in more}
    state = dealt(**more)
    for seat in (BLUE, RED):
        state.play(seat, state.moves(seat)[0], DuelDice(1))
    for mage in state.pieces.values():
        mage.runes = ()
    if BEAST in places:
        state.pieces[BEAST] = Piece(BEAST, WILD, "beast", 0, 10)
    for id, place in places.items():
        piece = state.pieces[id]
        piece.field, piece.life = place.field, place.life or piece.life
        piece.items = tuple(thing for thing in place.things if thing in ITEMS)
        piece.runes = in_order(tuple(thing for thing in place.things if thing not in ITEMS))
    for kind, side, field in monsters:
        lasting.add_monster(state, kind, side, field).fresh = False
    state.power, state.features = list(power), dict(features or {})
    state.face_down = {field: tuple(names.split()) for field, names in (tokens or {}).items()}
    state.relist()
    return Position(state)


class Position:
    def __init__(self, state):
        self.state = state
        self.events = []
        self.asked = []
        """The seat and phase of each choice in the last call."""
        self._turn = state.turn
        self._dice = DuelDice()

    # Playing.

    def play(self, *moves, dice=()):
        """Play these, passing until each is on offer, and then pass until all has resolved."""
        self._script(dice)
        self._play(moves)
        self._pass_while(lambda: self.state.deeds and DONE in self.offered())
        self._check_dice()

    def announce(self, *moves, dice=()):
        """Play these, and stop there."""
        self._script(dice)
        self._play(moves)
        self._check_dice()

    def threaten(self, *moves):
        """Play these, and stop in phase 4."""
        self.announce(*moves)
        self.to_phase(4)

    def to_phase(self, phase):
        turn = self.state.turn
        self._pass_while(lambda: self.phase != phase and self.state.turn == turn)
        assert (self.phase, self.state.turn) == (phase, turn)

    def turn_of(self, side, dice=()):
        """Pass to this side's next turn, paying any upkeep on the way."""
        self._script(dice)
        self._pass_while(lambda: self.state.active != side or self.state.turn == self._turn)
        self._turn = self.state.turn
        self._check_dice()

    def prepare(self, move, then=RED):
        """Cast a spell that works, and go on to that side's next turn."""
        self.play(move, dice=[WORKS])
        self.turn_of(then)

    def end_round(self, *answers, dice=()):
        """Pass through the Beast's turn, but for these answers to it."""
        self._script(dice)
        round = self.state.round
        if answers:
            self._pass_while(lambda: self.state.active != WILD)
            self._play(answers)
        self._pass_while(lambda: self.state.round == round)
        self._turn = self.state.turn
        self._check_dice()

    def send(self, seat, command, dice=()):
        self._script(dice)
        self._step(seat, command)
        self._check_dice()

    def _script(self, faces):
        self._dice, self.events, self.asked = DuelDice(*faces), [], []

    def _check_dice(self):
        assert not self._dice.faces, "fewer dice were rolled than the rules call for"

    def _play(self, moves):
        self._turn = self.state.turn
        for wish in moves:
            while (move := self._find(wish)) is None:
                assert DONE in self.offered(), f"{wish} is not on offer"
                self._step(self.seat, DONE)
                assert self.state.turn == self._turn, f"{wish} was never on offer"
            self._step(self.seat, move)

    def _find(self, wish):
        if not isinstance(wish, Wish):
            return wish if wish in self.offered() else None
        aim = wish.aim
        for number, deed in self.state.deeds.items():
            if deed.actor == wish.against:
                aim = Aim(deed=number)
        fits = [m for m in self.offered(*wish.kinds) if (m.piece, m.spell, m.aim) == (*wish[1:3], aim)]
        return fits[0] if fits else None

    def _pass_while(self, condition):
        while self.state.outcome is None and condition():
            self._step(self.seat, self.offered()[0])

    def _step(self, seat, move):
        self.asked.append((seat, self.phase))
        self.events += self.state.play(seat, move, self._dice)

    # Looking.

    @property
    def seat(self):
        (seat,) = self.state.to_act()
        return seat

    @property
    def phase(self):
        return self.state.agenda[-1].phase

    @property
    def power(self):
        return self.state.power

    @property
    def result(self):
        outcome = self.state.outcome
        return outcome and (outcome.winners, outcome.reason)

    @property
    def forms(self):
        """Of the lasting spells."""
        return [spell.form for spell in self.state.lasting]

    def __getitem__(self, piece):
        return self.state.pieces[piece]

    def __contains__(self, piece):
        return piece in self.state.pieces

    def lives(self, *pieces):
        """0 for a piece that has gone."""
        return [self[piece].life if piece in self else 0 for piece in pieces]

    def runes(self, piece):
        return " ".join(self[piece].runes)

    def offered(self, *kinds):
        return [move for move in self.state.moves(self.seat) if not kinds or isinstance(move, kinds)]

    def reaches(self, piece):
        """The fields to which it may walk now."""
        return {move.path[-1] for move in self.offered(Walk) if move.piece == piece}

    def later(self, phase, *kinds):
        """What would be on offer in that phase of this turn, if the player passed until then."""
        twin = Position(self.state.clone())
        twin._pass_while(lambda: twin.phase < phase and twin.state.turn == self.state.turn)
        return twin.offered(*kinds) if (twin.phase, twin.state.turn) == (phase, self.state.turn) else []

    def actions(self, piece, *kinds):
        return [move for move in self.later(3, *kinds) if getattr(move, "piece", None) == piece]

    def aims(self, piece, runes):
        """The pieces, or else the fields, at which it may cast this in phase 3."""
        aims = [move.aim for move in self.actions(piece, Cast) if move.spell == spell(runes)]
        return {aim.field if aim.piece is None else aim.piece for aim in aims}

    def told(self, *kinds):
        """What the last call told of these kinds."""
        return [event for event in self.events if isinstance(event, kinds)]

    def seen_by(self, seat):
        """All that this seat has of the last call, and of the position."""
        return [event for event in self.events if event.seen_by(seat)], self.state.view(seat)
