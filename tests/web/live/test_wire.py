import json

from tests.web.browsers import duel
from tests.web.wire import Reader

GUESS = "attack fire trap"


def test_no_text_that_a_rival_chooses_is_compressed_with_a_seats_secrets(client):
    host, rival = duel(client)
    read, sent, chat = Reader(), [], ""
    with host.socket() as socket:
        rival.do("name", name=GUESS.upper())
        for _ in range(2):
            rival.do("say", text=GUESS)
        while chat.count(GUESS) < 2:
            sent.append(socket.receive_text())
            chat = read(sent[-1]).get("around", {}).get("regions", {}).get("chat", chat)
    assert GUESS.upper() in chat
    assert not any(text in "".join(sent) for text in (GUESS.upper(), f">{GUESS}<", "Źródło"))


def test_the_same_chat_is_never_the_same_bytes(client):
    host, _ = duel(client)
    masked = set()
    for _ in range(3):
        with host.socket() as socket:
            masked.add(dict(json.loads(socket.receive_text())["around"]["regions"])["chat"])
    assert len(masked) == 3
