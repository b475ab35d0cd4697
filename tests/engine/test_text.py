import pytest

from dicehall.engine.text import is_blank, trimmed

BLANKS = ["", " \n", "\u200b", "\u200d\u200c", "\ufeff", "\xa0\u2060", "\u3164", "\u2800", "\ufe0f", "\xad"]
FAMILY = "👨\u200d👩\u200d👧"
FLAG = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
WORDS = ["Čeledín", "0", "?", FAMILY, FLAG, "❤\ufe0f", "می\u200cخواهم", "അവന്\u200d", "e\u0301", "a\u200bb"]


@pytest.mark.parametrize("text", BLANKS, ids=ascii)
def test_text_that_draws_nothing_is_blank(text):
    assert is_blank(text)
    assert trimmed(text) == ""


@pytest.mark.parametrize("text", WORDS, ids=ascii)
def test_words_and_emoji_keep_their_joiners_and_lose_their_padding(text):
    assert not is_blank(text)
    assert trimmed(f"\ufeff {text}\u200b \u200b\n") == text
