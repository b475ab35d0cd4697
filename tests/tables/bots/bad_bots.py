import os
import re
import time
from pathlib import Path

from dicehall.bots import Bot
from tests.engine.bluff import Stake


class Raises(Bot):
    def choose(self, view, moves):
        raise RuntimeError("out of ideas")


class Cheats(Bot):
    def choose(self, view, moves):
        return Stake(0, 99)


class Babbles(Bot):
    def choose(self, view, moves):
        return "stake:0:2"


class Dies(Bot):
    def choose(self, view, moves):
        os._exit(1)


def sign_in():
    (Path(os.environ["HUNG_BOTS"]) / str(os.getpid())).touch()


class Sleeps(Bot):
    def __init__(self, seed):
        sign_in()
        time.sleep(600)


class Spins(Bot):
    """Inside one call, so that no other thread of its process can run."""

    def choose(self, view, moves):
        sign_in()
        re.match(r"(a+)+b", "a" * 60)


class Bold(Bot):
    def choose(self, view, moves):
        return moves[-1]
