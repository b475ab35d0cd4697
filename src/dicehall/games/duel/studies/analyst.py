"""The duel in the lab."""

from dicehall.games.duel.formats.built_in import BUILT_IN, built_in
from dicehall.games.duel.rules.model.house import HouseRules
from dicehall.games.duel.studies.duels import Duels
from dicehall.games.duel.table.setup import NUMBERS, SWITCHES
from dicehall.i18n.messages import Words
from dicehall.lab.study import Analyst, Choices, Setting


class DuelAnalyst(Analyst):
    studies = (Duels,)

    def contents(self, words: Words) -> Choices:
        return [(id, words.text(built_in(id).title)) for id in BUILT_IN]

    def house_rules(self, words: Words) -> list[Setting]:
        usual = HouseRules()
        rules = [
            Setting(name, words(f"house-{name}"), about=words(f"house-{name}.about")) for name in SWITCHES
        ]
        for name in NUMBERS:
            rule = Setting(name, words(f"house-{name}"), "number", str(getattr(usual, name)))
            rules.append(
                rule._replace(kind="text", about=words("lab-never")) if name == "beast_wakes" else rule
            )
        return rules
