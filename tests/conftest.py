import os

import pytest

from dicehall import catalog
from tests.engine import bluff

os.environ["LANGUAGE"] = "en"  # Commands answer in the language of whoever runs them.


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def with_bluff(monkeypatch):
    monkeypatch.setitem(catalog.manifests(), "bluff", bluff.manifest)
