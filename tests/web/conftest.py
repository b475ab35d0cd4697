import pytest
from fastapi.testclient import TestClient

from dicehall.web.app import create_app


@pytest.fixture
def client(tmp_path):
    with TestClient(create_app(tmp_path), base_url="http://localhost") as client:
        yield client
