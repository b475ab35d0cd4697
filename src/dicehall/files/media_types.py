"""What kind of file some bytes are, whatever its name says."""


def media_type(data: bytes) -> str:
    """Such as `image/png`, `application/pdf` or `text/plain`. Only its start is looked at."""
    import chardet

    return chardet.detect(data, max_bytes=2**14)["mime_type"] or "application/octet-stream"
