"""W12: following a quest's leads to its end."""

from dicehall.engine import Dice
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.model.almanac import Text
from dicehall.games.saga.rules.model.party import Party, Reward
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.conditions import holds, variant_number
from dicehall.games.saga.rules.story.effects import apply
from dicehall.games.saga.rules.story.journal import note_lead


def follow_leads(saga: Saga, party: Party, dice: Dice) -> bool:
    """Returns whether a quest moved on."""
    for id, followed in party.quests.items():
        leads = saga.content.quests[id].leads
        if followed == len(leads):
            continue
        met = [n + 1 for n in range(followed, len(leads)) if holds(saga, party, leads[n].until)]
        if id in saga.endings or len(leads) in met:
            finish_quest(saga, party, id, dice)
            return True
        if met:
            note_lead(saga, party, id, met[-1])
            return True
    return False


def ending_of(saga: Saga, id: str) -> Text:
    quest, number = saga.content.quests[id], saga.endings[id]
    return quest.ending if number < 0 else quest.variants[number].text


def finish_quest(saga: Saga, party: Party, id: str, dice: Dice) -> None:
    """Only the first party to finish it is paid."""
    quest, first = saga.content.quests[id], id not in saga.endings
    party.quests, party.news = {**party.quests, id: len(quest.leads)}, party.news + 1
    if first:
        saga.endings = {**saga.endings, id: variant_number(saga, party, quest.variants)}
    saga.report(party, events.QuestDone(quest.title, ending_of(saga, id), id == saga.content.main_quest))
    if first:
        heroes = tuple(hero.id for hero in saga.members(party))
        party.rewards += (Reward(id, heroes, quest.experience * len(heroes)),)
        apply(saga, party, saga.holder(party, "leader"), quest.rewards, dice)
