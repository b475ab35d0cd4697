"""Changing a person's file only where its meaning changes, so that the rest stays as they wrote it."""

from dicehall.files.json_types import Json, JsonMap
from dicehall.files.merging.matching import match
from dicehall.files.operations import as_map, listed
from dicehall.files.rewriting import rewrite
from dicehall.files.serializing import plain


def patched_text(text: str, typed: JsonMap, before: object, after: object) -> str:
    """`typed` are its values, `before` our way of writing the same, and `after` what it should say."""
    return rewrite(text, as_map(_patched(typed, plain(before), plain(after))))


def _patched(typed: Json, before: Json, after: Json) -> Json:
    if before == after:
        return typed
    if isinstance(typed, dict) and isinstance(before, dict) and isinstance(after, dict):
        kept = {key: value for key, value in typed.items() if key in after or key not in before}
        changed = (key for key in after if before.get(key) != after[key])
        return kept | {key: _patched(typed.get(key), before.get(key), after[key]) for key in changed}
    if isinstance(before, list) and isinstance(after, list) and len(items := listed(typed)) == len(before):
        pairs = match(dict(enumerate(before)), dict(enumerate(after)), [lambda item: [item]])
        for n in range(len(after)) if len(after) >= len(before) else ():
            if n not in pairs and n < len(before) and n not in pairs.values():  # Changed where it stands.
                pairs[n] = n
        return [
            _patched(items[pairs[n]], before[pairs[n]], item) if n in pairs else item
            for n, item in enumerate(after)
        ]
    return after
