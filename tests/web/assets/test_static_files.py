"""Static files are compressed, and kept for good only under today's version."""

import re
from urllib.parse import urljoin
from xml.etree import ElementTree

import pytest
from starlette.websockets import WebSocketDisconnect

from dicehall.catalog import manifests, static_folders
from dicehall.display.static_files import StaticFolders
from dicehall.web.addresses import Addresses
from dicehall.web.assets.styles import with_imports
from tests.web.browsers import Browser, drawn
from tests.web.halls import PUBLIC, hall

TODAY = static_folders().prefix("")
ART = "/games/duel/static/art/things.svg"


def files_in(html):
    return set(re.findall(r'"(/[^"#]*/static/[^"#]+\.\w+)', html))


@pytest.mark.parametrize("game", manifests())
def test_every_file_of_a_table_is_kept_for_good_and_each_import_is_preloaded(client, game):
    files = files_in(drawn(client, client.post(f"/games/{game}/play")))
    assert {file.rpartition(".")[2] for file in files} >= {"js", "css", "svg"}
    for file in files:
        answer = client.get(file)
        assert "immutable" in answer.headers["cache-control"], file
        assert "@import" not in answer.text
        imported = re.findall(r'(?:from|^import) "(.+\.js)"', answer.text, re.MULTILINE)
        assert {urljoin(file, name) for name in imported} <= files


@pytest.mark.parametrize("prefix", ["", "/v/earlier"])
def test_with_no_version_or_another_a_file_is_served_but_not_kept(client, prefix):
    answer = client.get(prefix + ART)
    assert (answer.content, answer.headers["cache-control"]) == (client.get(TODAY + ART).content, "no-cache")
    assert client.get(prefix + ART, headers={"If-None-Match": answer.headers["etag"]}).status_code == 304


def test_a_missing_file_is_not_kept(client):
    answer = client.get(f"{TODAY}/static/nothing.js")
    assert (answer.status_code, answer.headers["cache-control"]) == (404, "no-store, no-transform")


def test_a_file_is_compressed_for_those_who_ask(client):
    small, plain = (client.get(TODAY + ART, headers={"Accept-Encoding": way}) for way in ("gzip", "identity"))
    assert small.content == plain.content == static_folders().file(ART).read_bytes()
    assert int(small.headers["content-length"]) < int(plain.headers["content-length"]) / 3
    assert small.headers["vary"] == plain.headers["vary"] == "Accept-Encoding"


@pytest.mark.parametrize("root", ["/hall", "/v", "/games"])
def test_a_closed_hall_under_a_sub_path_serves_them_whether_or_not_it_is_stripped(tmp_path, root):
    with hall(tmp_path, Addresses(root=root, public=PUBLIC)) as client:
        files = files_in(client.get(f"{root}/games/duel/rules").text)
        assert files
        assert all(file.startswith(root + TODAY) for file in files)
        for file in [*files, root + TODAY + ART]:
            assert [client.get(path).status_code for path in (file, file.removeprefix(root))] == [200, 200]


def test_the_version_follows_each_files_name_and_content(tmp_path):
    def version():
        return StaticFolders({"/static": tmp_path}).version

    (file := tmp_path / "a.js").write_text("one")
    first = version()
    file.write_text("one")
    assert version() == first
    file.write_text("two")
    second = version()
    file.rename(tmp_path / "b.js")
    assert len({first, second, version()}) == 3


@pytest.mark.parametrize("other", ['"../far.css"', '"missing.css"', "url(near.css) print"])
def test_imports_are_joined_only_if_all_can_be(tmp_path, other):
    (tmp_path / "near.css").write_text("a {}")
    (sheet := tmp_path / "sheet.css").write_text('@import "near.css"; b {}')
    assert with_imports(sheet) == b"a {} b {}"
    sheet.write_text(f'@import "near.css";\n@import {other};')
    assert with_imports(sheet) == sheet.read_bytes()


def test_a_page_from_before_an_upgrade_is_turned_away_before_it_can_move(client):
    me = Browser(client)
    page = me.post("/games/delve/play").url.path
    cookie = {"cookie": f"{next(iter(client.cookies))}={me.cookie}"}
    address = f"ws://localhost{page}/live?version="
    with client.websocket_connect(address + static_folders().version, headers=cookie) as socket:
        assert socket.receive_json()["step"]
    with client.websocket_connect(address + "earlier", headers=cookie) as socket:
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
        assert closed.value.code == 4000


@pytest.mark.parametrize("name", ["creatures", "faces", "scenes"])
def test_one_picture_of_a_sheet_is_served_alone(client, name):
    sheet = f"{TODAY}/games/saga/static/art/{name}.svg"
    whole = client.get(sheet).text
    for symbol in ElementTree.fromstring(whole):
        (alone,) = ElementTree.fromstring(client.get(f"{sheet}?only={symbol.get('id')}").text)
        assert [each.attrib for each in alone.iter()] == [each.attrib for each in symbol.iter()]
    assert client.get(f"{sheet}?only=nothing").text == whole


def test_no_rule_under_a_has_ends_in_a_part_that_any_element_could_match():
    """One such rule makes Chromium restyle the whole table whenever an element is added to it."""
    faulty = []
    for folder in static_folders().folders.values():
        for sheet in folder.rglob("*.css"):
            for selectors in re.findall(r"[^{};]*:has\([^{};]*(?={)", sheet.read_text(encoding="utf-8")):
                bare = re.sub(r":(is|where)\(", "is(", selectors).replace(":has(", "HAS(")
                while "(" in bare:
                    bare = re.sub(r"\([^()]*\)", "", bare)
                if any(re.search(r"HAS.*[ >+~](\*|(:[\w-]+)+)$", each.strip()) for each in bare.split(",")):
                    faulty.append(f"{sheet.name}: {selectors.strip()}")
    assert faulty == []


def test_no_template_names_a_file_by_the_address_that_is_not_kept():
    templates = [
        file for folder in static_folders().folders.values() for file in folder.parent.rglob("*.html")
    ]
    assert len(templates) > 100
    unversioned = re.compile(r'(home|root)( }}| ~ ")/static')
    assert [file.name for file in templates if unversioned.search(file.read_text(encoding="utf-8"))] == []
