"""Follows docs/adding-a-game.md in a copy of the project."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.browser.conftest import chromium_path
from tests.support.server import ROOT

FILES = Path(__file__).with_name("files")
COPIED = ("app", "templates", "static", "migrations", "scripts", "tests")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    shutil.copy(ROOT / "pyproject.toml", copy)
    for folder in COPIED:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("example_game"))
    shutil.copytree(FILES, copy, dirs_exist_ok=True)
    registry = copy / "app/games/__init__.py"
    text = registry.read_text().replace("games import ", "games import stepping_stones, ")
    registry.write_text(text.replace("for game in (", "for game in (stepping_stones.GAME,"))
    extract = [sys.executable, "-m", "scripts.messages", "stepping"]
    subprocess.run(extract, cwd=copy, check=True, capture_output=True)
    return copy


def run_tests(project, *paths):
    command = [sys.executable, "-m", "pytest", "--forbid-skips", "-k", "stepping", *paths]
    ran = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_the_example_replaces_no_file_of_the_platform():
    added = [file.relative_to(FILES) for file in FILES.rglob("*") if file.is_file()]
    assert added
    assert [file for file in added if (ROOT / file).exists()] == []


def test_the_example_passes_the_contract_suite_and_its_own_tests(project):
    run_tests(project, "tests/games")


def test_the_example_keeps_the_layers(project):
    lint = [Path(sys.executable).with_name("lint-imports"), "--no-cache"]
    ran = subprocess.run(lint, cwd=project, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_the_example_plays_in_the_browser_and_fits_every_screen(project):
    chromium_path()
    run_tests(project, "tests/browser/test_stepping_stones.py", "tests/browser/test_sizes.py")
