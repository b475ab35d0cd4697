"""Characters who outlive a table."""

from fastapi import APIRouter

from dicehall.web.routes.continuity import characters, onward

router = APIRouter()
for _routes in (onward, characters):
    router.include_router(_routes.router)
