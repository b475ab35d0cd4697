"""A person's own pages, and the operator's."""

from fastapi import APIRouter

from dicehall.web.routes.people import admin, profile, sign_in

router = APIRouter()
for _routes in (sign_in, profile, admin):
    router.include_router(_routes.router)
