import socket

import pytest
from click.testing import CliRunner

from app.cli.main import questroom

SIMULATE = "simulate cauldron-quest --players 2 --games 5"


def run(command, **environment):
    return CliRunner().invoke(questroom, command, env=environment)


@pytest.mark.parametrize(
    ("command", "environment", "cause"),
    [
        ("simulate cauldron-quest --players 9 --games 1", {}, "1 to 4 players, not 9"),
        (f"{SIMULATE} --option first_seat", {}, "NAME=VALUE"),
        (f"{SIMULATE} --option pace=quick", {}, "no option 'pace'"),
        ("serve --workers 2", {"QUESTROOM_DATABASE_URL": "sqlite:///x"}, "With SQLite, --workers"),
        ("serve", {"QUESTROOM_TRUSTED_PROXIES": "nginx"}, "'nginx' does not appear to be an IP"),
        ("serve", {"QUESTROOM_PUBLIC_URL": "http://example.org/?a"}, "only a scheme, a host"),
        ("", {"QUESTROOM_RATE_LIMITS": "maybe"}, "QUESTROOM_RATE_LIMITS"),
        ("serve", {"QUESTROOM_PUBLIC_URL": "example.org"}, "QUESTROOM_PUBLIC_URL"),
        ("serve", {"QUESTROOM_DATABASE_URL": "games.db"}, "sqlite:////full/path"),
    ],
)
def test_a_mistake_is_named(command, environment, cause):
    result = run(command, **environment)
    assert result.exit_code != 0
    assert cause in result.stderr


def test_a_port_in_use_is_named(sqlite_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run(f"serve --port {taken.getsockname()[1]}", QUESTROOM_DATABASE_URL=sqlite_url)
    assert "is in use. If that is Questroom" in result.stderr
