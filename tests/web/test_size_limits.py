import pytest
from websockets.exceptions import ConnectionClosed

from app.web import size_limits


@pytest.mark.parametrize("announced", [True, False])
@pytest.mark.parametrize("path", ["/api/rooms", "/rooms"])
def test_a_large_body_is_refused_with_the_limit(server, path, announced):
    body = b"name=" + b"x" * size_limits.LARGEST_BYTES
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    response = server.http.post(path, content=body if announced else iter([body]), headers=headers)
    assert (response.status_code, "at most 256 KB" in response.text) == (413, True)


@pytest.mark.parametrize("depth", [15, 900, 100_000])
def test_deep_json_is_refused_with_the_limit(server, depth):
    nest = "[" * depth + "]" * depth
    body = f'{{"game": "cauldron-quest", "players": ["Ann"], "options": {{"first_seat": {nest}}}}}'
    response = server.http.post(
        "/api/rooms", content=body, headers={"Content-Type": "application/json"}
    )
    assert response.status_code in (400, 422)
    assert "at most 16 levels" in response.json()["detail"]
    with server.visitor() as ann, ann.socket(ann.open_table("Ann")) as socket:
        assert "at most 16 levels" in socket.send(f'{{"do": "ping", "x": [{nest}]}}')["refused"]


def test_a_large_frame_closes_its_own_socket_alone(server):
    with server.visitor() as ann:
        room_id = ann.open_table("Ann")
        with ann.socket(room_id) as loud, ann.socket(room_id) as quiet:
            with pytest.raises(ConnectionClosed, match="1009"):
                loud.ask("say", text="x" * size_limits.LARGEST_BYTES)
            assert quiet.ask("ping") == {"done": "ping"}
