"""Answers that are asked for after every move, and seldom change."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from dicehall.games.saga.rules.model.campaign import Campaign

T = TypeVar("T")


def latest(campaign: Campaign, slot: Hashable, work: Callable[..., T], *arguments: object) -> T:
    """`work(campaign, *arguments)`, done again only if the arguments differ from the last in this slot.

    `work` reads nothing else, so parties and tables may share a slot: an answer goes only to a caller who
    had all that it was made from. Neither the arguments nor the answer may be changed in place.
    """
    kept = campaign.memo.get((work, slot))
    answer: T = kept[1] if kept is not None and kept[0] == arguments else work(campaign, *arguments)
    campaign.memo[work, slot] = arguments, answer
    return answer
