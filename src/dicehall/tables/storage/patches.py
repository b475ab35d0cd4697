"""A patch is a state compressed with the one before it as the dictionary: a few dozen bytes, and exact."""

from zstandard import DICT_TYPE_RAWCONTENT, ZstdCompressionDict, ZstdCompressor, ZstdDecompressor


def pack(data: bytes, before: bytes | None = None) -> bytes:
    return ZstdCompressor(dict_data=_dictionary(before), write_checksum=True).compress(data)


def unpack(packed: bytes, before: bytes | None = None) -> bytes:
    return ZstdDecompressor(dict_data=_dictionary(before)).decompress(packed)


def _dictionary(before: bytes | None) -> ZstdCompressionDict | None:
    return None if before is None else ZstdCompressionDict(before, dict_type=DICT_TYPE_RAWCONTENT)
