"""W12: following a quest's leads to its end."""

from dicehall.engine import Dice
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.coins import even_shares
from dicehall.games.saga.rules.character.experience import gain
from dicehall.games.saga.rules.model.almanac import Text
from dicehall.games.saga.rules.model.campaign import Effect, Lead
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party, Reward
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.conditions import variant_number
from dicehall.games.saga.rules.story.effects import apply
from dicehall.games.saga.rules.story.goals import goals_of, is_done
from dicehall.games.saga.rules.story.journal import note_lead
from dicehall.games.saga.rules.story.marks import credit, doers_of


def follow_leads(saga: Saga, party: Party, dice: Dice) -> bool:
    """Returns whether a quest moved on."""
    for id, followed in party.quests.items():
        leads = saga.content.quests[id].leads
        if followed == len(leads):
            continue
        met = [n + 1 for n in range(followed, len(leads)) if is_done(saga, party, leads[n], n == followed)]
        if id not in saga.endings and followed + 1 in met and _is_a_visit(leads[followed]):
            credit(saga, party, "step", id)
        if id in saga.endings or len(leads) in met:
            finish_quest(saga, party, id, dice)
            return True
        if met:
            note_lead(saga, party, id, met[-1])
            return True
    return False


def _is_a_visit(lead: Lead) -> bool:
    """Nothing else records who made it."""
    return any(kind in ("site", "room", "person") for kind, _ in goals_of(lead))


def ending_of(saga: Saga, id: str) -> Text:
    quest, number = saga.content.quests[id], saga.endings[id]
    return quest.ending if number < 0 else quest.variants[number].text


def finish_quest(saga: Saga, party: Party, id: str, dice: Dice) -> None:
    """It pays once: the party that finishes it, and whoever else did one of its steps (W28)."""
    quest = saga.content.quests[id]
    if id in saga.endings:
        _close(saga, party, id)
        party.missed += (id,)
        saga.report(party, events.QuestMissed(quest.title))
        return
    saga.endings = {**saga.endings, id: variant_number(saga, party, quest.variants)}
    _tell_ending(saga, party, id)
    heroes = tuple(hero.id for hero in saga.members(party))
    party.rewards += (Reward(id, heroes, quest.experience * len(heroes)),)
    distant = [hero for hero in _doers(saga, id) if hero.id not in heroes]
    rewards, coins = quest.rewards, sum(each.amount for each in quest.rewards if each.kind == "earn")
    shares = even_shares(coins, len(heroes) + len(distant))[len(heroes) :]
    if any(shares):
        own = Effect("earn", amount=coins - sum(shares))
        rewards = (own, *(each for each in rewards if each.kind != "earn"))
    apply(saga, party, saga.holder(party, "leader"), rewards, dice)
    purses = {hero.id: share for hero, share in zip(distant, shares, strict=True)}
    for other in saga.parties.values():
        if takers := [hero for hero in saga.members(other) if hero.id in purses]:
            _tell_ending(saga, other, id)
            for hero in takers:
                hero.coins += purses[hero.id]
                gain(saga, other, hero, quest.experience, "quest")
            if earned := sum(purses[hero.id] for hero in takers):
                saga.report(other, events.Earned(earned))


def _close(saga: Saga, party: Party, id: str) -> None:
    party.quests, party.news = {**party.quests, id: len(saga.content.quests[id].leads)}, party.news + 1
    party.offers = tuple(other for other in party.offers if other != id)


def _tell_ending(saga: Saga, party: Party, id: str) -> None:
    _close(saga, party, id)
    title = saga.content.quests[id].title
    saga.report(party, events.QuestDone(title, ending_of(saga, id), id == saga.content.main_quest))


def _doers(saga: Saga, quest: str) -> list[Hero]:
    """Those in play who met a lead's goal or condition, or beat the foes where it points."""
    ids = set(doers_of(saga, "step", quest))
    for lead in saga.content.quests[quest].leads:
        ids.update(doers_of(saga, "has", lead.item or ""))
        ids.update(doers_of(saga, "victory", lead.site or ""))
        ids.update(
            id for need in lead.until if not need.negated for id in doers_of(saga, need.kind, need.what)
        )
    return [hero for hero in saga.heroes.values() if hero.id in ids]
