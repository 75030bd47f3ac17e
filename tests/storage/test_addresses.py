from pathlib import Path

import pytest

from app.storage.addresses import BadDatabaseUrl, read_address


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Commands run in a folder beside it."""
    for folder in ("home", "here"):
        (tmp_path / folder).mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path / "here")
    return tmp_path / "home"


def file_at(address):
    return Path(read_address(address).database)


@pytest.mark.parametrize("exists", [False, True])
@pytest.mark.parametrize(
    "address",
    [
        "sqlite:///{home}/games.db",
        "sqlite:///{home}/games.db ",
        " sqlite:///{home}/games.db\r\n",
        "sqlite:/// {home}/games.db",
        '"sqlite:///{home}/games.db"',
        "SQLite+aiosqlite:///{home}/games.db",
        "sqlite:///{home}/games.db?timeout=9",
        "sqlite://{home}/games.db",
        "sqlite://~/games.db",
        "sqlite:///~/games.db",
        "sqlite:////~/games.db",
        "sqlite:///$HOME/games.db",
        "sqlite:///../home/games.db",
    ],
)
def test_an_sqlite_address_means_the_file_that_it_seems_to(home, address, exists):
    if exists:
        (home / "games.db").touch()
    assert file_at(address.format(home=home)) == home / "games.db"


@pytest.mark.parametrize("path", ["games.db", "my games/games.db", "./tmp/games.db"])
def test_a_relative_path_begins_in_the_working_folder(path):
    assert file_at(f"sqlite:///{path}") == Path.cwd() / path


@pytest.mark.parametrize("path", ["~/games.db", "{home}/games.db\r", "{rootless}/games.db"])
def test_games_kept_under_the_literal_name_are_found_and_two_files_are_refused(home, path):
    path = path.format(home=home, rootless=str(home)[1:])
    literal = Path(path).resolve()
    literal.parent.mkdir(parents=True, exist_ok=True)
    literal.touch()
    assert file_at(f"sqlite:///{path}") == literal

    (home / "games.db").touch()
    with pytest.raises(BadDatabaseUrl, match="more than one file") as refused:
        read_address(f"sqlite:///{path}")
    assert repr(str(literal)) in str(refused.value)


def test_a_path_that_could_begin_here_or_at_the_root_is_refused(home):
    Path(home.parts[1]).mkdir()
    with pytest.raises(BadDatabaseUrl, match="four slashes"):
        read_address(f"sqlite://{home}/games.db")


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("sqlite://games.db", "too few slashes"),
        ("sqlite:///:memory:", "names no file"),
        ("sqlite:/// ?timeout=1", "names no file"),
        ("sqlite:///file:games?mode=memory&uri=true", "no option"),
        ("sqlite:///who?.db", "%3F"),
        ("sqlite:///~", "names a folder"),
        ("sqlite:///new/", "names a folder"),
        ("sqlite:///$NO_SUCH_FOLDER/games.db", "NO_SUCH_FOLDER stands for nothing"),
        ("sqlite:///~nobody-at-all/games.db", "stands for nothing"),
        ("sqlite:///games.db # the club's", "comment"),
        ("postgresql://me:hunter@2@db/games", "%40"),
        ("postgresql://me:hunter@2/x:y?z@db/games", "%40"),
        ("postgresql://me:hunter2/games", "port is not a number"),
    ],
)
def test_an_address_that_cannot_be_meant_is_refused_with_its_cause(address, cause):
    with pytest.raises(BadDatabaseUrl, match=cause) as refused:
        read_address(address)
    assert "hunter" not in str(refused.value)


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://me@club:p%40ss@db/games",
        " 'postgres://me@club:p%40ss@db/games' \r",
        "postgresql+psycopg2://me@club:p%40ss\r\n@db/games?application_name=a@b",
    ],
)
def test_a_postgres_address_is_read_as_meant(address):
    url = read_address(address)
    assert (url.username, url.password, url.host, url.database) == (
        "me@club",
        "p@ss",
        "db",
        "games",
    )
