"""Taking in a picture: upright, bounded, in sRGB, and with nothing left in it but its pixels."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from dicehall.engine import Refused
from dicehall.files.media_types import media_type

if TYPE_CHECKING:
    from PIL.Image import Image

PIXEL_LIMIT = 64_000_000
SIDE_LIMIT, PORTRAIT_SIDE, SMALL_SIDE = 4096, 768, 400
MEDIA_TYPE = "image/webp"

_FORMATS = ("PNG", "JPEG", "WEBP")
_ACCEPTED = ("image/png", "image/jpeg", "image/webp")
_PIXEL_CHUNKS = (b"VP8X", b"ALPH", b"VP8 ", b"VP8L")
_KINDS = {
    "image/heic": "heic",
    "image/heif": "heic",
    "application/pdf": "pdf",
    "image/svg+xml": "svg",
    "image/vnd.adobe.photoshop": "layers",
}


class Picture(NamedTuple):
    id: str
    body: bytes
    small: bytes
    width: int
    height: int


def looks_like_a_picture(data: bytes) -> bool:
    """Whether or not it is of a kind that is taken."""
    return _kind(data).startswith("image/")


def read_picture(data: bytes, side: int = SIDE_LIMIT) -> Picture:
    """Made again from its pixels, and scaled down to fit a square of that side."""
    from PIL import Image, ImageOps

    with _opened(data) as image:
        image.draft(None, (side, side))  # A JPEG can be decoded at a fraction of its size.
        profile = image.info.get("icc_profile")
        ImageOps.exif_transpose(image, in_place=True)
        pixels = _in_srgb(image, profile)
        pixels.thumbnail((side, side), Image.Resampling.LANCZOS)
        return _picture(as_webp(pixels), pixels)


def read_returning_picture(data: bytes) -> Picture:
    """One that left a hall keeps its id and loses no quality, if it still holds nothing but pixels."""
    if _is_bare_webp(data):
        with _opened(data) as image:
            if max(image.size) <= SIDE_LIMIT:
                return _picture(data, image.copy())
    return read_picture(data)


def as_webp(image: "Image") -> bytes:
    out = BytesIO()
    image.info = {}
    image.save(out, "WEBP", quality=86, method=2)
    return out.getvalue()


def _picture(body: bytes, image: "Image") -> Picture:
    width, height = image.size
    image.thumbnail((SMALL_SIDE, SMALL_SIDE))
    return Picture(f"pic_{sha256(body).hexdigest()[:32]}", body, as_webp(image), width, height)


@contextmanager
def _opened(data: bytes) -> Iterator["Image"]:
    from PIL import Image

    too_large = Refused("picture-too-many-pixels", limit=PIXEL_LIMIT // 10**6)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Of its size, which is checked here, or of its metadata.
            with Image.open(BytesIO(data), formats=_FORMATS) as image:
                if image.width * image.height > PIXEL_LIMIT:
                    raise too_large
                yield image
    except Refused:
        raise
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise _refusal(data) from error


def _kind(data: bytes) -> str:
    """An SVG drawing is text."""
    is_drawing = data.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"<") and b"<svg" in data[:1000]
    return "image/svg+xml" if is_drawing else media_type(data)


def _refusal(data: bytes) -> Refused:
    kind = _kind(data)
    if kind in _ACCEPTED:
        return Refused("picture-damaged")
    if kind in _KINDS:
        return Refused("not-a-picture", kind=_KINDS[kind])
    if kind.startswith("image/"):
        return Refused("picture-other-format", name=kind.partition("/")[2].removeprefix("x-").upper())
    return Refused("not-a-picture", kind="video" if kind.startswith("video/") else "other")


def _in_srgb(image: "Image", profile: bytes | None) -> "Image":
    """The profile is dropped with the other metadata, and a phone's colours would then look washed out."""
    from PIL import Image, ImageCms

    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip instead of scaling.
        image = image.point(lambda value: value * (1 / 256))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode not in (mode, "CMYK"):
        image = image.convert(mode)
    if profile:
        with suppress(ImageCms.PyCMSError):
            wanted = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), wanted, outputMode=mode) or image
    image = image.convert(mode)
    if mode == "RGBA":  # What has been rubbed out is often still there, under full transparency.
        visible = image.getchannel("A").point(lambda alpha: 255 * (alpha > 0))
        image = Image.composite(image, Image.new(mode, image.size), visible)
    return image


def _is_bare_webp(data: bytes) -> bool:
    if data[:4] != b"RIFF" or data[8:12] != b"WEBP":
        return False
    at = 12
    while data[at : at + 4] in _PIXEL_CHUNKS:
        size = int.from_bytes(data[at + 4 : at + 8], "little")
        at += 8 + size + size % 2
    return at == len(data)
