"""A game in progress, and the loop that runs its agenda."""

from collections.abc import Sequence
from typing import Any, ClassVar, Literal, Self

from msgspec import Struct

from dicehall.engine.agenda import Command, Move, Offers, Prompt, Task
from dicehall.engine.dice import Dice
from dicehall.engine.values import Event, Refused

NO_OFFERS = Offers((), {})

Attendance = Literal["here", "away", "tagging", "unused"]
"""A `tagging` seat is away, and a bot plays it. An `unused` one is kept for a player who may come."""


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]
    """The seats that won: none in a draw, or when a party loses."""
    reason: str


class State(Struct, kw_only=True):
    """A game adds its own fields, and writes `clone` and `view`."""

    content: Any
    """Frozen, shared between clones, and stored apart from the rest."""
    seats: int
    agenda: list[Task | Prompt]
    outcome: Outcome | None = None
    gm: int | None = None
    """The game master's seat. With nobody there, the automatic GM's answers stand."""
    automatic: tuple[str, ...] = ()
    """The kinds of ruling that have been handed to the automatic GM."""
    rulings: ClassVar[tuple[str, ...]] = ()
    """Every kind that this game has."""
    _offers: Offers | None = None
    _events: list[Event] = []

    def to_act(self) -> tuple[int, ...]:
        """The seats being waited for: to choose or, at a table with real dice, to roll."""
        return (self._offers or NO_OFFERS).waiting

    def moves(self, seat: int) -> Sequence[Move]:
        """All that this seat may play now, commands aside."""
        return tuple((self._offers or NO_OFFERS).moves.get(seat, ()))

    def play(self, seat: int, move: Move, dice: Dice) -> list[Event]:
        """Play a listed move or a command, and run the rules until a seat must choose.

        Returns all that happened, secrets included: filter with `Event.seen_by`.
        """
        self.begin(seat, move)
        return self.advance(dice)

    def view(self, seat: int | None) -> Struct:
        """What this seat may know, built up from nothing. `None` is a spectator."""
        raise NotImplementedError

    def attendance(self, seat: int) -> Attendance:
        return "here"

    def characters_known_to(self, seat: int, hearers: Sequence[int] | None) -> tuple[str, ...]:
        """Its `characters`, as far as all these seats have heard. `None` is everyone."""
        return self.characters(seat)

    def characters(self, seat: int) -> tuple[str, ...]:
        """The names of those who are this seat's own now. An event that names a seat records them."""
        return ()

    def earshot(self, seat: int) -> tuple[int, ...] | None:
        """The players who hear this one speak, if not everyone does."""
        return None

    def revealed(self) -> Struct:
        """A spectator's view with every secret laid open, for looking back on a game that is over."""
        return self.view(None)

    def clone(self) -> Self:
        """An independent copy. A game extends this to copy each field that it changes in place."""
        twin = self.__copy__()  # type: ignore[attr-defined]
        twin.agenda = self.agenda.copy()
        twin._events = []
        return twin  # type: ignore[no-any-return]

    def keep_settings(self, later: Self, seat: int) -> None:
        """Take this seat's own switches from a later state. A game that has more extends this."""
        if seat == self.gm:
            self.automatic = later.automatic

    # For rules.

    def then(self, *tasks: Task | Prompt) -> None:
        """Do these next, in this order, before anything already on the agenda."""
        self.agenda.extend(tasks[::-1])

    def tell(self, event: Event) -> None:
        self._events.append(event)

    def add_free_moves(self, offers: Offers) -> None:
        """A game adds here the moves that are open at every choice."""

    # For those who drive the rules one task at a time.

    def begin(self, seat: int, move: Move) -> None:
        """Put a move on the agenda without running it, or refuse it."""
        if move not in (self._offers or NO_OFFERS).moves.get(seat, ()):
            if self.outcome is not None and not (isinstance(move, Command) and move.after_end):
                raise Refused("game-is-over")
            if not isinstance(move, Command) or seat not in range(self.seats):
                raise Refused("move-not-legal", seat=seat, move=move)
            move.validate(self, seat)
        prompt = self.agenda[-1] if self.outcome is None else None
        if prompt is not None and prompt.asks is True and not (prompt.repeats or move.free):
            self.agenda.pop()
        self.agenda.append(move)
        self._offers = None

    def advance(self, dice: Dice, tasks: int = -1) -> list[Event]:
        """Run the agenda until a seat must choose, or for that many tasks."""
        agenda = self.agenda
        while agenda and tasks:
            tasks -= 1
            top = agenda.pop()
            if top.asks is False:
                top.run(self, dice)
                if self.outcome is not None:
                    agenda.clear()
                continue
            agenda.append(top)
            if not (offers := top.offers(self)).waiting:
                agenda.pop()
            elif self._ask(top, offers):
                break
        events, self._events = self._events, []
        return events

    def await_roll(self, seat: int) -> None:
        """Nobody has a move until this seat has rolled by hand for the top task. `relist` ends the wait."""
        self._offers = Offers((seat,), {})

    @property
    def rolling(self) -> bool:
        """Whether `to_act` names a seat that owes a die."""
        return self._offers is not None and not self._offers.moves

    @property
    def busy(self) -> bool:
        """Whether `advance` has work left."""
        return self._offers is None and self.outcome is None

    def relist(self) -> None:
        """List the moves afresh, after loading or changing the state from outside. Runs no task."""
        self._offers = None
        if self.agenda and isinstance(prompt := self.agenda[-1], Prompt):
            if (offers := prompt.offers(self)).waiting:
                self._ask(prompt, offers)
            else:
                self.agenda.pop()

    def _ask(self, prompt: Prompt, offers: Offers) -> bool:
        """Returns whether the game now waits."""
        if prompt.always_asks or sum(map(len, offers.moves.values())) > 1:
            self.add_free_moves(offers)
            self._offers = offers
            return True
        if not prompt.repeats:
            self.agenda.pop()
        self.agenda.append(offers.moves[offers.waiting[0]][0])
        return False
