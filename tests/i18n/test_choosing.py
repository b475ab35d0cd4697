import pytest

from dicehall.i18n import languages
from dicehall.i18n.messages import Words
from dicehall.i18n.nouns import Nouns
from tests.i18n.folders import FOLDERS


@pytest.fixture
def four_languages(monkeypatch):
    monkeypatch.setattr(languages, "languages", lambda: ("en", "cs", "pl", "ru"))


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("cs-CZ,cs;q=0.9,en;q=0.8", "cs"),
        ("de-DE, PL;q=0.7, en;q=0.3", "pl"),
        ("en;q=0.5, ru", "ru"),
        ("ru;q=0, de", "en"),
        ("*", "en"),
        ("../../etc;q=x,,", "en"),
        ("", "en"),
    ],
)
def test_a_browser_gets_the_first_language_that_it_asks_for(four_languages, header, language):
    assert languages.for_browser.__wrapped__(header) == language


@pytest.mark.parametrize(("setting", "language"), [("pl_PL.UTF-8", "pl"), ("ru:en", "ru"), ("C", "en")])
def test_a_terminal_gets_its_own(four_languages, monkeypatch, setting, language):
    monkeypatch.setenv("LANGUAGE", setting)
    assert languages.for_terminal() == language


def test_what_a_game_has_not_translated_is_said_in_english(tmp_path):
    for language, text in (("en", "one = One\ntwo = Two"), ("cs", "one = Jedna")):
        (tmp_path / "locales" / language).mkdir(parents=True)
        (tmp_path / "locales" / language / "game.ftl").write_text(text)
    (tmp_path / "locales/cs/phrases.yaml").write_text("Rat: Krysa")
    words = Words("cs", [FOLDERS["hall"], tmp_path])
    assert [words("one"), words("two")] == ["Jedna", "Two"]
    written = ["Rat", "Newt", {"en": "Rat"}, {"en": "Rat", "cs": "Potkan"}, {"pl": "Szczur"}]
    assert [words.text(text) for text in written] == ["Krysa", "Newt", "Krysa", "Potkan", "Szczur"]


def test_a_listed_name_is_declined_and_any_other_is_left_alone(tmp_path):
    (tmp_path / "nouns.tsv").write_text("name\tgender\tacc\nObří krysa\tf\tObří krysu\n", encoding="utf-8")
    nouns = Nouns([tmp_path / "nouns.tsv"])
    names = ["Obří krysa", "obří krysa 2", "Franta 2", ""]
    assert [nouns.form(name, case="acc") for name in names] == ["Obří krysu", "obří krysu 2", "Franta 2", ""]
    assert [nouns.gender(name) for name in names] == ["f", "f", "unknown", "unknown"]
