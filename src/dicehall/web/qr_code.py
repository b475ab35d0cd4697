"""A link as a QR code, for a phone's camera."""

from io import StringIO

import segno
from markupsafe import Markup


def qr_svg(text: str) -> Markup:
    """Of class `qr`, and as large as CSS makes it. It brings its own white ground, which cameras need."""
    code = segno.make_qr(text)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None))


def qr_text(text: str) -> str:
    """For a terminal, in white on black whatever its own colours are."""
    drawn = StringIO()
    segno.make_qr(text).terminal(drawn, compact=True, border=2)
    return "\n".join(f"\x1b[97;40m{line}\x1b[0m" for line in drawn.getvalue().splitlines())
