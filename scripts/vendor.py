"""Fills `static/vendor/` from npm. Run it after changing a version here, or an `icons.txt`."""

import json
import shutil
import subprocess
import tarfile
import tempfile
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENDOR = ROOT / "static" / "vendor"
TEMPLATES = ROOT / "templates"
MOST_IN_A_SPRITE = 100
"""A game with more shows few of them at a time, so each is a file that is fetched when it shows."""


@dataclass(frozen=True)
class Package:
    folder: str
    spec: str
    files: tuple[str, ...]


def font(name: str, weights: Iterable[int]) -> Package:
    files = (
        f"files/{name}-{script}-{weight}-normal.woff2"
        for weight in weights
        for script in ("latin", "latin-ext")
    )
    return Package(name, f"@fontsource/{name}@5.3.0", ("LICENSE", *files))


ICONS = Package("game-icons", "@iconify-json/game-icons@1.2.4", ("README.md", "info.json"))
PACKAGES = (
    Package("htmx", "htmx.org@4.0.1", ("LICENSE", "dist/htmx.min.js", "dist/ext/hx-ws.min.js")),
    Package("panzoom", "@panzoom/panzoom@4.6.2", ("MIT-License.txt", "dist/panzoom.min.js")),
    Package(
        "swagger-ui",
        "swagger-ui-dist@5.36.0",
        (
            "LICENSE",
            "NOTICE",
            "swagger-ui.css",
            "swagger-ui-bundle.js",
            "swagger-ui-bundle.js.LICENSE.txt",
        ),
    ),
    font("alegreya-sans", (400, 700)),
    font("alegreya-sc", (700,)),
    ICONS,
)


def download(package: Package, scratch: Path) -> Path:
    command = ["npm", "pack", "--silent", "--ignore-scripts", package.spec]
    archive = subprocess.check_output(command, cwd=scratch, text=True).strip()
    with tarfile.open(scratch / archive) as tar:
        tar.extractall(scratch / package.folder, filter="data")
    return scratch / package.folder / "package"


def icons_by_sprite() -> dict[str, set[str]]:
    """One sprite for each game, and a common one for the pages and for what games share."""
    games = {
        listing.parent.name: set(listing.read_text().split())
        for listing in TEMPLATES.glob("games/*/icons.txt")
    }
    uses = Counter(name for names in games.values() for name in names)
    common = set((TEMPLATES / "icons.txt").read_text().split())
    common |= {name for name, count in uses.items() if count > 1}
    sprites = {"common": common}
    for game, names in games.items():
        own = names - common
        if len(own) <= MOST_IN_A_SPRITE:
            sprites[game] = own
        else:
            sprites |= {f"{game}/{name}": {name} for name in own}
    return sprites


def write_sprites(source: Path, folder: Path) -> None:
    icons = json.loads((source / "icons.json").read_bytes())["icons"]
    for sprite, names in icons_by_sprite().items():
        symbols = (
            f'<symbol id="{name}" viewBox="0 0 512 512">{icons[name]["body"]}</symbol>'
            for name in sorted(names)
        )
        lines = ('<svg xmlns="http://www.w3.org/2000/svg">', *symbols, "</svg>\n")
        file = folder / f"{sprite}.svg"
        file.parent.mkdir(exist_ok=True)
        file.write_text("\n".join(lines))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        sources = {package: download(package, Path(scratch)) for package in PACKAGES}
        shutil.rmtree(VENDOR)
        for package, source in sources.items():
            (VENDOR / package.folder).mkdir(parents=True)
            for file in package.files:
                shutil.copy(source / file, VENDOR / package.folder)
        write_sprites(sources[ICONS], VENDOR / ICONS.folder)


if __name__ == "__main__":
    main()
