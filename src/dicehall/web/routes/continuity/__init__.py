"""What outlasts an evening: characters, and the GM's file."""

from fastapi import APIRouter

from dicehall.web.routes.continuity import characters, onward, revising

router = APIRouter()
for _routes in (onward, characters, revising):
    router.include_router(_routes.router)
