"""A table's characters are named in one language, whoever reads them."""

from pathlib import Path

from msgspec.structs import replace

from dicehall.games.saga.rules.model.campaign import Campaign
from dicehall.i18n.phrasebook import phrasebook

_GAME = Path(__file__).parents[1]


def with_names_in(campaign: Campaign, language: str) -> Campaign:
    phrases, almanac = phrasebook(_GAME, language), campaign.almanac
    races = {
        id: replace(race, names=tuple(phrases.get(name, name) for name in race.names))
        for id, race in almanac.races.items()
    }
    return campaign if races == almanac.races else replace(campaign, almanac=replace(almanac, races=races))
