"""For `make_every_kind.py`, and like it for commit be54863: seeded play that seeks what is not yet stored."""

from collections import defaultdict
from importlib import import_module
from itertools import count
from random import Random
from typing import NamedTuple

from dicehall.games.duel.boards.built_in import built_in
from dicehall.games.saga.rules.company import Retire
from dicehall.games.saga.rules.journal import SetPin, StrikeNote
from dicehall.games.saga.rules.naming import NameDraft, Rename
from dicehall.tables.rolling import TypeRoll, run_move
from msgspec import Struct, to_builtins
from tests.mastering import random_decree

from dicehall.bots import turns
from dicehall.catalog import manifest
from dicehall.engine import Command, Dice, Refused, State
from tests.games.duel.rigged import rigged_duel
from tests.games.duel.rules.position import ODO, RED, at, cast, duel
from tests.games.saga.rules import wandering
from tests.games.saga.rules.vale import VALE

_ENDS_OR_WASTES = {"offer_alliance": 0.03, "done": 0.4, "end_turn": 0.4, "drop": 0.2, "put_away": 0.2}

_SCENES = {
    "delve": (
        {"seats": ["gm", "human"]},
        [
            (0, {"type": "set_skill", "hero": 0, "skill": "paladin", "level": 1}),
            (0, {"type": "correct", "hero": 1, "number": "lives", "value": 2}),
            (0, {"type": "correct", "hero": 2, "number": "lives", "value": 2}),
        ],
    ),
    "saga": (
        {"seats": ["gm", "human", "human"], "party": ["ready"] * 2, "content": VALE},
        [
            (0, {"type": "start_at", "site": "home"}),
            (0, {"type": "bestow", "hero": 0, "item": "anvil", "count": 99}),
            (0, {"type": "give_quest", "party": 0, "quest": "job", "forced": True}),
            (0, {"type": "finish_quest", "party": 0, "quest": "job"}),
            (1, {"type": "propose_split", "hero": 0, "shares": [400, 200]}),
            (2, {"type": "share_evenly", "hero": 1}),
        ],
    ),
}
"""Openings that lead to what chance does not. Every tenth episode begins with one."""


class Episode(NamedTuple):
    game: str
    seats: list[str]
    options: dict
    seed: int
    own_dice: bool
    opening: State | None
    """A rigged position, in place of the one that the options give."""
    moves: list
    found: dict
    """Each thing that it stores, and after how many moves."""


def _options(game, random):
    kit, mastered = import_module(f"tests.games.{game}.conformance"), random.random() < 0.5
    if game == "duel":
        lives = random.choice([{}, {"master_life": 20, "apprentice_life": 20}, {"master_life": 2}])
        wakes = random.choice([1, 3, 30])
        return (
            kit.options(random) | lives | {"seats": ["human"] * 2, "starting_power": 40, "beast_wakes": wakes}
        )
    if game == "delve":
        return (kit.mastered if mastered else kit.options)(random)
    seats = ["gm", "human", "human", "spare"] if mastered else ["human", "human"]
    return {
        "seats": seats,
        "party": random.choices(["ready", "ready", "roll"], k=3),
        "content": VALE if random.random() < 0.8 else "emberwake",
        "draw_it_yourself": random.random() < 0.2,
        **random.choice([{"endless": True}, {"days": 9}]),
    }


def _rigged_duel(seed, random):
    """Now and then a Golem beside a Wall to be, or the Beast beside a trap that rolls."""
    board = built_in("samhelin")
    near, *_, far = board.fields[board.centre].links
    if seed % 10 == 7:
        return duel(content=board, odo=at(near, "summon wall"), monsters=[("golem", RED, far)]).state
    if seed % 10 == 9:
        game = duel(content=board, odo=at(near, "attack item trap orb"), beast=at(board.centre))
        game.prepare(cast(ODO, "attack item trap", item="orb"))
        return game.state
    return rigged_duel(random, Dice(seed=seed))


def _commands(parts, state, random):
    """Some that may be refused."""
    seat = random.randrange(state.seats)
    written = [{"type": "declare", "seat": seat, "text": "Zkouším <kliku>", "secret": random.random() < 0.5}]
    if seat == state.gm:
        palette = parts.present("en").regions(state.view(seat), state.moves(seat), "/t")
        written = [random_decree(palette, random) for _ in range(6)]
        written.append({"type": "delegate", "kind": random.choice(state.rulings)})
        written.append({"type": "focus", "party": random.randrange(3), "painted": True})
    elif parts.id == "duel":
        written = [{"type": "auto_pass", "on": random.random() < 0.3}]
    if random.random() < 0.01:
        written.append({"type": "resign" if parts.id == "duel" else "give_up"})
    for each in written:
        try:
            yield seat, parts.game.read_command(each)
        except Refused:
            continue
    if parts.id == "saga" and state.parties and seat != state.gm:
        own = [*wandering._commands(state, seat, random)]
        own += [NameDraft(each.draft.id, "Źdźbło", True) for each in state.vacancies if each.draft]
        for hero in state.hands(seat)[:1]:
            own += [Rename(hero.id, "Čeledín", True), SetPin(hero.id, (2, 2), "Брод"), StrikeNote(hero.id, 0)]
            own += [Retire(hero.id)] * (random.random() < 0.05)
        yield from ((seat, command) for command in own)


