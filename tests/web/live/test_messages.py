"""The scripts read these keys, so they are the format."""

import pytest

from dicehall.engine import Refused
from dicehall.web.live import messages
from dicehall.web.live.messages import SentPresence, SentUpdate, SubmitMove


@pytest.mark.parametrize(
    ("message", "sent"),
    [
        (messages.Pong(), "{}"),
        (messages.Refusal("No."), '{"refused":"No."}'),
        (messages.Closed("Gone."), '{"closed":"Gone."}'),
        (messages.PresenceOnly(SentPresence(undo=None)), '{"around":{"undo":null}}'),
        (
            SentUpdate(2, [("a", ([7, (0, 3)],)), ("b", None)], [], True, False, presence=SentPresence([1])),
            '{"step":2,"regions":[["a",[[7,[0,3]]]],["b",null]],'
            '"beats":[],"waited_for":true,"over":false,'
            '"around":{"waiting":[1]}}',
        ),
    ],
)
def test_what_the_hall_sends(message, sent):
    assert messages.encode(message).decode() == sent


@pytest.mark.parametrize(("written", "move"), [('"pass"', "pass"), ('{"type": "x"}', {"type": "x"})])
def test_a_move_is_an_id_or_a_command(written, move):
    assert messages.decode_move(f'{{"step": 1, "move": {written}}}') == SubmitMove(1, move)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        '{"step": 1}',
        '{"step": "1", "move": "a"}',
        '{"step": true, "move": "a"}',
        '{"step": 1, "move": "a", "seat": 0}',
        '{"step": 1, "move": "\\ud800"}',
        pytest.param('{"step": 1, "move": {"a": ' + "[" * 30_000, id="deep"),
    ],
)
def test_anything_else_is_refused(text):
    with pytest.raises(Refused, match="malformed"):
        messages.decode_move(text)
