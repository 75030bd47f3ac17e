"""Whatever comes in gets an answer, and never a fault of ours."""

import json
from typing import get_args
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from app.games import GAMES
from app.storage.records import Motion
from app.web import commands

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=200,
    suppress_health_check=list(HealthCheck),
)

OPTIONS = [option for game in GAMES.values() for option in game.options]
WORDS = sorted(
    {*GAMES, "Ann", "undo-1", "\0", "\ud800", "{0}", "%s", "..", "²", "1,1", "9" * 5000}
    | {option.name for option in OPTIONS}
    | {value for option in OPTIONS for value in option.values(4)}
    | {role.id for game in GAMES.values() for role in game.roles}
)
texts = st.sampled_from(WORDS) | st.text(st.characters(), max_size=50)
numbers = st.integers(-1, 6) | st.integers()
values = st.recursive(
    st.none() | st.booleans() | numbers | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(texts, inner, max_size=4),
    max_leaves=8,
)


FITTING = {int: numbers, int | None: numbers, bool: st.booleans(), Motion: st.sampled_from(Motion)}


def frames_like(command):
    fitting = {
        name: FITTING.get(kind, texts)
        for name, kind in getattr(command, "__annotations__", {}).items()
    }
    tag = {"do": st.just(command.__struct_config__.tag)}
    anything = dict.fromkeys(fitting, values)
    return st.fixed_dictionaries(tag | fitting) | st.fixed_dictionaries(tag, optional=anything)


documents = st.one_of(*map(frames_like, get_args(commands.DECODER.type)), values)
frames = documents.map(json.dumps) | st.binary(max_size=30)


@pytest.fixture(scope="module")
def ann(server):
    with server.visitor() as visitor:
        yield visitor


@settings(seeded, max_examples=60)
@given(game=st.sampled_from(list(GAMES)), sent=st.lists(frames, min_size=10, max_size=25))
def test_any_run_of_frames_is_answered(ann, game, sent):
    room_id = ann.open_table("Ann", game)
    with ann.socket(room_id) as socket:
        for frame in sent:
            refusal = socket.send(frame).get("refused", "")
            assert "went wrong" not in refusal
            assert "fault" not in refusal.replace("default", "")
    assert ann.http.get(f"/rooms/{room_id}").status_code == 200


new_rooms = st.fixed_dictionaries(
    {"game": st.sampled_from(list(GAMES)), "players": st.lists(texts, max_size=4)},
    optional={
        "options": st.dictionaries(texts, texts | values, max_size=2),
        "roles": st.lists(texts, max_size=4),
        "password": values,
    },
)


@seeded
@given(body=(new_rooms | values).map(json.dumps) | st.binary(max_size=30))
def test_any_body_for_a_new_room_is_answered(server, body):
    response = server.http.post(
        "/api/rooms", content=body, headers={"Content-Type": "application/json"}
    )
    assert response.status_code in (201, 400, 422)
    assert response.status_code == 201 or isinstance(response.json()["detail"], str)


ROUTES = (
    "/{x}",
    "/rooms",
    "/rooms/{x}",
    "/rooms/{room}/seat/{x}",
    "/rooms/{room}/seat/{token}?again={x}",
    "/games/{x}/rules",
    "/art/{x}/en/talisman/{x}.svg",
    "/art/1/{x}/talisman/cover.svg",
    "/art/1/en/{x}/cover.svg",
    "/static/1/{x}",
    "/static/1/css/base.css",
    "/api/rooms/{x}",
    "/api/rooms/{room}",
    "/api/rooms/{room}/hint",
    "/api/rooms/{room}/actions",
)
HEADERS = (
    "Accept-Language",
    "Authorization",
    "Cookie",
    "Origin",
    "Host",
    "Range",
    "Content-Type",
    "If-None-Match",
)
header_values = st.sampled_from(
    [
        "Bearer",
        "Bearer x",
        "questroom=\xff",
        "bytes=9-1",
        "multipart/form-data; boundary=x",
        "[",
        ":",
    ]
) | st.text(st.characters(min_codepoint=33, max_codepoint=126), min_size=1, max_size=20)


@pytest.fixture(scope="module")
def room(server):
    return server.new_game()


@settings(seeded, max_examples=400)
@given(
    method=st.sampled_from(["GET", "GET", "POST", "HEAD", "DELETE"]),
    route=st.sampled_from(ROUTES),
    x=texts,
    headers=st.dictionaries(st.sampled_from(HEADERS), header_values, max_size=2),
    body=st.fixed_dictionaries({"action": values}).map(json.dumps) | st.binary(max_size=30),
)
def test_any_request_is_answered(server, room, method, route, x, headers, body):
    token = room.created["seats"][0]["token"]
    path = route.format(room=room.id, token=token, x=quote(x, safe="", errors="surrogatepass"))
    usual = room.headers(0) | {"Content-Type": "application/json"}
    sent = {name: value.encode("latin-1") for name, value in (usual | headers).items()}
    assert server.http.request(method, path, headers=sent, content=body).status_code < 500
