import pytest

from tests.web.forms import unthrottled


@pytest.fixture
def client(tmp_path):
    with unthrottled(tmp_path) as client:
        yield client
