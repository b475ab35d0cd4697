import sys
from unittest.mock import Mock

from dicehall.bots import workers


def test_a_worker_on_windows_takes_the_idle_priority(monkeypatch):
    monkeypatch.setitem(sys.modules, "psutil", psutil := Mock())
    monkeypatch.setattr(workers, "sys", Mock(platform="win32"))
    workers.give_way()
    psutil.Process().nice.assert_called_once_with(psutil.IDLE_PRIORITY_CLASS)
