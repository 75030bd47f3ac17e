import pytest

from app.settings import Settings
from app.web.middleware.forwarded import ForwardedMiddleware


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("proxies", "peer", "counted", "scheme"),
    [
        ("", "10.0.0.1", "10.0.0.1", "http"),
        ("10.0.0.2", "10.0.0.1", "10.0.0.1", "http"),
        ("10.0.0.1", "10.0.0.1", "192.0.2.7", "https"),
        ("*", "10.0.0.1", "192.0.2.7", "https"),
        ("0.0.0.0/0, ::/0", "10.0.0.1", "192.0.2.7", "https"),
        ("*, 192.0.2.0/24", "10.0.0.1", "198.51.100.3", "https"),
        ("*", "1.2.3.4", "1.2.3.4", "https"),
        ("*, 1.2.3.0/24", "1.2.3.4", "192.0.2.7", "https"),
    ],
)
async def test_a_visitor_cannot_choose_the_address_that_is_counted(proxies, peer, counted, scheme):
    seen = []

    async def app(scope, receive, send):
        seen.append((scope["client"][0], scope["scheme"]))

    headers = [
        (b"x-forwarded-for", b"203.0.113.66, 198.51.100.3, 192.0.2.7"),
        (b"x-forwarded-proto", b"https"),
    ]
    scope = {"type": "http", "scheme": "http", "client": (peer, 1), "headers": headers}
    await ForwardedMiddleware(app, Settings(trusted_proxies=proxies).trusted_proxies)(
        scope, None, None
    )
    assert seen == [(counted, scheme)]
