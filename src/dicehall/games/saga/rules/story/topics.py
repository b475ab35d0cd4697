"""W12: what a topic does happens once in the world, but each party can be told and offered it."""

from dicehall.engine import Dice
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.model.campaign import Effect, Need, Topic
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.conditions import holds
from dicehall.games.saga.rules.story.effects import HARMS, apply
from dicehall.games.saga.rules.story.handouts import lacks_handout
from dicehall.games.saga.rules.story.marks import mark, marked
from dicehall.games.saga.rules.travel.teleports import destination

_FARE = ("teleport", "pay", "take", *HARMS)
"""What a teleport does every time. What it gives, it gives once."""


def _is_news(saga: Saga, party: Party, effect: Effect) -> bool:
    what = effect.what
    match effect.kind:
        case "learn":
            return what not in party.learned
        case "reveal":
            return what not in party.sites and what not in party.visited
        case "show":
            return lacks_handout(saga, party, what)
        case "offer":
            return what not in party.offers and what not in party.quests and what not in saga.endings
        case "force":
            return what not in party.quests and what not in saga.endings
        case "teleport":
            return True
    return False


def _held_by_others(saga: Saga, party: Party, effect: Effect) -> bool:
    """A table keeps its campaign, which may ask for a flag where it should ask for the token."""
    return (
        effect.kind == "take"
        and effect.what not in party.tokens
        and any(effect.what in other.tokens for other in saga.parties.values())
    )


def is_open(saga: Saga, party: Party, topic: Topic, needs: tuple[Need, ...], *, asked: bool = False) -> bool:
    """A teleport that is `asked` for works every time. One that happens unasked takes each party once."""
    effects = topic.effects
    if not marked(saga, "topic", topic.id) or (asked and destination(topic)):
        return holds(saga, party, needs) and not any(_held_by_others(saga, party, each) for each in effects)
    if topic.id in party.asked or any(each.kind in ("take", "pay") for each in effects):
        return False
    # The flag that it set for the first to ask does not shut out the second.
    own = [Need("flag", each.what, negated=True) for each in effects if each.kind == "set"]
    return any(_is_news(saga, party, each) for each in effects) and holds(
        saga, party, (need for need in needs if need not in own)
    )


def play_out(saga: Saga, party: Party, hero: Hero, topic: Topic, dice: Dice) -> None:
    effects, first = topic.effects, topic.id not in party.asked
    party.asked = {**party.asked, topic.id: True}
    if marked(saga, "topic", topic.id):
        if first and any(each.kind in ("give", "earn", "teach", "heal") for each in effects):
            saga.report(party, events.Forestalled())
        fare = _FARE if destination(topic) else ()
        effects = tuple(each for each in effects if each.kind in fare or _is_news(saga, party, each))
    else:
        mark(saga, party, "topic", topic.id)
    apply(saga, party, hero, effects, dice)
