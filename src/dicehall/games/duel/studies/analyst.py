"""The duel in the lab."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict

from dicehall.games.duel.formats.built_in import BUILT_IN, built_in
from dicehall.games.duel.options import house_rules
from dicehall.games.duel.studies.duels import Duels
from dicehall.games.duel.table.setup import NUMBERS, SWITCHES
from dicehall.i18n.messages import Words
from dicehall.lab.study import Analyst, Choices, Setting


class DuelAnalyst(Analyst):
    studies = (Duels,)

    def contents(self, words: Words) -> Choices:
        return [(id, words.text(built_in(id).title)) for id in BUILT_IN]

    def house_rules(self, words: Words) -> list[Setting]:
        return [
            *(Setting(name, words(f"house-{name}"), about=words(f"house-{name}.about")) for name in SWITCHES),
            *(Setting(name, words(f"house-{name}"), "number") for name in NUMBERS if name != "beast_wakes"),
            Setting("beast_wakes", words("house-beast_wakes"), "text", about=words("lab-never")),
        ]

    def rules_in_force(self, options: Mapping[str, Any]) -> dict[str, str]:
        return {
            name: ("yes" if value else "no") if name in SWITCHES else "never" if value is None else str(value)
            for name, value in asdict(house_rules(options)).items()
        }
