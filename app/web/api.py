"""The JSON API."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from prometheus_client import CONTENT_TYPE_LATEST

from app import metrics
from app.engine.phrases import Seat
from app.games import GAMES
from app.rooms import acting, door, evening, seating
from app.rooms.refusals import UnknownSeat
from app.rooms.room import Room
from app.web import documents
from app.web.services import WithServices
from app.web.sizes import check_depth
from app.web.visitors import site_of, visitor_of

router = APIRouter(responses={"4XX": {"model": documents.Problem, "description": "Refused"}})
bearer = HTTPBearer(auto_error=False, description="A seat's token, from creating the room.")

NO_TOKEN = "Send this seat's token in the header 'Authorization: Bearer TOKEN'."


async def _room(room_id: str, services: WithServices) -> Room:
    return await services.hall.find(room_id)


InRoom = Annotated[Room, Depends(_room)]


async def _seats(
    request: Request,
    room: InRoom,
    token: Annotated[HTTPAuthorizationCredentials | None, Depends(bearer)],
) -> frozenset[Seat]:
    if token:
        return frozenset(
            {room.roster.players.index(seating.player_with(room.roster, token.credentials))}
        )
    if "authorization" in request.headers:
        raise UnknownSeat(NO_TOKEN)
    door.require_welcome(room.roster, visitor_of(request).browser)
    return frozenset()


AsAnyone = Annotated[frozenset[Seat], Depends(_seats)]


async def _own_seat(seats: AsAnyone) -> frozenset[Seat]:
    if not seats:
        raise UnknownSeat(NO_TOKEN)
    return seats


AsPlayer = Annotated[frozenset[Seat], Depends(_own_seat)]


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(services: WithServices) -> dict[str, str]:
    """200 while the database answers."""
    await services.hall.check_database()
    return {"status": "ok"}


@router.get("/metrics", include_in_schema=False)
def prometheus_metrics(services: WithServices) -> Response:
    if not services.settings.metrics:
        raise HTTPException(404)
    return Response(metrics.report(), media_type=CONTENT_TYPE_LATEST)


@router.get("/api/games")
async def list_games() -> list[documents.GameDocument]:
    return [documents.game_document(game) for game in GAMES.values()]


@router.post("/api/rooms", status_code=201)
async def create_room(
    wanted: documents.NewRoom, request: Request, services: WithServices
) -> documents.CreatedRoom:
    """Starts a game at once. The tokens are shown this one time."""
    services.allow_new_room(request, wanted.password)
    check_depth(await request.json())
    room, tokens = await services.hall.open_game(
        wanted.game, wanted.players, wanted.options_as_text(), wanted.roles or ()
    )
    site = site_of(request)
    seats = [
        documents.SeatDocument(
            seat=seat, name=player.name, token=token, url=site.personal_link(room.id, token)
        )
        for seat, (player, token) in enumerate(zip(room.roster.players, tokens, strict=True))
    ]
    return documents.CreatedRoom(id=room.id, url=site.room(room.id), seats=seats)


@router.get("/api/rooms/{room_id}")
async def read_room(room: InRoom, seats: AsAnyone) -> documents.RoomDocument:
    """The room as the token's seat sees it, or as a spectator does."""
    return documents.room_document(room, seats)


@router.post("/api/rooms/{room_id}/actions")
async def act(
    wanted: documents.ActionRequest, request: Request, room: InRoom, seats: AsPlayer
) -> documents.RoomDocument:
    """Answers once the move is stored, or with 409 if it is not on offer to this seat now."""
    check_depth(await request.json())
    await acting.act(room, seats, wanted.action)
    await evening.welcome_back(room, seats)
    return documents.room_document(room, seats)


@router.get("/api/rooms/{room_id}/hint")
async def hint(room: InRoom, seats: AsPlayer) -> documents.HintDocument:
    """What the bot would do in this seat. `action` is null if it would wait."""
    action = await acting.hint(room, seats)
    return documents.HintDocument(action=action.id if action else None)
