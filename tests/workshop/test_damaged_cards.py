import pytest

from tests.web.browsers import Browser
from tests.web.halls import hall
from tests.workshop.test_library import DUNGEON, MAKER, OTHER, upload


@pytest.mark.parametrize(
    ("spoil", "makers"),
    [
        (lambda card: card.write_bytes(card.read_bytes()[:-20]), True),
        (lambda card: card.write_bytes(card.read_bytes().replace(b"sharing", b"sharimg")), True),
        (lambda card: card.write_bytes(b"\xff" * 9), False),
        (lambda card: card.write_bytes(b""), False),
        (lambda card: card.unlink(), False),
    ],
)
@pytest.mark.parametrize("text", [DUNGEON, DUNGEON + "  [half typed"], ids=["sound", "not YAML"])
def test_the_file_stays_its_makers_or_else_goes_to_the_operator(tmp_path, spoil, makers, text):
    with hall(tmp_path) as client:
        address = upload(client).json()["address"]
    (card,) = tmp_path.glob("library/*.card")
    spoil(card)
    card.with_suffix(".yaml").write_text(text)
    with hall(tmp_path) as client:
        assert client.get(f"{address}/file", headers=OTHER).status_code == 404
        get = (
            (lambda path: client.get(path, headers=MAKER))
            if makers
            else Browser(client).become_operator().get
        )
        assert address in get("/workshop").text
        assert get(f"{address}/file").text == text


def test_a_newer_releases_card_is_left_alone(tmp_path):
    with hall(tmp_path) as client:
        address = upload(client).json()["address"]
    (card,) = tmp_path.glob("library/*.card")
    card.write_text('{"version": 2, "maker": 7}')
    with hall(tmp_path) as client:
        assert address not in Browser(client).become_operator().get("/workshop").text
