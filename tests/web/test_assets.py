import mimetypes

import httpx
import pytest
from starlette.routing import Mount, Router

from app import paths
from app.web.assets import MEDIA_TYPES, VERSION, CachedStaticFiles


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("suffix", "media_type"),
    [(".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg+xml")],
)
async def test_a_files_type_does_not_depend_on_the_system(monkeypatch, suffix, media_type):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    file = next(paths.STATIC.rglob(f"*{suffix}")).relative_to(paths.STATIC)
    assert mimetypes.guess_type(file)[0] == "text/plain"
    app = Router([Mount("/{version}", CachedStaticFiles(directory=paths.STATIC))])
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as http:
        response = await http.get(f"http://test/{VERSION}/{file}")
    assert response.headers["content-type"].partition(";")[0] == media_type


def test_every_kind_of_static_file_has_a_type():
    suffixes = {file.suffix for file in paths.STATIC.rglob("*") if file.is_file()}
    assert suffixes - {"", ".md", ".txt"} <= set(MEDIA_TYPES)


@pytest.mark.parametrize("path", ["/static/{}/css/base.css", "/art/{}/en/talisman/cover.svg"])
def test_only_this_releases_addresses_are_cached_for_good(server, path):
    assert "immutable" in server.http.get(path.format(VERSION)).headers["cache-control"]
    assert server.http.get(path.format("newer")).headers["cache-control"] == "no-store"
