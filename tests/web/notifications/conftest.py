import pytest

from tests.push_service import PushService
from tests.web.notifications.calling import opened


@pytest.fixture
def service(monkeypatch):
    with PushService() as service:
        for name, value in service.environment.items():
            monkeypatch.setenv(name, value)
        yield service


@pytest.fixture
def client(tmp_path, service):
    with opened(tmp_path) as client:
        yield client
