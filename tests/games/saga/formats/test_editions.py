"""What was written or begun with an earlier almanac keeps its numbers."""

import shutil

import pytest
from msgspec.structs import replace

from dicehall.files.serializing import dump
from dicehall.games.saga.formats.built_in import almanac
from dicehall.games.saga.formats.reader import common_almanac
from dicehall.games.saga.formats.writer import written_campaign
from dicehall.games.saga.rules.model.almanac import Weights
from dicehall.games.saga.rules.model.fight import muster
from dicehall.tables.hall import Hall
from dicehall.tables.storage import archive
from dicehall.tables.storage.database import FILE_NAME
from tests.games.saga.formats.test_formats import BELL, edited, read, told
from tests.tables.storage.test_saved import SAVED

OLD_BELL = edited(("edition: 2\n", ""))


@pytest.fixture
async def saved_campaigns(tmp_path):
    shutil.copy(SAVED / "every-kind/hall.sqlite3", tmp_path / FILE_NAME)
    hall = Hall(tmp_path)
    await hall._bots.close()
    exports = SAVED / "every-kind/saga.dicehall", SAVED / "format-1-schema-0003-saga.dicehall"
    ids = ["000000000003", *(archive.restore_table(hall.store, f.read_bytes(), 1000)[0] for f in exports)]
    yield [(await hall.table(id)).position.state for id in ids]
    await hall.close()


@pytest.mark.anyio
async def test_a_campaign_in_progress_keeps_its_weights_and_bestiary(saved_campaigns):
    first = read(OLD_BELL).content.almanac
    for saga in saved_campaigns:
        assert saga.heroes
        for hero in saga.heroes.values():
            sheet = saga.sheet(hero)
            assert sheet.defence.terms[:-2] == (("half_dexterity", sheet.attributes["dexterity"] // 2),)
        assert [foe.life for foe in muster({"dragon": 1}, 6, saga.almanac)] == [240, 240]
        for table in ("creatures", "spells", "professions"):
            assert getattr(saga.almanac, table).items() >= getattr(first, table).items()
        assert saga.almanac.weights == first.weights == Weights()


def test_a_file_builds_on_the_edition_that_it_names():
    old, new = read(OLD_BELL).content.almanac, read(BELL).content.almanac
    assert (old.spells["firedart"].cost, old.creatures) == (2, common_almanac(1).creatures)
    assert (new.spells["firedart"].cost, new.weights) == (1, almanac().weights)
    assert "edition" in told(read(edited(("edition: 2", "edition: 3"))).problems)[0][1]


def test_a_campaign_changes_only_the_weights_that_it_names():
    weights = read(BELL + "weights: {Wanderers: 0}\n").content.almanac.weights
    assert weights == replace(almanac().weights, wanderers=0)
    assert "six numbers" in told(read(BELL + "weights: {lone_edges: [1, 2]}\n").problems)[0][1]


@pytest.mark.parametrize("text", [BELL, OLD_BELL, BELL + "weights: {guard: 0}\n"], ids=["2", "1", "own"])
def test_a_campaign_is_written_out_with_its_weights(text):
    campaign = read(text).content
    assert read(dump(written_campaign(campaign))).content == campaign
