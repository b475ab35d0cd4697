"""Pictures made on the spot."""

from io import BytesIO

from PIL import Image


def saved(image, format="PNG", **options):
    out = BytesIO()
    image.save(out, format, **options)
    return out.getvalue()


def plain(colour, size=(64, 48), format="PNG"):
    return saved(Image.new("RGB", size, colour), format)


def noise(side):
    """It does not compress."""
    return saved(Image.effect_noise((side, side), 90))


def opened(data):
    return Image.open(BytesIO(data))


def is_near(pixel, colour):
    return all(abs(one - other) < 24 for one, other in zip(pixel, colour, strict=False))
