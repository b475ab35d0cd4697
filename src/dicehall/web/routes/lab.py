"""The lab's pages, and the forecast that a game master's palette asks for."""

from functools import partial
from time import monotonic
from typing import Annotated

from fastapi import APIRouter, Body, Depends, Request
from markupsafe import Markup
from starlette.responses import JSONResponse, Response

from dicehall.catalog import manifest, manifests
from dicehall.display.labels import command_labels, field_labels
from dicehall.engine import Refused
from dicehall.files.xlsx_writing import XLSX
from dicehall.lab.forecasts import forecast
from dicehall.lab.job_process import count_games
from dicehall.web.assets.pages import compressed
from dicehall.web.deps import Visit, Visitor
from dicehall.web.errors import sentences
from dicehall.web.lab.form import fields_of, form_context, form_labels, form_values, read_form
from dicehall.web.lab.jobs import Job, LabJobs
from dicehall.web.library_access import MyLibrary
from dicehall.web.table_access import CurrentParticipant

router = APIRouter()

_FILES = {"html": "text/html", "xlsx": XLSX, "csv": "text/csv", "json": "application/json"}
_SETTLING = 4
"""Seconds before the pace says anything of the time left."""


async def _jobs(request: Request) -> LabJobs:
    jobs: LabJobs = request.app.state.lab_jobs
    return jobs


Jobs = Annotated[LabJobs, Depends(_jobs)]


async def _job(id: str, jobs: Jobs, visit: Visit) -> Job:
    job = jobs.find(visit.person.id, id)
    visit.use_words_of(manifest(job.game))
    return job


MyJob = Annotated[Job, Depends(_job)]


@router.get("/lab")
async def lab_page(
    visit: Visit, library_access: MyLibrary, jobs: Jobs, game: str = "", like: str = "", content: str = ""
) -> Response:
    """`like` is an earlier job to fill the form in from, and `content` what to have chosen in it."""
    earlier = next((job for job in jobs.of(visit.person.id) if job.id == like), None)
    game_manifest = manifest(earlier.game if earlier else game or next(iter(manifests())))
    visit.use_words_of(game_manifest)
    page = visit.page(
        "lab/lab.html",
        jobs=[(job, _title(visit, job)) for job in jobs.of(visit.person.id)],
        **await form_context(
            library_access, game_manifest, earlier.fields if earlier else {"content": [content]}
        ),
    )
    private = content or jobs.of(visit.person.id) or await library_access.entries(game_manifest.id)
    return visit.with_cookie(compressed(page, unless=private))


@router.post("/lab/values")
async def values(game: str, request: Request, visit: Visit, library_access: MyLibrary) -> Response:
    visit.use_words_of(game_manifest := manifest(game))
    async with request.form(max_files=2, max_fields=200) as form:
        return JSONResponse(await form_values(library_access, game_manifest, form))


@router.post("/lab/jobs")
async def start(game: str, request: Request, visit: Visit, library_access: MyLibrary, jobs: Jobs) -> Response:
    visit.use_words_of(game_manifest := manifest(game))
    jobs.require_room(visit.person.id)
    async with request.form(max_files=2, max_fields=200) as form:
        with field_labels(form_labels(visit.words, game_manifest, form)):
            experiment, fields = await read_form(library_access, game_manifest, form), fields_of(form)
            games = await visit.work("files").in_process(count_games, experiment)
    await visit.enrol()
    trials = filter(None, (experiment.trial, experiment.against))
    sources = list(dict.fromkeys(trial.source for trial in trials if trial.source))
    job = Job(visit.person.id, game_manifest.id, str(experiment.study), games, fields, sources)
    await jobs.start(job, experiment, visit.words.language)
    return visit.with_cookie(JSONResponse({"address": _address(visit, job)}, 201))


@router.get("/lab/jobs/{id}")
async def job_page(job: MyJob, visit: Visit, jobs: Jobs) -> Response:
    progress, papers = _progress(visit, job), await jobs.report(job)
    return visit.page(
        "lab/job.html",
        job=job,
        title=_title(visit, job),
        address=_address(visit, job),
        progress=progress,
        report=papers and Markup(papers.fragment),
        game_static=manifest(job.game).present(root=visit.root).static,
        styles=papers.styles if papers else (),
        reasons=sentences(visit.words, job.refusal) if job.refusal else [],
        files=_FILES,
    )


@router.get("/lab/jobs/{id}/progress")
async def progress(job: MyJob, visit: Visit) -> Response:
    return JSONResponse(_progress(visit, job))


@router.post("/lab/jobs/{id}/cancel")
async def cancel(job: MyJob, visit: Visit, jobs: Jobs) -> Response:
    await jobs.cancel(job)
    return visit.redirect(_address(visit, job))


@router.get("/lab/jobs/{id}/report.{kind}")
async def download(kind: str, job: MyJob, jobs: Jobs) -> Response:
    if kind not in _FILES or (papers := await jobs.report(job)) is None:
        raise Refused("no-such-page")
    saved_as = {"Content-Disposition": f'attachment; filename="{job.game}-{job.study}.{kind}"'}
    return Response(papers.files[kind], media_type=_FILES[kind], headers=saved_as)


@router.post("/tables/{id}/{place}/forecast")
async def forecast_command(
    command: Annotated[dict[str, object], Body()], me: CurrentParticipant, visit: Visit
) -> Response:
    """Only for the GM, because it is worked out from the whole state."""
    game_manifest, state = me.table.manifest, me.table.position.state
    visit.use_words_of(game_manifest)
    if me.place is None or me.place != state.gm:
        raise Refused("only-gm")
    language, seconds = visit.words.language, visit.hall.limits.estimate_seconds
    try:
        if state.outcome is not None or me.table.position.checkpoint.pending_roll is not None:
            raise Refused("lab-no-forecast")
        with command_labels(visit.words, command):
            rehearse = partial(
                forecast, game_manifest.id, language, state, game_manifest.game.read_command(command), seconds
            )
            grade, lines = await visit.work("estimates").in_process(rehearse)
    except Refused as refusal:  # The form is still being filled in, so this is an answer and no error.
        grade, lines = "", sentences(game_manifest.words(language), refusal)
    return JSONResponse({"grade": grade, "lines": lines})


def _address(visit: Visitor, job: Job) -> str:
    return f"{visit.root}/lab/jobs/{job.id}"


def _title(visit: Visitor, job: Job) -> str:
    words = manifest(job.game).words(visit.words.language)
    return words("lab-title", game=words("game"), study=words(f"lab-study-{job.study}"))


def _progress(visit: Visitor, job: Job) -> dict[str, object]:
    words, left = visit.words, ""
    text = words(f"lab-status.{job.status}")
    if job.status == "playing" and job.began is not None:
        text = words("lab-progress", done=job.done, games=job.games)
        if job.done and (spent := monotonic() - job.began) > _SETTLING:
            left = words("lab-progress.left", minutes=round(spent * (job.games / job.done - 1) / 60))
    return {"status": job.status, "done": job.done, "games": job.games, "text": text, "left": left}
