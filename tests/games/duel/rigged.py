"""Random duels in which everything happens: full hands, items all round, and the sides close together."""

from collections import Counter
from random import Random

import dicehall
from dicehall.games.duel.rules import events
from dicehall.games.duel.rules.choices import DONE, END_TURN
from dicehall.games.duel.rules.model.deeds import Casting
from dicehall.games.duel.rules.model.finds import FINDS, ITEMS
from dicehall.games.duel.rules.model.runes import RUNES, Spell, in_order
from tests.games.duel.conformance import options

GAME = dicehall.load("duel")


def rigged_duel(random, dice):
    chosen = options(random) | {"starting_power": 40, "beast_wakes": random.randint(1, 30)}
    duel = GAME.new(dice, **chosen)
    for seat in (0, 1):
        duel.play(seat, duel.moves(seat)[0], dice)
    board, finds = duel.content, random.sample(FINDS, len(FINDS))
    near = [field for field, steps in enumerate(board.distances(board.centre)) if steps <= 2]
    for mage in duel.pieces.values():
        mage.field, mage.runes = random.choice(near), in_order(random.sample(RUNES, 10))
        if random.random() < 0.7:
            mage.items = (item := next(find for find in finds if find in ITEMS),)
            finds.remove(item)
    duel.face_down = {field: (find, random.choice(RUNES)) for field, find in zip(near, finds, strict=False)}
    duel.relist()
    return duel


def any_move(duel, random):
    """Each kind of move is as likely as any other, or walks and gifts would crowd out the rest."""
    seat = random.choice(duel.to_act())
    moves = [move for move in duel.moves(seat) if move.tag != "offer_alliance" or random.random() < 0.03]
    # It needs a Wall close by, so its few chances are not to be missed.
    if (rare := [move for move in moves if _takes_wall(move)]) and random.random() < 0.8:
        return seat, random.choice(rare)
    kinds = sorted({move.tag for move in moves if move not in (DONE, END_TURN)})
    kind = random.choice(kinds) if kinds and random.random() < 0.8 else None
    return seat, random.choice([move for move in moves if move.tag == kind] or moves)


def _takes_wall(move):
    return (
        hasattr(move, "spell") and move.spell.pair == Spell("transfer", "wall") and move.aim.field is not None
    )


def rigged_play(seed):
    """Each state of one such duel, with the seat and move that follow it, and the events that led to it."""
    random, dice = Random(seed), dicehall.Dice(seed=seed)
    duel, happened = rigged_duel(random, dice), []
    while duel.outcome is None:
        seat, move = any_move(duel, random)
        yield duel, seat, move, happened
        happened = duel.play(seat, move, dice)
    yield duel, None, None, happened


def occurrences(seed):
    """What was cast and what was turned up in one such duel."""
    seen = Counter()
    for _, _, _, happened in rigged_play(seed):
        for event in happened:
            if isinstance(event, events.Searched):
                seen.update(token for token in event.tokens if token in FINDS)
            elif isinstance(event, events.Announced) and event.inside and isinstance(event.deed, Casting):
                spell = event.deed.spell
                seen[spell.action, spell.subject, spell.overlay] += 1
    return seen
