"""Rules that would make a long campaign slow on a phone."""

import re

import pytest

from dicehall.games.saga import manifest

SHEETS = ("table", "chart", "map", "kit", "fight", "desk", "memorials", "pictures")
UNNAMED_AFTER_HAS = re.compile(r":has\([^{]*\)[ >+~]+(\*|div\b|:not\()")
"""Chromium then restyles every element, or every region, whenever anything changes."""


@pytest.mark.parametrize("sheet", SHEETS)
def test_what_follows_a_has_is_picked_by_name(sheet):
    assert UNNAMED_AFTER_HAS.search("#table:has(.making) > :not(#region-art) { visibility: hidden; }")
    assert not UNNAMED_AFTER_HAS.search((manifest.folder / f"static/{sheet}.css").read_text(encoding="utf-8"))
