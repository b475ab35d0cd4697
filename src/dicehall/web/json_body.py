"""What the JSON body of every route must pass."""

from json import JSONDecodeError
from typing import Annotated

import msgspec
from fastapi import Body
from starlette.requests import HTTPConnection, Request

from dicehall.engine import Refused

# Parameters that are each one field of the body.
Text = Annotated[str, Body(embed=True)]
Number = Annotated[int, Body(embed=True)]
Answer = Annotated[bool, Body(embed=True)]


async def refuse_lone_surrogates(connection: HTTPConnection) -> None:
    """JSON can spell half of a surrogate pair, which can be neither stored nor sent back.

    Uploaded files and the socket's messages have parsers of their own, which let none through.
    """
    if not isinstance(connection, Request) or connection.scope["route"].body_field is None:
        return
    if "json" not in connection.headers.get("content-type", "json").lower():
        return
    try:
        msgspec.json.encode(await connection.json())
    except UnicodeEncodeError as error:
        raise Refused("not-plain-text") from error
    except RecursionError as error:
        raise Refused("malformed", cause=str(error)) from error
    except (JSONDecodeError, UnicodeDecodeError):
        return  # The route's own validation says what is wrong.
