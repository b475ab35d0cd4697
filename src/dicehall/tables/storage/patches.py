"""A patch is a state compressed with the one before it as the dictionary: a few dozen bytes, and exact."""

import sys

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd


def pack(data: bytes, before: bytes | None = None) -> bytes:
    options: dict[int, int] = {zstd.CompressionParameter.checksum_flag: True}
    return zstd.compress(data, options=options, zstd_dict=_dictionary(before))


def unpack(packed: bytes, before: bytes | None = None) -> bytes:
    return zstd.decompress(packed, zstd_dict=_dictionary(before))


def _dictionary(before: bytes | None) -> zstd.ZstdDict | None:
    return None if before is None else zstd.ZstdDict(before, is_raw=True)
