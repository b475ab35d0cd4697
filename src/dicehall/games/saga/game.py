"""Setting up a campaign: the land, the party, and who plays whom."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from dicehall.engine import Command, Dice, Game, Question, Refused, Seat
from dicehall.files.forms import fill_options, fold, pick
from dicehall.games.saga import rules
from dicehall.games.saga.formats.built_in import CAMPAIGNS, almanac, campaign
from dicehall.games.saga.formats.local_names import with_names_in
from dicehall.games.saga.formats.notation import read_check, read_effect
from dicehall.games.saga.generator.world import generate
from dicehall.games.saga.options import READY, ROLLED, GenerateForm, HeroForm, Options
from dicehall.games.saga.rules.character.creation import christened, enrol, next_ready, ready_made
from dicehall.games.saga.rules.character.onward import Travellers, begin_with
from dicehall.games.saga.rules.character.training import seasoned
from dicehall.games.saga.rules.model.almanac import Almanac
from dicehall.games.saga.rules.model.campaign import Campaign
from dicehall.games.saga.rules.model.fight import WRITTEN_FOR
from dicehall.games.saga.rules.model.hero import PARTY_LIMIT
from dicehall.games.saga.rules.model.levels import THRESHOLDS
from dicehall.games.saga.rules.model.vacancy import Vacancy
from dicehall.games.saga.rules.play import Gather, Play, WhereToStart
from dicehall.games.saga.rules.playable import PlayableSaga
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.takebacks import harmless

_WORLD_SEED = Question("world", sides=10**9, hidden=True)


class Wayfarers(Game):
    package = rules.__name__
    state_type = PlayableSaga
    content_type = Campaign
    cooperative = True
    default_seats = 1
    roles = ("player", "gm", "spare")
    move_cap = 20_000
    harmless = staticmethod(harmless)

    def set_up(self, seats: Sequence[Seat], options: Mapping[str, Any], dice: Dice) -> PlayableSaga:
        """`travellers` is an option that only a table which goes on from another can have."""
        come = given if isinstance(given := options.get("travellers"), Travellers) else None
        chosen = fill_options(
            Options, {key: value for key, value in options.items() if not come or value is not come}
        )
        players = [number for number, seat in enumerate(seats) if seat.role == "player"]
        spare = [number for number, seat in enumerate(seats) if seat.role == "spare"]
        if not players or len(players) + len(spare) > PARTY_LIMIT:
            raise Refused("seat-count", least=1, most=PARTY_LIMIT)
        saga = PlayableSaga(
            content=with_names_in(_land(chosen, come.level if come else 0, dice), chosen.language),
            seats=len(seats),
            agenda=[Play(), Gather(), WhereToStart()],
            gm=next((number for number, seat in enumerate(seats) if seat.role == "gm"), None),
            bots=tuple(number for number, seat in enumerate(seats) if seat.bot),
            day_limit=None if chosen.endless else chosen.days,
            draw_it_yourself=chosen.draw_it_yourself,
            share_kills=chosen.share_kills,
            absences=dict.fromkeys(spare, "unused"),
        )
        if come is not None:
            begin_with(saga, come)
            return saga
        party = chosen.party or _usual_party([seats[number] for number in players])
        owners = [
            players[n % len(players)] if form.seat is None else form.seat for n, form in enumerate(party)
        ]
        if set(owners) != set(players):
            raise Refused("seats-and-characters", seats=len(players))
        for form, seat in zip(party, owners, strict=True):
            _seat(saga, form, seat)
        return saga

    def with_spares(self, written: Sequence[str]) -> Sequence[str]:
        return [*written, *["spare"] * (PARTY_LIMIT + 1 - len(written))] if "gm" in written else written

    def read_command(self, data: Mapping[str, Any]) -> Command:
        """A GM types traps and effects as a campaign's file does."""
        typed = {name: value for name, value in data.items() if isinstance(value, str)}
        read: dict[str, object] = {
            name: read_check(typed[name]) for name in ("trap", "rescue") if name in typed
        }
        if "effects" in typed:
            read["effects"] = [
                read_effect(effect) for effect in typed["effects"].split(",") if effect.strip()
            ]
        return super().read_command({**data, **msgspec.to_builtins(read)})


def _usual_party(seats: Sequence[Seat]) -> list[HeroForm]:
    if len(seats) == 1:
        return [HeroForm()] * WRITTEN_FOR
    return [HeroForm(build=READY if seat.bot else ROLLED) for seat in seats]


def _seat(saga: Saga, form: HeroForm, seat: int) -> None:
    experience = THRESHOLDS[saga.content.level]
    if fold(form.build) == ROLLED:
        saga.vacancies += (Vacancy(seat, experience, newcomer=experience > 0),)
        return
    race, profession = next_ready(saga, seat) if fold(form.build) == READY else _build(saga, form.build)
    hero = christened(saga, ready_made(len(saga.names), seat, race, profession, saga.almanac))
    hero.name = form.name or hero.name
    saga.heroes[hero.id] = enrol(saga, seasoned(hero, experience, saga.almanac))


def _build(saga: Saga, written: str) -> tuple[str, str | None]:
    race, _, profession = written.partition(":")
    race = pick(race, saga.almanac.races, "unknown-race")
    return race, pick(
        profession, saga.almanac.professions, "unknown-profession"
    ) if profession.strip() else None


def _land(chosen: Options, level: int, dice: Dice) -> Campaign:
    """An almanac has no land of its own, so one is generated for it."""
    own = isinstance(chosen.content, Almanac)
    if chosen.generate is None and not own:
        return chosen.content or campaign(CAMPAIGNS[0])
    wish, entries = (
        chosen.generate or GenerateForm(),
        chosen.content if own else almanac(),
    )
    seed = dice.roll(_WORLD_SEED) if wish.seed is None else wish.seed
    return generate(wish.size, seed, entries, level if wish.level is None else wish.level)
