"""The server's log, with keys blanked out of every line and traceback."""

import logging
import re

# A key is long and has capitals in it, which long names in code do not, unless they are WrittenLikeThis.
_KEY = re.compile(r"(?<![\w-])(?!(?:[A-Z][a-z]{2,})+(?![\w-]))(?=[\w-]*[A-Z])[\w-]{22,}", re.ASCII)


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _KEY.sub("[key]", super().format(record))


def configure_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
