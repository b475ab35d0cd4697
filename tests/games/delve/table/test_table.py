"""The screens, rendered through many random games."""

import html
import re
from collections import Counter
from random import Random

import pytest

import dicehall
from dicehall.bots import RandomBot
from dicehall.catalog import manifest
from dicehall.display.rulebook import rulebook
from dicehall.engine import Event, Move, Refused
from dicehall.engine.values import family
from dicehall.games.delve import art
from dicehall.games.delve.bot.normal import NormalBot
from dicehall.games.delve.rules.combat.fights import Blast, Fight
from dicehall.games.delve.rules.model.skills import SKILLS
from tests.games.delve import conformance
from tests.games.delve.rules.position import HOARD, dungeon, monster, new_game, offer

PARTS = manifest("delve")
PRESENTER = PARTS.present("en")
CLAUSES = rulebook(PARTS.folder, PRESENTER.words).clauses
SPRITES = {
    f"{path.name}#{id}"
    for path in (PARTS.folder / "static/art").glob("*.svg")
    for id in re.findall(r'<symbol id="([^"]+)"', path.read_text(encoding="utf-8"))
}


def page(state, seat=0):
    return "".join(
        PRESENTER.regions(state.view(seat), () if seat is None else state.moves(seat), "/t").values()
    )


def check_page(state, seat):
    view, shown = state.view(seat), page(state, seat)
    buttons = {html.unescape(id) for id in re.findall(r'data-move="([^"]+)"', shown)}
    assert buttons <= {move.id for move in state.moves(seat)}
    labels = {PRESENTER.label(view, move) for move in state.moves(seat) if move.id in buttons}
    for move in state.moves(seat):
        # Monsters that are alike share their buttons.
        assert move.id in buttons or (
            isinstance(move, Fight | Blast) and PRESENTER.label(view, move) in labels
        )
    assert set(re.findall(r"/art/(\w+\.svg#[^\"]+)", shown)) <= SPRITES
    assert max(Counter(re.findall(r' id="([^"]+)"', shown)).values()) == 1
    assert " style=" not in shown


def test_every_move_has_a_button_and_every_event_a_line_that_links_to_its_rule():
    met = set()
    wanted = {
        kind
        for base in (Move, Event)
        for kind in family(base, PARTS.game.package)
        if not (kind.__subclasses__() or ".gm." in kind.__module__)
        and kind.__name__ not in ("GiveUp", "Reward", "SendWanderers")
    }
    for seed in range(400):
        random, dice = Random(seed), dicehall.Dice(seed=seed)
        state = PARTS.game.set_up(*_seats_and_options(random), dice)
        events = state.advance(dice)
        for _ in range(120):
            if state.outcome:
                break
            seat = state.to_act()[0]
            kinds = {type(move) for move in state.moves(seat)}
            if not kinds <= met or random.random() < 0.03:
                check_page(state, seat)
            met |= kinds
            bot = NormalBot(seed) if random.random() < 0.6 else RandomBot(random.random())
            events += state.play(seat, bot.choose(state.view(seat), state.moves(seat)), dice)
        view = state.view(None)
        for event in events:
            beat = PRESENTER.beat(view, event)
            assert beat.text
            assert beat.clause in CLAUSES
            met.add(type(event))
        if seed < 30:
            assert "data-move" not in page(state, None)
        elif wanted <= met:
            break
    assert wanted <= met


def _seats_and_options(random):
    options = conformance.options(random)
    return [dicehall.engine.Seat.parse(seat) for seat in options.pop("seats")], options


def test_the_rulebook_has_every_clause_and_each_skill_is_named_in_its_own():
    book = rulebook(PARTS.folder, PRESENTER.words)
    assert book.clauses == {f"D{number}" for number in range(1, 48)}
    for id, skill in SKILLS.items():
        assert f'#{skill.clause}">{skill.clause}</a> <strong>{PRESENTER.words(f"skill-{id}")}<' in book.html


def test_every_picture_that_a_file_may_name_exists():
    sheets = {"monsters": art.MONSTERS, "portraits": art.FOLK, "scenery": art.PROPS}
    assert {f"{sheet}.svg#{id}" for sheet, ids in sheets.items() for id in ids} <= SPRITES


def test_an_authors_and_a_players_words_stay_text():
    tag = '<i x="{ $y }">'
    room = {"name": tag, "text": tag, "monsters": [monster(name=tag)], "parley": offer({"key": tag}), **HOARD}
    state = new_game([{"build": "brute:endurance=3", "name": tag}], dungeon(**{tag: room}))
    events = state.play(0, state.moves(0)[0], dicehall.Dice(seed=1))
    lines = [PRESENTER.render("line.html", beat=PRESENTER.beat(state.view(0), event)) for event in events]
    shown = "".join([page(state), *lines, PRESENTER.setup_form(state.view(0))])
    assert "<i x" not in shown
    assert html.unescape(shown).count(tag) > 10


def test_heroes_who_share_a_name_each_have_their_answer():
    state = new_game([{"build": "sage:healer=3", "name": "Twin"}] * 2, dungeon(hall={"finds": ["boon"]}))
    state.play(0, state.moves(0)[0], dicehall.Dice(seed=1))
    assert re.findall(r'data-move="(bless:\d)"', page(state)) == ["bless:0", "bless:1"]


def test_survivors_are_offered_for_the_next_dungeon_with_their_skills_and_finds():
    content = dungeon(hall={"finds": ["boon", "potion", {"key": "iron"}, {"charm": "combat"}], **HOARD})
    state, dice = new_game(["brute:endurance=3"], content), dicehall.Dice(seed=1)
    while state.outcome is None:
        state.play(0, state.moves(0)[0], dice)
    fields = {"hero0-player": ["you"], "dungeon": ["thornwood"]}
    for name, value in re.findall(
        r'type="hidden" name="([^"]+)" value="([^"]+)"', PRESENTER.setup_form(state.view(0))
    ):
        fields.setdefault(name, []).append(value)
    seats, options, _ = PRESENTER.read_setup(fields)
    (hero,) = PARTS.game.new(dice, seats=seats, **options).heroes
    assert (hero.skills, hero.lives) == ({"endurance": 3, "fencing": 1}, 6)
    assert [thing.kind for thing in hero.things] == ["potion", "charm"]


def test_the_builder_wants_a_hero_for_the_person():
    with pytest.raises(Refused, match="play a hero"):
        PRESENTER.read_setup({"hero0-player": ["bot"], "hero0-class": ["sage"]})
