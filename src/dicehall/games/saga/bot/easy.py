"""An apprentice. It travels and grows as `normal` does, but hits whoever comes to hand, and heals late."""

from dicehall.engine import Move
from dicehall.games.saga.bot.care import FAINT
from dicehall.games.saga.bot.combat.odds import Odds
from dicehall.games.saga.bot.combat.tactics import all_is_lost, way_out
from dicehall.games.saga.bot.normal import NormalBot
from dicehall.games.saga.bot.situation import Situation, health
from dicehall.games.saga.rules.combat.fighting import Attack, Hold
from dicehall.games.saga.rules.model.fight import Who
from dicehall.games.saga.rules.view import SeenFight


class EasyBot(NormalBot):
    def fight(self, now: Situation, fight: SeenFight) -> Move:
        hold = now.all(Hold)[0]
        hero = now.heroes[hold.hero]
        if all_is_lost(now, Odds(now, fight.foes)) and (escape := way_out(now, hero)):
            return escape
        faint = [Who("hero", each.id) for each in now.party.heroes if health(each) < FAINT]
        cures = [cast for cast in now.casts("heal") if cast.hero == hero.id and cast.target in faint]
        spells = [cast for cast in now.casts("harm") if cast.hero == hero.id and cast.source is None]
        blows = [attack for attack in now.all(Attack) if attack.hero == hero.id]
        return self.random.choice(cures or [*blows, *spells] or [hold])
