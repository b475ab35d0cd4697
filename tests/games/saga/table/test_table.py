"""Every move, event and position of real play can be shown."""

from collections import defaultdict
from random import Random

import msgspec
import pytest

import dicehall
from dicehall.catalog import manifest
from dicehall.engine import Command, Event, Move
from dicehall.engine.values import family
from dicehall.games.saga.rules.character.naming import NameDraft
from dicehall.games.saga.rules.events import Roll, TrapTried
from dicehall.games.saga.rules.story.journal import SetPin, WriteNote
from dicehall.games.saga.rules.travel.traps import USUAL_RESCUE

SAGA = manifest("saga")
PRESENTER = SAGA.present("en")
HOSTILE = "<b>*x* [a](b)"
EVERYDAY = {"wear", "put_away", "drop", "give", "take_role", "go_apart", "head_for", "go", "cast", "ask"}


def wander(seed, steps, **options):
    """Random play that tries each kind of move alike, so that the rare ones come up."""
    random, dice = Random(seed), dicehall.Dice(seed=seed)
    state = SAGA.game.new(dice, endless=True, **options)
    for _ in range(steps):
        seat = random.choice([seat for seat in range(state.seats) if state.moves(seat)])
        kinds = defaultdict(list)
        for move in state.moves(seat):
            kinds[move.tag].append(move)
        yield state, state.play(seat, random.choice(random.choice(list(kinds.values()))), dice)


def show(state, seat):
    moves = () if seat is None else state.moves(seat)
    return PRESENTER.regions(state.view(seat), moves, "/table")


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"seats": ["human", "human", "bot:normal"]},
        {"generate": {"size": 32, "seed": 1}, "party": ["roll", "ashborn:mage"], "draw_it_yourself": True},
    ],
    ids=["one seat", "three seats", "generated"],
)
def test_whatever_happens_can_be_shown(options):
    drawn = set()
    for step, (state, events) in enumerate(wander(3, 250, **options)):
        seat = [*range(state.seats), None][step % (state.seats + 1)]
        view = state.view(seat)
        assert all(PRESENTER.beat(view, event).text for event in events if event.seen_by(seat))
        kinds = {move.tag: move for move in (() if seat is None else state.moves(seat))}
        assert all(PRESENTER.label(view, move) for move in kinds.values())
        assert PRESENTER.summary(view).detail
        # Pages are slow to draw, so only a position with a new mix of moves gets one.
        if (mix := frozenset(kinds) - EVERYDAY) not in drawn:
            drawn.add(mix)
            assert "None" not in "".join(show(state, seat).values()).replace("None, for now", "")


def english_messages():
    return "".join(f"\n{path.read_text(encoding='utf-8')}" for path in SAGA.folder.glob("locales/en/*.ftl"))


def test_every_event_has_a_line():
    told = [kind for kind in family(Event, SAGA.game.package) if not kind.__subclasses__()]
    ftl = english_messages()
    assert len(told) > 50
    untold = [kind.__name__ for kind in told if f"\nevent-{kind.__struct_config__.tag} =" not in ftl]
    assert untold == ["Revised"]  # Both role-playing games have the hall's own words for it.


def test_every_move_of_a_player_has_a_label():
    kinds = [kind for kind in family(Move, SAGA.game.package) if not kind.__subclasses__()]
    listed = [kind for kind in kinds if not issubclass(kind, Command)]
    players = [kind for kind in listed if kind.__struct_fields__[0] in ("hero", "seat")]
    ftl = english_messages()
    missing = {kind.__name__ for kind in players if f"\nmove-{kind.__struct_config__.tag} =" not in ftl}
    assert missing == {"RuleOnTie", "TurnUp"}  # The game master's.


def test_nothing_unseen_is_on_the_first_page():
    state = SAGA.game.new(dicehall.Dice(seed=1))
    view, land = state.view(0), state.content
    sent = "".join(show(state, 0).values()) + msgspec.json.encode(view).decode()
    home = land.starts[0]
    spoken = msgspec.json.encode([land.text, view.party.scene, view.party.quests]).decode()
    strangers = [person.name for person in land.people.values() if person.site != home]
    far_off = [site.name for id, site in land.sites.items() if id not in view.party.sites]
    secrets = [name for name in (*strangers, *far_off) if name not in spoken]
    assert len(secrets) > 40
    assert [name for name in secrets if name in sent] == []
    assert sum(letter != " " for chunk in view.party.chart.values() for letter in chunk) == 9


def test_a_step_redraws_only_the_chunks_that_it_touches():
    state = SAGA.game.new(dicehall.Dice(seed=1))
    party = state.party_of(0)
    party.chart = {y * 100 + x: "." * 256 for x in range(4) for y in range(4)}
    before = show(state, 0)
    party.chart = {**party.chart, 101: "." * 120 + "f" + "." * 135}
    after = show(state, 0)
    redrawn = [name for name in after if after[name] != before[name]]
    assert redrawn == ["chunk-101"]
    assert after["chunk-101"].partition(">")[0] != before["chunk-101"].partition(">")[0]


def test_a_quest_above_the_party_warns():
    state = SAGA.game.new(dicehall.Dice(seed=1))
    hard = next(id for id, quest in state.content.quests.items() if quest.level == 2)
    state.party_of(0).offers = (hard,)
    assert "for level 2, above yours" in show(state, 0)["leads"]
    state.heroes[1].experience = 600
    assert "for level 2<" in show(state, 0)["leads"]


@pytest.mark.parametrize(("face", "told"), [(10, "saved them"), (1, "lost hold")])
def test_a_rescue_that_the_trap_does_not_name_has_words(face, told):
    view = SAGA.game.new(dicehall.Dice(seed=1)).view(0)
    event = TrapTried(0, "Pit", USUAL_RESCUE, Roll(face, 5, USUAL_RESCUE.number))
    assert f": {told} (strength/12)." in PRESENTER.beat(view, event).text


def test_what_players_write_stays_text_on_the_page_and_in_the_journal():
    dice = dicehall.Dice(seed=1)
    state, history = SAGA.game.new(dice, party=["roll"]), []
    history += state.play(0, state.moves(0)[1], dice)
    history += state.play(0, NameDraft(0, HOSTILE), dice)
    history += state.play(0, state.moves(0)[0], dice)
    history += state.play(0, WriteNote(0, f"# {HOSTILE}\n1. two"), dice)
    history += state.play(0, SetPin(0, (1, 1), HOSTILE), dice)
    page, journal = "".join(show(state, 0).values()), PRESENTER.journal(state.view(0), history)
    assert "<b>*x*" not in page
    assert "&lt;b&gt;*x*" in page
    assert HOSTILE not in journal
    assert r"\# \<b\>\*x\* \[a\](b) 1. two" in journal
    assert journal.startswith("# Emberwake\n")
    assert all(f"\n## {part}\n" in journal for part in ("Quests", "Notes", "Chronicle"))
