import os

import pytest

from dicehall import catalog
from dicehall.web.tunnel.programs import SEARCH_VARIABLE
from tests.engine import bluff
from tests.tunnel_programs import TunnelPrograms

os.environ["LANGUAGE"] = "en"  # Commands answer in the language of whoever runs them.
os.environ[SEARCH_VARIABLE] = os.devnull  # No hall that a test starts can find a real tunnel program.


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def with_bluff(monkeypatch):
    monkeypatch.setitem(catalog.manifests(), "bluff", bluff.manifest)


@pytest.fixture
def tunnel_programs(tmp_path_factory, monkeypatch):
    """Halls that start after this find only the stand-ins that the test installs."""
    programs = TunnelPrograms(tmp_path_factory.mktemp("programs"))
    for variable in (SEARCH_VARIABLE, "PATH"):
        monkeypatch.setenv(variable, str(programs.folder))
    return programs
