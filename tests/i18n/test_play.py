"""Real play can be told in every language."""

import pytest

from dicehall.catalog import manifests
from tests.i18n.folders import TRANSLATED
from tests.i18n.reading import read_a_game


@pytest.mark.parametrize("game", manifests())
@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize(
    ("seed", "steps"), [(0, 30), *(pytest.param(seed, 300, marks=pytest.mark.slow) for seed in range(1, 5))]
)
def test_a_game_is_told_with_no_error_and_no_english_sentence(game, language, seed, steps):
    ours, english = (set(read_a_game(manifests()[game], each, seed, steps)) for each in (language, "en"))
    assert len(ours) > 30
    assert [text for text in ours & english if sum(word.isalpha() for word in text.split()) > 2] == []
