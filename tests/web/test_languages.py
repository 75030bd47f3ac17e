"""Choosing a language by `Accept-Language`."""

import pytest
from starlette.requests import HTTPConnection

from app.web import languages
from tests.support.text import plain_words


@pytest.fixture(autouse=True)
def _with_german_and_french(monkeypatch):
    codes = ("en", "de", "fr", "en-XA")
    monkeypatch.setattr(languages, "_BY_TAG", {code.lower(): code for code in codes})


def code_for(*lines):
    headers = [(b"accept-language", line.encode("latin-1")) for line in lines]
    return languages.code_asked_for(HTTPConnection({"type": "http", "headers": headers}))


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("en-US,en;q=0.9", "en"),
        ("en-GB,en-US;q=0.9,en;q=0.8,de;q=0.7", "en"),
        ("de-DE,de;q=0.9,en-US;q=0.8,en;q=0.7", "de"),
        ("de,en-US;q=0.7,en;q=0.3", "de"),
        ("fr-CH, fr;q=0.9, en;q=0.8, de;q=0.7, *;q=0.5", "fr"),
        ("de-at", "de"),
        ("de-CH,en;q=0.9", "de"),
        ("en-US,de;q=0.9", "en"),
        ("nl-NL,nl;q=0.9,de;q=0.8,en;q=0.7", "de"),
        ("es-419,es;q=0.9", "en"),
        ("zh-Hans-CN;q=1.0, fr-CN;q=0.9", "fr"),
        ("de-DE-u-co-phonebk", "de"),
        ("en-XA", "en-XA"),
        ("EN-xa,en;q=0.9", "en-XA"),
        ("*", "en"),
    ],
)
def test_headers_as_browsers_send_them(header, code):
    assert code_for(header) == code


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("en;q=0.2,fr;q=0.8", "fr"),
        ("fr;q=0.5,de;q=0.5", "fr"),
        ("de;q=0,fr;q=0.1", "fr"),
        ("de;q=0.000", "en"),
        ("de ; Q=0.3 , fr ; q=0.4", "fr"),
    ],
)
def test_the_greatest_weight_wins_and_then_the_first(header, code):
    assert code_for(header) == code


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("", "en"),
        (",;,q=,", "en"),
        ("de_DE", "de"),
        ("de_DE.UTF-8", "de"),
        (",,de,,", "de"),
        ("de;q=", "de"),
        ("de;q=nan", "de"),
        ("de;q=0.5.5,fr;q=0.1", "de"),
        ("undefined", "en"),
        ("default", "en"),
        ("swede", "en"),
        ("nl-DE", "en"),
        ("nl_DE", "en"),
        ("\xff\xfe,fr", "fr"),
        pytest.param("nl," * 50_000 + "de", "en", id="very long"),
    ],
)
def test_a_broken_header_gives_what_it_plainly_asks_for_or_english(header, code):
    assert code_for(header) == code


def test_no_header_gives_english():
    assert code_for() == "en"


def test_a_proxy_is_told_that_the_api_varies_by_language(server):
    assert "Accept-Language" in server.http.get("/api/games").headers["Vary"]


@pytest.mark.parametrize("wrong", [{"players": "Ann"}, {"players": [1]}, {"options": 1}, {"x": 1}])
def test_a_wrong_field_is_refused_in_the_readers_language(server, wrong):
    body = {"game": "cauldron-quest", "players": ["Ann"]} | wrong
    answer = server.http.post("/api/rooms", json=body, headers={"Accept-Language": "en-XA"})
    assert answer.status_code == 422
    assert plain_words(answer.json()["detail"], allowed=list(wrong)) == []
