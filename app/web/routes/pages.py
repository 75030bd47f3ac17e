"""The home page, a room's page, and the pages and pictures that belong to no room."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request
from markupsafe import Markup
from starlette.responses import RedirectResponse, Response

from app import metrics
from app.engine.game import AnyGame
from app.games import GAMES
from app.rooms import room_list
from app.rooms.people import seating
from app.rooms.refusals import Invalid, NotAllowed, NotFound, TooFast
from app.rooms.room import Room
from app.text.languages import Language
from app.text.messages import Text, say
from app.web import assets
from app.web.errors import status_of
from app.web.languages import CODES, language_for, language_of
from app.web.middleware.sub_path import at
from app.web.render.live_page import LivePage
from app.web.render.templating import page, render_template
from app.web.screens import rules
from app.web.services import Services, WithServices
from app.web.visitors import browser_of, room_path, visitor_of, with_cookie

router = APIRouter(include_in_schema=False)

Picture = Literal["terrain", "cover", "opening", "victory", "defeat"]


@router.api_route("/", methods=["GET", "HEAD"])
async def home(request: Request, services: WithServices) -> Response:
    return await _home(request, services)


@router.post("/rooms")
async def open_table(
    request: Request,
    services: WithServices,
    game: Annotated[str, Form()] = "",
    name: Annotated[str, Form()] = "",
    password: Annotated[str, Form()] = "",
) -> Response:
    try:
        browser = browser_of(request)
        services.allow_new_room(request, password)
        room = await services.directory.open_lobby(game, browser, name)
    except (Invalid, NotAllowed, TooFast) as refusal:
        metrics.count_refusal(refusal)
        return await _home(request, services, status_of(refusal), name, refusal.message)
    return RedirectResponse(room_path(room.id), 303)


@router.api_route("/rooms/{room_id}", methods=["GET", "HEAD"])
async def room_page(
    room_id: str, request: Request, services: WithServices, past: bool = False
) -> Response:
    if not past and (latest := await services.directory.latest(room_id)).id != room_id:
        return RedirectResponse(room_path(latest.id), 303)
    room = await services.room_for(room_id, visitor_of(request).browser)
    content = LivePage(room, visitor_of(request)).content()
    socket = f"{room_path(room.id)}/socket?version={assets.VERSION}"
    name = await _name_to_join_with(room, visitor_of(request).browser, services)
    response = page(
        "room.html",
        language_of(request, room.game),
        game=room.game,
        content=content,
        socket=socket,
        known_name=name,
    )
    return with_cookie(request, response)


@router.post("/rooms/{room_id}/hide")
async def hide_table(room_id: str, request: Request, services: WithServices) -> Response:
    room, browser = await services.directory.find(room_id), browser_of(request)
    await room.revise(lambda roster: room_list.hide(roster, browser))
    return RedirectResponse(at("/"), 303)


@router.post("/rooms/{room_id}/delete")
async def delete_table(room_id: str, request: Request, services: WithServices) -> Response:
    await services.directory.delete(await services.directory.find(room_id), browser_of(request))
    return RedirectResponse(at("/"), 303)


@router.get("/games/{game_id}/rules")
async def rules_page(game_id: str, request: Request) -> Response:
    game = _game(game_id)
    language = language_of(request, game)
    return page(
        "rules.html",
        language,
        game=game,
        rules=_rules_html(game, language),
        scenery=game.display.scenery,
    )


@router.get("/art/{version}/{code}/{game_id}/{picture}.svg")
async def art(version: str, code: str, game_id: str, picture: Picture) -> Response:
    if code not in CODES:
        raise NotFound(say("Questroom does not speak that language."))
    game = _game(game_id)
    svg = _picture(game, picture, language_for(code, game))
    return Response(svg, media_type="image/svg+xml", headers=assets.cache_headers(version))


@router.get("/credits")
async def credits_page(request: Request) -> Response:
    return page("credits.html", language_of(request), games=GAMES.values())


@router.get("/docs")
async def api_docs(request: Request) -> Response:
    return page("api-docs.html", language_of(request))


async def _home(
    request: Request,
    services: Services,
    status: int = 200,
    name: str = "",
    problem: Text | None = None,
) -> Response:
    browser = visitor_of(request).browser
    listed = await services.directory.rooms_of(browser) if browser else []
    if problem is None:
        name = _latest_name(listed, browser)
    response = page(
        "home.html",
        language_of(request),
        status,
        games=GAMES,
        tables=listed,
        name=name,
        problem=problem,
        needs_password=services.settings.create_password is not None,
    )
    return with_cookie(request, response)


def _latest_name(listed: Sequence[room_list.ListedTable], browser: str | None) -> str:
    return seating.members_of(listed[0].roster, browser)[0].name if listed else ""


async def _name_to_join_with(room: Room, browser: str | None, services: Services) -> str:
    """Someone who has played here before need not type their name again."""
    if not browser or seating.members_of(room.roster, browser):
        return ""
    return _latest_name(await services.directory.rooms_of(browser), browser)


def _game(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise NotFound(say("Questroom has no game of that name."))
    return GAMES[game_id]


@cache
def _rules_html(game: AnyGame, language: Language) -> Markup:
    return rules.html(game.rules_page.read_text("utf-8"), language)


@cache
def _picture(game: AnyGame, picture: str, language: Language) -> str:
    template = f"games/{game.id}/{picture}.svg"
    return render_template(template, language, scenery=game.display.scenery)
