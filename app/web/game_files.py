"""Downloading a finished game, and opening one that was downloaded."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Form, Request, UploadFile
from pydantic import BaseModel, Field
from starlette.responses import RedirectResponse, Response

from app.rooms import looking_back, seating
from app.rooms.refusals import NotAllowed
from app.rooms.room import Room
from app.rooms.typed import clean_name
from app.web import api, inspection
from app.web.replays import Visited
from app.web.services import Services, WithServices
from app.web.visitors import NEEDS_COOKIE, room_path, site_of, visitor_of

router = APIRouter(responses=api.router.responses)

MEDIA_TYPE = "application/gzip"

Text = Annotated[str, Form()]


class OpenedFile(BaseModel):
    id: str
    url: str = Field(description="The new room. Its replay is at this address plus `/replay`.")


@router.get("/rooms/{room_id}/file", include_in_schema=False)
async def download(room: Visited, request: Request, services: WithServices) -> Response:
    return await _download(room, request, services)


@router.get(
    "/api/rooms/{room_id}/file",
    response_class=Response,
    responses={200: {"content": {MEDIA_TYPE: {}}}},
)
async def download_game(
    room: api.InRoom, _: api.AsAnyone, request: Request, services: WithServices
) -> Response:
    """The whole game as one file, or 409 until it is over."""
    return await _download(room, request, services)


@router.post("/replays", include_in_schema=False)
async def open_file(
    file: UploadFile, request: Request, services: WithServices, name: Text = "", password: Text = ""
) -> Response:
    browser = visitor_of(request).browser
    if browser is None:
        raise NotAllowed(NEEDS_COOKIE)
    services.allow_new_room(request, password)
    name = clean_name(name)
    game = await inspection.inspect(await file.read())
    # As its host, whoever opened it finds it among their tables.
    roster = seating.add_member(game.roster, name, browser=browser)
    await services.hall.open_finished(replace(roster, host=roster.members[-1].number), game.moves)
    return RedirectResponse(f"{room_path(roster.id)}/replay", 303)


@router.post("/api/replays", status_code=201)
async def open_game_file(
    file: UploadFile, request: Request, services: WithServices, password: Text = ""
) -> OpenedFile:
    """Makes a finished room of a downloaded game."""
    services.allow_new_room(request, password)
    game = await inspection.inspect(await file.read())
    await services.hall.open_finished(game.roster, game.moves)
    return OpenedFile(id=game.roster.id, url=site_of(request).room(game.roster.id))


async def _download(room: Room, request: Request, services: Services) -> Response:
    services.rates.count_download(request)
    headers = {
        "Content-Disposition": f'attachment; filename="{room.game.id}.questroom"',
        "Cache-Control": "no-store",
    }
    return Response(await looking_back.as_file(room), headers=headers, media_type=MEDIA_TYPE)
