"""People's pictures: taking them in, and serving each to those who have been shown it."""

from fastapi import APIRouter

from dicehall.web.routes.pictures import serving, uploads

router = APIRouter()
router.include_router(serving.router)
router.include_router(uploads.router)