def written_move(game, state, seat, written):
    """The first listed move that has these values, or else a command."""
    listed = (move for move in state.moves(seat) if written.items() <= to_builtins(move).items())
    return next(listed, None) or game.read_command(written)


def _courts_trouble(state, move):
    """Walls and traps, those who may walk into them, and their walking."""
    if move.tag == "walk":
        return any(each.field in move.path and each.side != state.active for each in state.lasting)
    spell = move.spell if move.tag == "cast" else None
    return spell and (spell.action == "summon" or spell.overlay == "trap")


def _choose(parts, state, random, known, bots):
    kinds = defaultdict(list)
    for seat in range(state.seats):
        for move in state.moves(seat):
            kinds[move.tag].append((seat, move))
    if random.random() < 0.5:
        for seat, command in _commands(parts, state, random):
            if wandering._allowed(state, seat, command):
                kinds[command.tag].append((seat, command))
    if new := [tag for tag in kinds if ("move", tag) not in known]:
        return random.choice(kinds[random.choice(new)])
    if parts.id == "duel" and not bots:
        rash = [
            each
            for each in (*kinds.get("walk", ()), *kinds.get("cast", ()))
            if _courts_trouble(state, each[1])
        ]
        if rash and random.random() < 0.8:
            return random.choice(rash)
    if (seat := state.to_act()[0]) != state.gm and random.random() < bots:
        bot = parts.bot("normal")
        move = next(turns(state, {seat: bot})).put_to(bot(random.randrange(1000)))
        if not isinstance(move, Command) or wandering._allowed(state, seat, move):
            return seat, move
    weights = [4 if tag in wandering._EAGER else _ENDS_OR_WASTES.get(tag, 1) for tag in kinds]
    return random.choice(kinds[random.choices(list(kinds), weights)[0]])


def _filled(value, found):
    """Each field that holds something, since a lost empty one would not be noticed."""
    if isinstance(value, Struct):
        for name in value.__struct_fields__:
            if name not in ("content", "_offers") and (inner := getattr(value, name)):
                found.add(("field", type(value).__name__, name))
                _filled(inner, found)
    elif isinstance(value, dict | list | tuple):
        for inner in value.values() if isinstance(value, dict) else value:
            if not isinstance(inner, str | int):
                _filled(inner, found)


def _stored(state, move, events, asked):
    found = {("event", event.tag) for event in events} | {("agenda", each.tag) for each in state.agenda}
    found |= {("move", move.tag)} if move else set()
    found |= {("awaits a die" if asked else "asks", top.tag) for top in state.agenda[-1:]}
    found |= {("outcome", state.outcome.reason)} if state.outcome else set()
    _filled((state, move, events), found)
    return found


def episode(game, seed, steps, known):
    """It rolls as a table with this seed does, so a table that is given its moves stores the same."""
    parts, random, dice = manifest(game), Random(seed), Dice(seed=seed)
    options, script = _SCENES[game] if game in _SCENES and seed % 10 == 9 else (_options(game, random), [])
    options = dict(options)
    seats, own_dice, bots = options.pop("seats"), random.random() < 0.4, random.choice([0, 0.5, 0.9])
    opening, asked, moves = None, None, []
    if game == "duel" and seed % 2:
        opening, options, own_dice, bots = _rigged_duel(seed, random), {}, True, 0
    state = opening.clone() if opening else parts.game.set_up(parts.game.seat(seats), options, dice)
    found = dict.fromkeys(_stored(state, None, state.advance(dice), None), 0)
    _filled(state.content, content := set())
    found, known = found | dict.fromkeys(content, 0), {*known}
    people = [seat for seat, sitter in enumerate(seats) if own_dice and not sitter.startswith("bot")]
    while len(moves) < steps and state.outcome is None:
        if asked:
            seat, move = asked.seat, TypeRoll(random.choice([None, random.randint(1, asked.question.sides)]))
        elif script:
            (seat, written), *script = script
            move = written_move(parts.game, state, seat, written)
        else:
            seat, move = _choose(parts, state, random, known, bots)
        typists = [each for each in people if state.attendance(each) == "here"]
        state, events, asked = run_move(state, seat, move, dice, typists, asked)
        moves.append((seat, move))
        known.add(("move", move.tag))
        for each in _stored(state, move, events, asked):
            found.setdefault(each, len(moves))
    return Episode(game, seats, options, seed, own_dice, opening, moves, found)


def explore(game, games, steps):
    """A few episodes that store all that so many do, each cut off after its last new thing."""
    tried, known = [], set()
    for seed in range(games):
        tried.append(episode(game, seed, steps, known))
        known |= tried[-1].found.keys()
    chosen = []
    while known:
        cuts = (
            (gain / (cut + 40), cut, number)
            for number, each in enumerate(tried)
            for gain, cut in zip(count(1), sorted(at for thing, at in each.found.items() if thing in known))
        )
        _, cut, number = max(cuts)
        chosen.append((number, cut))
        known -= {thing for thing, at in tried[number].found.items() if at <= cut}
    return [
        tried[number]._replace(moves=tried[number].moves[:cut])
        for number, cut in dict(sorted(chosen)).items()
    ]
