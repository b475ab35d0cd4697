"""The application: its routes, static files and error pages."""

from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import Depends, FastAPI

from dicehall.catalog import static_folders
from dicehall.tables.hall import Hall
from dicehall.tables.limits import Limits
from dicehall.web import errors
from dicehall.web.addresses import Addresses
from dicehall.web.assets.serving import mount_static_files
from dicehall.web.json_body import refuse_lone_surrogates
from dicehall.web.lab.jobs import LabJobs
from dicehall.web.live import socket
from dicehall.web.middleware.access import AccessMiddleware
from dicehall.web.middleware.body_limit import BodyLimitMiddleware
from dicehall.web.middleware.security import SecurityMiddleware
from dicehall.web.middleware.subpath import SubPathMiddleware
from dicehall.web.middleware.throttle import ThrottleMiddleware
from dicehall.web.middleware.version import VersionMiddleware
from dicehall.web.notifications.notifier import Notifier
from dicehall.web.people.sockets import OpenSockets
from dicehall.web.pictures.cutting import Cutter
from dicehall.web.pictures.replays import SentFrames
from dicehall.web.routes import (
    api,
    continuity,
    damage,
    evenings,
    export_restore,
    gm,
    health,
    hints,
    home,
    hosting,
    lab,
    manual_dice,
    notifications,
    participants,
    people,
    pictures,
    printing,
    records,
    replay,
    seating,
    table,
    undo,
    workshop,
)
from dicehall.web.worker_pool import WorkerPool
from dicehall.workshop.library import Library
from dicehall.workshop.reading import summary_of

_AT_A_TABLE = (
    continuity,
    records,
    seating,
    table,
    socket,
    participants,
    replay,
    manual_dice,
    gm,
    evenings,
    hints,
    undo,
    damage,
)
_ELSEWHERE = (api, health, home, hosting, export_restore, lab, workshop, printing, people, notifications)


def create_app(data: Path, addresses: Addresses | None = None, limits: Limits | None = None) -> FastAPI:
    hall, addresses = Hall(data, limits), addresses or Addresses()
    worker_pool, lab_jobs = WorkerPool(hall.limits), LabJobs(hall.limits, data / "lab")
    if addresses.public is None:
        addresses.recall(data)
    notifier = Notifier(hall, addresses)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        notifier.start()
        yield
        await notifier.close()
        lab_jobs.close()
        worker_pool.close()
        await hall.close()

    app = FastAPI(title="Dicehall", lifespan=lifespan, docs_url=None, redoc_url=None, openapi_url=None)
    app.router.redirect_slashes = False
    app.router.dependencies.append(Depends(refuse_lone_surrogates))
    app.state.hall, app.state.addresses, app.state.data = hall, addresses, data
    app.state.worker_pool, app.state.lab_jobs = worker_pool, lab_jobs
    app.state.reviews = OrderedDict()
    app.state.sockets, app.state.notifier = OpenSockets(), notifier
    app.state.library = Library(data / "library", hall.limits, summary_of, hall.store.pictures)
    app.state.cutter, app.state.sent_frames = Cutter(hall.store.pictures.body), SentFrames()
    for routes in (*_AT_A_TABLE, *_ELSEWHERE, pictures):
        app.include_router(routes.router)
    mount_static_files(app)
    errors.install(app)
    # A request meets these from the last to the first.
    app.add_middleware(VersionMiddleware, static_folders().version)
    app.add_middleware(BodyLimitMiddleware, hall.limits)
    app.add_middleware(AccessMiddleware, app.state.sockets)
    app.add_middleware(ThrottleMiddleware, hall.limits)
    app.add_middleware(SubPathMiddleware, addresses.root)
    app.add_middleware(SecurityMiddleware, addresses)
    return app
