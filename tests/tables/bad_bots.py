import os

from dicehall.bots import Bot
from tests.engine.bluff import Stake


class Raises(Bot):
    def choose(self, view, moves):
        raise RuntimeError("out of ideas")


class Cheats(Bot):
    def choose(self, view, moves):
        return Stake(0, 99)


class Dies(Bot):
    def choose(self, view, moves):
        os._exit(1)
