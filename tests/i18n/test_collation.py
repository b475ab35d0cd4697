import random
import re
from html import unescape
from unicodedata import normalize

import pytest

from dicehall.i18n.messages import words_for
from tests.web.forms import gm_of, palette_of, unthrottled

ORDERS = {
    "en": "2 10 apple Bear Čeledín chest Cider Éclair Egg Łowca Lynx Zombie Волк",
    "cs": "Cval Čáp Čeledín Ďábel Dub Hydra Chata chůva Imp Rys Řezník Sýr Šašek Úl Upír Zub Žába",
    "pl": "azyl ąkla chata Cyklop ćma dąb Lwica Łowca mag Owca ósemka Szczur ślimak Zupa źrebak żaba",
    "ru": "Дуб ёж Ежевика ёлочка ель Енот Жук Иск Йети кот Яма Adam Zoe",
}


def ordered(language, names):
    return [name for _, name in words_for(language).alphabetical(enumerate(names))]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("language", ORDERS)
def test_names_follow_the_readers_alphabet(language, form):
    names = normalize(form, ORDERS[language]).split()
    assert ordered(language, random.Random(1).sample(names, len(names))) == names


def test_accents_and_case_only_break_ties():
    assert ordered("cs", ["Pás", "pás", "pasti", "Pas", "pas 2"]) == ["Pas", "pás", "Pás", "pas 2", "pasti"]


@pytest.mark.parametrize("language", ["cs", "pl", "ru"])
def test_the_palettes_lists_are_in_that_order(tmp_path, language):
    with unthrottled(tmp_path, language) as client:
        palette = palette_of(gm_of(client, "saga"))
    for field in ("creature", "item", "site"):
        options = re.search(rf'<select name="{field}".*?</select>', palette, re.DOTALL)[0]
        names = [unescape(name) for name in re.findall(">([^<]+)</option>", options)]
        assert len(names) > 10
        assert names == ordered(language, names)
