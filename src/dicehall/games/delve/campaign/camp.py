"""The map and the roster, from which the party sets out again."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

import msgspec
from markupsafe import Markup
from msgspec.structs import replace

from dicehall.display.campaign import Campaign, Chapter
from dicehall.engine import Refused
from dicehall.games.delve.builds import Build, write_build
from dicehall.games.delve.campaign.progress import Grave, Member, Progress, progress_after
from dicehall.games.delve.formats.built_in import BUILT_IN, built_in
from dicehall.games.delve.options import NAMES, READY_PARTY, REINFORCEMENTS
from dicehall.games.delve.rules.model.hero import BIG_PARTY_LIMIT, NAME_LIMIT, PARTY_LIMIT
from dicehall.games.delve.rules.model.skills import LOOKS, SKILLS

OFF_THE_MAP = "generate"


class Volunteer(NamedTuple):
    name: str
    look: str
    build: Build
    seat: int | None


class DelveCampaign(Campaign):
    @cached_property
    def now(self) -> Progress:
        return progress_after(self.view, self.progress)

    @property
    def limit(self) -> int:
        return BIG_PARTY_LIMIT if self.options.get("big_party") else PARTY_LIMIT

    def form(self, players: Mapping[int, str], fields: Mapping[str, list[str]]) -> Markup:
        words = self.presenter.words
        return self.presenter.render(
            "campaign.html",
            now=self.now,
            dungeons={id: built_in(id) for id in BUILT_IN},
            off_the_map=OFF_THE_MAP,
            mourned=words.listed(words.text(grave.name) for grave in self.now.graves),
            volunteers=self._volunteers(),
            players=players,
            sent=fields,
            skills=SKILLS,
            limit=self.limit,
            name_limit=NAME_LIMIT,
        )

    def read(self, players: Mapping[int, str], fields: Mapping[str, list[str]]) -> Chapter:
        def one(name: str) -> str:
            return "".join(fields.get(name, [])[:1]).strip()

        seats, party, away, home = {str(seat): seat for seat in players}, [], [], []
        for number, member in enumerate(self.now.roster):
            if member.straggling or (seat := seats.get(one(f"member{number}"))) is None:
                home.append(member)
            else:
                party.append(_veteran(member, seat))
                away.append(member.delves)
        for number, volunteer in enumerate(self._volunteers()):
            if (seat := seats.get(one(id := f"volunteer{number}"))) is not None:
                build = f"{volunteer.build.hero_class}:" + ",".join(fields.get(f"{id}-pick", []))
                name = one(f"{id}-name") or volunteer.name
                party.append({"build": build, "name": name, "look": volunteer.look, "seat": seat})
        if idle := [name for seat, name in players.items() if all(hero["seat"] != seat for hero in party)]:
            raise Refused("campaign-idle", names=self.presenter.words.listed(idle))
        if len(party) > self.limit:
            raise Refused("campaign-crowded", limit=self.limit)
        rules = {name: True for name in ("once_a_room", "big_party") if self.options.get(name)}
        progress = replace(self.now, roster=tuple(home), away=tuple(away))
        options = {"party": party, **rules, **self._where(one("dungeon"))}
        return Chapter(options, msgspec.json.decode(msgspec.json.encode(progress)))

    def _where(self, chosen: str) -> dict[str, Any]:
        if chosen == OFF_THE_MAP:
            return {"generate": {"size": 12, "danger": "deadly" if self.now.complete else "fair"}}
        if chosen not in self.now.open:
            raise Refused("campaign-no-road")
        return {"content": chosen}

    def _volunteers(self) -> list[Volunteer]:
        """New faces. One stands ready for each place in the party that the last delve has emptied."""
        known: list[Member | Grave] = [*self.now.roster, *self.now.graves]
        looks, names = [each.look for each in known], [each.name for each in known]
        back = {(member.name, member.look) for member in self.now.roster if not member.straggling}
        gaps = [hero for hero in self.view.party() if (hero.name, hero.look) not in back]
        builds = [Build.parse(ready["build"]) for ready in (*READY_PARTY, *REINFORCEMENTS)[: self.limit]]
        seats: dict[int, int] = {}
        for hero in gaps:
            if free := [number for number in range(len(builds)) if number not in seats]:
                alike = (number for number in free if builds[number].hero_class == hero.hero_class)
                seats[next(alike, free[0])] = hero.seat
        volunteers = []
        for number, build in enumerate(builds):
            looks.append(look := min(LOOKS[build.hero_class], key=looks.count))
            names.append(name := min((NAMES[look], *NAMES.values()), key=names.count))
            volunteers.append(Volunteer(name, look, build, seats.get(number)))
        return volunteers


def _veteran(member: Member, seat: int) -> dict[str, Any]:
    return {
        "build": write_build(member.hero_class, member.skills),
        "name": member.name,
        "look": member.look,
        "seat": seat,
        "veteran": True,
        "things": [{"charm": thing.name} if thing.name else thing.kind for thing in member.things],
    }
