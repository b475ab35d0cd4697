"""The almanac and the campaigns that come with the game."""

from functools import cache

from dicehall.files.document import read_document
from dicehall.files.forms import pick
from dicehall.games.saga.formats.almanac_form import EDITION
from dicehall.games.saga.formats.reader import CONTENT, common_almanac, read_campaign, sound
from dicehall.games.saga.rules.model.almanac import Almanac
from dicehall.games.saga.rules.model.campaign import Campaign

CAMPAIGNS = ("emberwake",)


def almanac() -> Almanac:
    return common_almanac(EDITION)


@cache
def campaign(id: str) -> Campaign:
    path = CONTENT / f"{pick(id, CAMPAIGNS, 'book-unknown-campaign')}.yaml"
    read: Campaign = sound(read_campaign(read_document(path.read_bytes())))
    return read
