from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image, ImageCms
from PIL.PngImagePlugin import PngInfo

from dicehall.engine import Refused
from dicehall.files.bundles import is_bundle, read_bundle, write_bundle
from dicehall.files.pictures import read_picture, read_returning_picture
from dicehall.i18n.languages import languages
from dicehall.i18n.messages import words_for
from tests.files.pictures import is_near, opened, plain, saved

RED, BLUE = (200, 0, 0), (0, 0, 200)
HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(200)


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP"])
def test_a_photo_is_turned_upright_and_loses_all_but_its_pixels(format):
    image, exif, comments = Image.new("RGB", (80, 40), RED), Image.Exif(), PngInfo()
    image.paste(BLUE, (40, 0, 80, 40))
    exif[0x0112], exif[0x010E] = 6, "at my house"  # To be turned clockwise.
    comments.add_text("Comment", "at my house")
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    data = saved(image, format, exif=exif, pnginfo=comments, icc_profile=profile) + b"at my house"
    picture = read_picture(data)
    result = opened(picture.body)
    assert (result.format, result.size) == ("WEBP", (40, 80))
    assert is_near(result.getpixel((20, 10)), RED)
    assert is_near(result.getpixel((20, 70)), BLUE)
    for body in (picture.body, picture.small):
        assert b"my house" not in body
        assert not {"exif", "icc_profile", "xmp"} & opened(body).info.keys()


@pytest.mark.parametrize(
    ("mode", "colour", "format", "expected"),
    [
        ("CMYK", (0, 255, 255, 0), "JPEG", (255, 0, 0)),
        ("I;16", 32768, "PNG", (128, 128, 128)),
        ("L", 90, "JPEG", (90, 90, 90)),
        ("1", 1, "PNG", (255, 255, 255)),
        ("LA", (90, 255), "PNG", (90, 90, 90)),
        ("P", RED, "PNG", RED),
    ],
)
def test_colours_survive_every_way_of_storing_them(mode, colour, format, expected):
    picture = read_picture(saved(Image.new(mode, (20, 20), colour), format))
    assert is_near(opened(picture.body).getpixel((10, 10)), expected)


def test_transparency_is_kept_and_what_was_rubbed_out_is_not():
    image = Image.new("RGBA", (64, 64), (*RED, 255))
    image.paste((*BLUE, 0), (20, 0, 64, 64))
    result = opened(read_picture(saved(image)).body)
    assert [result.getpixel((x, 5))[3] for x in (5, 26)] == [255, 0]
    assert not is_near(result.getpixel((26, 5)), BLUE)


def test_a_large_picture_is_scaled_down():
    picture = read_picture(plain(RED, (5000, 100)))
    assert opened(picture.body).size == (picture.width, picture.height) == (4096, 82)
    assert opened(picture.small).width == 400


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (HEIC, "HEIC photo"),
        (plain(RED, format="PDF"), "this is a PDF"),
        (b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>', "SVG drawing"),
        (plain(RED, format="GIF"), "the GIF format"),
        (plain(RED, format="BMP"), "the BMP format"),
        (plain(RED, format="TIFF"), "the TIFF format"),
        (plain(RED, format="JPEG")[:-60], "damaged or cut short"),
        (plain(RED)[:60], "damaged or cut short"),
        (saved(Image.new("1", (9000, 9000))), "64 megapixels"),
        (saved(Image.new("1", (14000, 14000))), "64 megapixels"),
        (b"title: Hello", "not a picture"),
        (b"", "not a picture"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_for_what_it_is(data, said):
    with pytest.raises(Refused) as refused:
        read_picture(data)
    assert said in words_for("en").explain(refused.value)[0]
    assert len({words_for(language).explain(refused.value)[0] for language in languages()}) == 4


def test_only_a_bare_picture_comes_back_untouched():
    picture = read_picture(plain(RED))
    assert read_returning_picture(picture.body)[:2] == picture[:2]
    assert b"stowaway" not in read_returning_picture(picture.body + b"stowaway").body


def zipped(files):
    out = BytesIO()
    with ZipFile(out, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


def test_a_bundle_may_be_packed_again_with_a_picture_replaced():
    old = read_picture(plain(RED))
    assert (
        read_bundle(write_bundle("a.yaml", f"art: {old.id}", {old.id: old.body}), 1).pictures[0].id == old.id
    )
    again = {
        "My land/a.yaml": f"art: {old.id}\r\n".encode("utf-16"),
        "__MACOSX/My land/._a.yaml": b"\0\5",
        f"My land\\pictures\\{old.id}.JPG": plain(BLUE, format="JPEG"),
        "My land/pictures/notes.txt": b"unused",
    }
    text, [new] = read_bundle(zipped(again), 1)
    assert text.decode() == f"art: {new.id}\n"
    assert is_near(opened(new.body).getpixel((0, 0)), BLUE)


def test_a_bundle_that_cannot_be_taken_says_why():
    id = "pic_" + "0" * 32
    assert not is_bundle(zipped({"xl/workbook.xml": "<a/>"}))
    for data, key in (
        (zipped({"a.yaml": "a: 1", "b.yaml": "b: 1"}), "bundle-several-files"),
        (zipped({"a.yaml": f"art: {id}", f"{id}.webp": bytes(2**20 + 1)}), "pictures-full-here"),
        (zipped({"a.yaml": "title: Hello"}).replace(b"Hello", b"Jello"), "bundle-damaged"),
    ):
        with pytest.raises(Refused) as refused:
            read_bundle(data, 1)
        assert refused.value.key == key
