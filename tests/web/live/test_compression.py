import httpx2
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory as Deflate
from websockets.sync.client import connect

from tests.server import Server
from tests.web.wire import Reader


def test_the_real_server_sends_a_page_the_same_with_and_without_compression(tmp_path):
    server, heard = Server(tmp_path).start(), []
    try:
        with httpx2.Client(base_url=server.url, follow_redirects=True, trust_env=False, timeout=60) as client:
            page = client.get(client.post("/api/tables", json={"game": "duel"}).json()["seats"][0]["url"])
            cookie = {"Cookie": page.request.headers["cookie"]}
        for offer in (None, [Deflate()], [Deflate(server_max_window_bits=9)]):
            address = f"{page.url.copy_with(scheme='ws')}/live"
            with connect(
                address, compression=None, extensions=offer, additional_headers=cookie, proxy=None
            ) as socket:
                heard.append(Reader()(socket.recv(60))["regions"])
                assert len(socket.protocol.extensions) == len(offer or ())
                socket.send("ping")
                assert "{}" in iter(lambda: socket.recv(60), None)
    finally:
        complaints = server.kill()
    assert heard[0] == heard[1] == heard[2]
    assert 'id="board"' in heard[0]["board"]
    assert not complaints
