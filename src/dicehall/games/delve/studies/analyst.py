"""Three Lives in the lab."""

from collections.abc import Mapping
from typing import Any

from dicehall.files.forms import fill_options
from dicehall.games.delve.formats.built_in import BUILT_IN, built_in
from dicehall.games.delve.options import Options
from dicehall.games.delve.rules.model.hero import PARTY_LIMIT
from dicehall.games.delve.studies.builds import build_name, every_build
from dicehall.games.delve.studies.delves import Delves
from dicehall.games.delve.studies.tiers import Tiers
from dicehall.i18n.messages import Words
from dicehall.lab.study import Analyst, Choices, Setting


class DelveAnalyst(Analyst):
    studies = (Delves, Tiers)
    party_limit = PARTY_LIMIT

    def contents(self, words: Words) -> Choices:
        return [(id, words.text(built_in(id).title)) for id in BUILT_IN]

    def builds(self, words: Words, content: object = None) -> Choices:
        return [(id, build_name(words, build)) for id, build in every_build().items()]

    def house_rules(self, words: Words) -> list[Setting]:
        return [Setting("once_a_room", words("once-a-room"), about=words("once-a-room.text"))]

    def rules_in_force(self, options: Mapping[str, Any]) -> dict[str, str]:
        return {"once_a_room": "yes" if fill_options(Options, options).once_a_room else "no"}
