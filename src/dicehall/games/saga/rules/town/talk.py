"""W11: asking people things, and trying things at a site, in a room or before a fight."""

from collections.abc import Iterable

from dicehall.engine import Dice, Move
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.coins import funds
from dicehall.games.saga.rules.combat.encounters import is_engaged
from dicehall.games.saga.rules.deed import Deed
from dicehall.games.saga.rules.model.calendar import day_of
from dicehall.games.saga.rules.model.campaign import Topic
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.effects import apply
from dicehall.games.saga.rules.story.here import handle, here, index, people_here
from dicehall.games.saga.rules.story.topics import is_open, play_out
from dicehall.games.saga.rules.travel.clock import pass_time
from dicehall.games.saga.rules.travel.teleports import destination
from dicehall.games.saga.rules.travel.traps import try_trap

_REMEMBERED = 6


def price_of_topic(topic: Topic) -> int:
    return max((need.amount for need in topic.when if need.kind == "coins" and not need.negated), default=0)


def shown(saga: Saga, party: Party, topics: Iterable[Topic]) -> list[Topic]:
    return [
        topic
        for topic in topics
        if is_open(
            saga,
            party,
            topic,
            tuple(need for need in topic.when if need.kind != "coins" or need.negated),
            asked=True,
        )
    ]


def failed_today(party: Party, topic: Topic) -> bool:
    failed = party.failed.get(topic.id)
    return failed is not None and day_of(failed) == day_of(party.clock)


def topics_of_spot(saga: Saga, party: Party) -> list[Topic]:
    """Those that are nobody's."""
    if party.facing is not None:
        topics = saga.content.encounters[party.facing].topics
        return [] if is_engaged(saga, party) else shown(saga, party, topics)
    at = here(saga, party)
    return shown(saga, party, at.room.topics if at.room else at.site.topics if at.site else ())


def open_topics(saga: Saga, party: Party) -> list[Topic]:
    topics = topics_of_spot(saga, party)
    if party.facing is None:
        for person in people_here(saga, party).values():
            topics += shown(saga, party, person.topics)
    coins = funds(saga, party)
    return [topic for topic in topics if price_of_topic(topic) <= coins and not failed_today(party, topic)]


def talk_moves(topics: Iterable[Topic], hands: list[Hero], leads: bool) -> list[Move]:
    """Who asks matters only where there is a trap. Only the seat that leads takes the party anywhere."""
    return [
        Ask(hero.id, handle(topic))
        for topic in topics
        if leads or not destination(topic)
        for hero in (hands if topic.trap else hands[:1])
    ]


class Ask(Deed, frozen=True):
    topic: str

    def do(self, saga: Saga, party: Party, hero: Hero, dice: Dice) -> None:
        topic, person = index(saga.content).topics[self.topic]
        speaker = None if person is None else saga.content.people[person].name
        saga.report(party, events.Asked(hero.id, topic.label, speaker))
        passed = topic.trap is None or try_trap(saga, party, hero, topic.label, topic.trap, dice).passed
        if reply := topic.reply if passed else topic.failure:
            saga.report(party, events.Answered(reply, speaker))
        party.heard = (*(each for each in party.heard if each[0] != self.topic), (self.topic, passed))[
            -_REMEMBERED:
        ]
        if not passed:
            party.failed = {**party.failed, topic.id: party.clock}
            apply(saga, party, hero, topic.failure_effects, dice)
        elif topic.effects:
            play_out(saga, party, hero, topic, dice)
        else:
            party.asked = {**party.asked, topic.id: True}
        pass_time(saga, party, 1)
