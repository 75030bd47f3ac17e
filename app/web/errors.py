"""Errors: JSON with a `detail` for programs, and a page for browsers."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from app import metrics
from app.rooms import refusals
from app.text.errors import library_cause, quoted
from app.text.messages import Text, Verbatim, say, sentences
from app.web import size_limits
from app.web.languages import language_of
from app.web.middleware import sub_path
from app.web.render.templating import page
from app.web.services import services_of

STATUS: dict[type[refusals.Refusal], int] = {
    refusals.UnknownSeat: 401,
    refusals.NotAllowed: 403,
    refusals.NotFound: 404,
    refusals.NotNow: 409,
    refusals.Invalid: 422,
    refusals.TooFast: 429,
    refusals.TooMany: 429,
    refusals.Broken: 500,
    refusals.Unavailable: 503,
}
HTTP_ERRORS: dict[int, Text] = {
    400: sentences(say("The body cannot be read. It must be UTF-8."), size_limits.TOO_DEEP),
    404: say("There is nothing at this address."),
    405: say("This address does not take that kind of request."),
}
"""In place of the details that Starlette and FastAPI give."""
HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "60"}}
MOST_FAULTS_LISTED = 5
_FIELD_FAULTS = {
    "missing": say("Field required"),
    "extra_forbidden": say("There is no such field"),
    "string_type": say("It must be text"),
    "list_type": say("It must be a list"),
    "dict_type": say("It must be an object"),
    "int_parsing": say("It must be a whole number"),
    "bool_parsing": say("It must be true or false"),
}
"""By Pydantic's type of error."""


def install(app: FastAPI) -> None:
    app.exception_handler(refusals.Refusal)(_on_refusal)
    app.exception_handler(HTTPException)(_on_http_error)
    app.exception_handler(RequestValidationError)(_on_validation_error)
    app.exception_handler(Exception)(_on_crash)


def status_of(refusal: refusals.Refusal) -> int:
    return next(status for kind, status in STATUS.items() if isinstance(refusal, kind))


def error_response(
    request: Request, status: int, detail: Text, headers: Mapping[str, str] | None = None
) -> Response:
    language = language_of(request)
    if sub_path.route_of(request.scope).startswith(("/api/", "/healthz")):
        response: Response = JSONResponse({"detail": language.plain(detail)}, status)
    else:
        response = page("error.html", language, status, status_code=status, detail=detail)
    response.headers.update(headers or {})
    return response


async def _on_refusal(request: Request, refusal: refusals.Refusal) -> Response:
    if isinstance(refusal, refusals.UnknownSeat):
        try:
            services_of(request).rate_limits.count_wrong_token(request)
        except refusals.TooFast as too_fast:
            refusal = too_fast
    metrics.count_refusal(refusal)
    status = status_of(refusal)
    return error_response(request, status, refusal.message, HEADERS.get(status))


async def _on_http_error(request: Request, error: HTTPException) -> Response:
    if error.status_code == 413:
        detail = size_limits.body_limit(sub_path.route_of(request.scope)).refusal
    else:
        detail = HTTP_ERRORS.get(error.status_code, Verbatim(error.detail))
    return error_response(request, error.status_code, detail, error.headers)


async def _on_validation_error(request: Request, error: RequestValidationError) -> Response:
    faults = map(_describe_fault, error.errors()[:MOST_FAULTS_LISTED])
    return error_response(request, 422, sentences(*faults))


async def _on_crash(request: Request, _: Exception) -> Response:
    # Starlette raises the error again afterwards, so it is still logged.
    detail = say("Something went wrong on the server. Its log says what.")
    return error_response(request, 500, detail)


def _describe_fault(fault: Mapping[str, Any]) -> Text:
    """From one of Pydantic's error details."""
    if fault["type"] == "json_invalid":
        syntax = library_cause(fault["ctx"]["error"])
        return say("The body is not valid JSON: {cause}.", cause=syntax)
    if fault["type"] == "string_unicode":
        return say("The body holds a broken character.")
    if tuple(fault["loc"]) == ("body",):
        return say("The body must be a JSON object, sent as application/json.")
    field = quoted(".".join(str(part) for part in fault["loc"][1:]))
    cause = _FIELD_FAULTS.get(fault["type"]) or library_cause(fault["msg"])
    return say("{field}: {cause}.", field=field, cause=cause)
