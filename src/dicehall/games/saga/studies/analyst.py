"""Wayfarers in the lab."""

from collections.abc import Callable

from dicehall.engine import Move
from dicehall.games.saga.formats.built_in import CAMPAIGNS, almanac, campaign
from dicehall.games.saga.rules.model.almanac import Almanac
from dicehall.games.saga.rules.model.campaign import Campaign
from dicehall.games.saga.rules.model.hero import PARTY_LIMIT
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.studies.campaigns import Campaigns, build_name
from dicehall.games.saga.studies.encounters import Encounters
from dicehall.games.saga.studies.forecast import forecast
from dicehall.i18n.messages import Words
from dicehall.lab.study import Analyst, Choices


class SagaAnalyst(Analyst):
    studies = (Campaigns, Encounters)
    party_limit = PARTY_LIMIT

    def contents(self, words: Words) -> Choices:
        return [(id, words.text(campaign(id).title)) for id in CAMPAIGNS]

    def builds(self, words: Words, content: object = None) -> Choices:
        own = content.almanac if isinstance(content, Campaign) else content
        book = own if isinstance(own, Almanac) else almanac()
        return [
            (f"{race}:{profession}", build_name(words, book, race, profession))
            for race in book.races
            for profession in book.professions
        ]

    def forecast(
        self, words: Words, state: Saga, command: Move, out_of_time: Callable[[], bool]
    ) -> tuple[str, list[str]]:
        return forecast(words, state, command, out_of_time)
