import pytest

from app.web.middleware.balancer import BalancerMiddleware


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("peer", "claimed", "counted"),
    [
        ("127.0.0.1", b"192.0.2.7", "192.0.2.7"),
        ("127.0.0.1", b"nobody", "127.0.0.1"),
        ("10.0.0.1", b"192.0.2.7", "10.0.0.1"),
    ],
)
async def test_only_the_balancer_can_say_who_connected(peer, claimed, counted):
    seen = []

    async def app(scope, receive, send):
        seen.append(scope["client"][0])

    scope = {"type": "http", "client": (peer, 1), "headers": [(b"x-real-ip", claimed)]}
    await BalancerMiddleware(app, "localhost")(scope, None, None)
    assert seen == [counted]
