"""Random play that picks a kind of move first, so that dropping things does not crowd out the rest."""

from collections import defaultdict
from random import Random

from dicehall import Dice
from dicehall.engine import Refused, Seat
from dicehall.games.saga.rules.character.bag import GiveCoins
from dicehall.games.saga.rules.character.experience import ProposeSplit
from dicehall.games.saga.rules.story.journal import Paint, WriteNote
from dicehall.games.saga.rules.town.market import Trade
from dicehall.games.saga.rules.travel.overland import Plot
from tests.games.saga.rules.position import SAGA
from tests.games.saga.rules.vale import VALE

_EAGER = ("step", "go_in", "go_to", "ask", "attack", "charge", "force", "cast")


def _commands(state, seat, random):
    if seat == state.gm or not (hands := state.hands(seat)):
        return
    hero, party, cell = random.choice(hands), state.party_of(seat), (random.randrange(8), random.randrange(5))
    wares = random.choice(VALE.people["ann"].sells)
    yield Plot(hero.id, cell, go=random.random() < 0.7)
    yield Trade(hero.id, "ann", ((wares, 1),), hero.bag[:1], wear=True)
    yield GiveCoins(hero.id, random.choice(list(state.heroes)), random.randrange(30))
    yield random.choice([WriteNote(hero.id, "Rain"), Paint(hero.id, (cell,), random.choice("o=."))])
    for reward in party.rewards[:1]:
        yield ProposeSplit(hero.id, (reward.experience, *[0] * (len(reward.heroes) - 1)))


def _allowed(state, seat, command):
    try:
        command.validate(state, seat)
    except Refused:
        return False
    return True


def wander(seed, steps, gm=False):
    """Each state of a game in the vale, with the seat and the move or command that follow it."""
    random, dice = Random(seed), Dice(seed=seed)
    seats = [Seat(random.choice([None, None, "normal"])) for _ in range(random.randint(1, 4))]
    chosen = {"content": VALE, "endless": random.random() < 0.7, "draw_it_yourself": random.random() < 0.2}
    state = SAGA.set_up(seats, chosen, dice)
    if gm:
        state.gm, state.seats = state.seats, state.seats + 1
    state.advance(dice)
    for _ in range(steps):
        if state.outcome is not None:
            return
        seat = random.choice([seat for seat in range(state.seats) if state.moves(seat)])
        commands = _commands(state, seat, random) if state.parties else ()
        kinds = defaultdict(list)
        for move in (*state.moves(seat), *(each for each in commands if _allowed(state, seat, each))):
            kinds[move.tag].append(move)
        (tag,) = random.choices(list(kinds), [4 if tag in _EAGER else 1 for tag in kinds])
        move = random.choice(kinds[tag])
        yield state, seat, move
        state.play(seat, move, dice)
