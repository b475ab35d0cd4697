"""Doing what a campaign says happens."""

from collections.abc import Sequence

from dicehall.engine import Dice
from dicehall.games.saga.rules import events
from dicehall.games.saga.rules.character.coins import funds, pay_together, share_out
from dicehall.games.saga.rules.character.gear import hand_over, receive
from dicehall.games.saga.rules.combat.wounds import break_something, curse, friends, heal, hurt, poison
from dicehall.games.saga.rules.model.campaign import Effect
from dicehall.games.saga.rules.model.hero import Hero
from dicehall.games.saga.rules.model.party import Party
from dicehall.games.saga.rules.model.things import new_thing
from dicehall.games.saga.rules.state import Saga
from dicehall.games.saga.rules.story.handouts import hand_to_party
from dicehall.games.saga.rules.story.here import here
from dicehall.games.saga.rules.story.journal import offer_quest, take_quest
from dicehall.games.saga.rules.story.marks import credit
from dicehall.games.saga.rules.town.lessons import can_learn_spell, learn_spell
from dicehall.games.saga.rules.travel.sight import note_changes, reveal
from dicehall.games.saga.rules.travel.teleports import teleport

HARMS = ("hurt", "poison", "curse", "break")


def apply(saga: Saga, party: Party, hero: Hero, effects: Sequence[Effect], dice: Dice) -> None:
    """`hero` is who acted. If they die of it, the rest falls to the leader."""
    party.news += any(effect.kind not in (*HARMS, "teleport") for effect in effects)
    # A fight waits where the party ends up.
    for effect in sorted(effects, key=lambda effect: effect.kind == "fight"):
        if effect.kind in HARMS:
            if hero.id in saga.heroes:
                _harm(saga, party, hero, effect, dice)
        elif effect.kind in ("give", "take", "earn", "pay", "teach", "heal"):
            if saga.members(party):
                _provide(saga, party, saga.heroes.get(hero.id) or saga.holder(party, "leader"), effect)
        else:
            _move_story(saga, party, effect)


def _harm(saga: Saga, party: Party, hero: Hero, effect: Effect, dice: Dice) -> None:
    match effect.kind:
        case "hurt":
            hurt(saga, party, hero, effect.amount, "hazard")
        case "poison":
            poison(saga, party, hero)
        case "curse":
            curse(saga, party, hero, dice)
        case "break":
            break_something(saga, party, hero, dice)


def _provide(saga: Saga, party: Party, hero: Hero, effect: Effect) -> None:
    what, amount, items = effect.what, effect.amount, saga.almanac.items
    match effect.kind:
        case "give":
            receive(saga, party, hero, new_thing(what, items), amount * items[what].bundle)
        case "take":
            hand_over(saga, party, what, amount)
        case "earn":
            share_out(saga, party, amount)
            saga.report(party, events.Earned(amount))
        case "pay" if paid := min(amount, funds(saga, party)):
            pay_together(saga, party, paid)
            saga.report(party, events.Paid(paid))
        case "teach":
            for pupil in saga.members(party):
                if can_learn_spell(pupil, what, saga.almanac):
                    learn_spell(saga, party, pupil, what)
        case "heal":
            for who in friends(saga, party):
                heal(saga, party, who, amount)


def _move_story(saga: Saga, party: Party, effect: Effect) -> None:
    match effect.kind:
        case "set":
            saga.flags = {**saga.flags, effect.what: True}
            note_changes(saga, party, effect.what)
            credit(saga, party, "flag", effect.what)
        case "learn":
            party.learned = tuple(dict.fromkeys((*party.learned, effect.what)))
            credit(saga, party, "flag", effect.what)
        case "offer":
            offer_quest(saga, party, effect.what)
        case "force":
            take_quest(saga, party, effect.what, forced=True)
        case "reveal":
            reveal(saga, party, effect.what)
        case "teleport":
            teleport(saga, party, effect.what)
        case "show":
            hand_to_party(saga, party, effect.what)
        case "fight":
            saga.lurking = {**saga.lurking, here(saga, party).spot: effect.what}
