"""What comes of finished games: records, the challenge of the week, reviews and campaigns."""

from fastapi import APIRouter

from dicehall.web.routes.records import campaign, personal, review, weekly

router = APIRouter()
for _routes in (campaign, personal, review, weekly):
    router.include_router(_routes.router)
