"""Sharing out a quest's experience."""

from typing import NamedTuple

from dicehall.games.saga.rules.character.coins import even_shares
from dicehall.games.saga.rules.character.experience import AcceptSplit, ShareEvenly
from dicehall.games.saga.rules.view import SeenQuest
from dicehall.games.saga.table.panels.page import Page, move_id


class Sharing(NamedTuple):
    quest: SeenQuest
    total: int
    proposal: tuple[int, ...]
    shares: list[tuple[str, int]]
    several: bool
    proposer: int | None
    editable: bool
    accept: str | None
    even: str | None


def reward(page: Page) -> Sharing | None:
    if (due := page.party.reward) is None:
        return None
    quest, several = next(each for each in page.party.quests if each.id == due.quest), len(due.heroes) > 1
    shares = due.proposal or even_shares(due.experience, len(due.heroes))
    return Sharing(
        quest,
        due.experience,
        due.proposal,
        shares=list(zip(map(page.names.hero, due.heroes), shares, strict=False)),
        several=several,
        proposer=page.own[0].id if page.own else None,
        editable=bool(page.own) and several and not due.proposal,
        accept=move_id(page.choices.one(AcceptSplit)),
        even=move_id(page.choices.one(ShareEvenly)),
    )
