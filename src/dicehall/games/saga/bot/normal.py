"""A sensible wayfarer. It leads a party of bots, and keeps to its own business when a person leads."""

from collections.abc import Sequence

from dicehall.bots import Bot
from dicehall.engine import Move
from dicehall.games.saga.bot.care import tend
from dicehall.games.saga.bot.combat.manners import without_poaching
from dicehall.games.saga.bot.combat.tactics import fight_move
from dicehall.games.saga.bot.equipment import pick_up, tidy, wear
from dicehall.games.saga.bot.growth import build_for
from dicehall.games.saga.bot.leading import face, lead_on
from dicehall.games.saga.bot.prying import ask, search, unlock
from dicehall.games.saga.bot.shopping import shop
from dicehall.games.saga.bot.situation import Situation
from dicehall.games.saga.rules.character.experience import AcceptSplit, Raise, ShareEvenly
from dicehall.games.saga.rules.character.training import Build
from dicehall.games.saga.rules.gm.answers import Answer
from dicehall.games.saga.rules.model.calendar import WEARY
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Reward
from dicehall.games.saga.rules.story.journal import AcceptQuest
from dicehall.games.saga.rules.travel.joining import JoinParty
from dicehall.games.saga.rules.view import Making, SagaView, SeenFight


class NormalBot(Bot[SagaView]):
    def choose(self, view: SagaView, moves: Sequence[Move]) -> Move:
        if view.making is not None:
            return self.make(view, view.making, moves)
        if view.party is None or view.behind is not None or isinstance(moves[0], Answer):
            return moves[0]  # For a GM, the automatic ruling. A surrender is accepted.
        now, party = Situation(view, view.party, moves, self.random, waited_for=True), view.party
        if party.fight is not None:
            if (fair := without_poaching(now, party.fight, moves)) is not moves:
                now = Situation(view, party, fair, self.random, waited_for=True)
            return self.fight(now, party.fight)
        if party.reward is not None:
            return _divide(now, party.reward)
        for other in party.neighbours:  # In a person's place, it goes with whoever asks.
            if other.asking and (join := now.offered(JoinParty(now.leader, other.party))):
                return join
        if party.standoff is not None:
            return self._raise(now) or ask(now) or face(now, party.standoff)
        return self._raise(now) or now.first(AcceptQuest) or _chore(now) or lead_on(now)

    def volunteer(self, view: SagaView, moves: Sequence[Move]) -> Move | None:
        if (party := view.party) is None or party.fight is not None or party.reward is not None:
            return None
        now = Situation(view, party, moves, self.random, waited_for=False)
        if party.standoff is not None:
            return self._raise(now) or (None if now.follows_person else ask(now))
        return self._raise(now) or _chore(now)

    def make(self, view: SagaView, making: Making, moves: Sequence[Move]) -> Move:
        return moves[0]  # The ready character.

    def fight(self, now: Situation, fight: SeenFight) -> Move:
        return fight_move(now, fight)

    def build(self, now: Situation, hero: Hero) -> Build:
        return build_for(now, hero)

    def _raise(self, now: Situation) -> Move | None:
        if (any_raise := now.first(Raise)) is None:
            return None
        hero = now.heroes[any_raise.hero]
        build = self.build(now, hero)
        wishes = (*build[len(hero.raised) :], *build)
        return next(filter(None, (now.offered(Raise(hero.id, each)) for each in wishes)), any_raise)


def _chore(now: Situation) -> Move | None:
    """Each one leaves less to do, so they come to an end."""
    if move := tend(now) or pick_up(now) or wear(now):
        return move
    if now.awake >= WEARY:
        return None
    if now.follows_person:
        return shop(now)
    return ask(now) or tidy(now) or unlock(now) or search(now) or shop(now)


def _divide(now: Situation, reward: Reward) -> Move:
    """Any split will do that gives its own at least half an even share."""
    own = [
        share
        for id, share in zip(reward.heroes, reward.proposal, strict=False)
        if now.heroes.get(id) in now.own
    ]
    fair = 2 * sum(own) * len(reward.heroes) >= reward.experience * len(own)
    return (now.first(AcceptSplit) if fair else None) or now.all(ShareEvenly)[0]
