"""Errors: JSON with a `detail` for programs, and a page for browsers."""

import reprlib
from collections.abc import Mapping

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from app import metrics
from app.rooms import refusals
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
PLAINER = {
    400: f"The body cannot be read. It must be UTF-8. {size_limits.TOO_DEEP}",
    404: "There is nothing at this address.",
}
HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "60"}}
MOST_FAULTS_LISTED = 5


def status_of(refusal: refusals.Refusal) -> int:
    return next(status for kind, status in STATUS.items() if isinstance(refusal, kind))


def error_response(
    request: Request, status: int, detail: str, headers: Mapping[str, str] | None = None
) -> Response:
    if sub_path.route_of(request.scope).startswith(("/api/", "/healthz")):
        response: Response = JSONResponse({"detail": detail}, status)
    else:
        response = page(
            "error.html", language_of(request), status, status_code=status, detail=detail
        )
    response.headers.update(headers or {})
    return response


async def _refused(request: Request, refusal: refusals.Refusal) -> Response:
    if isinstance(refusal, refusals.UnknownSeat):
        try:
            services_of(request).rates.count_wrong_token(request)
        except refusals.TooFast as too_fast:
            refusal = too_fast
    metrics.count_refusal(refusal)
    status = status_of(refusal)
    return error_response(request, status, str(refusal), HEADERS.get(status))


def install(app: FastAPI) -> None:
    app.exception_handler(refusals.Refusal)(_refused)

    @app.exception_handler(Exception)
    async def failed(request: Request, _: Exception) -> Response:
        # Starlette raises the error again afterwards, so it is still logged.
        return error_response(
            request, 500, "Something went wrong on the server. Its log says what."
        )

    @app.exception_handler(HTTPException)
    async def not_served(request: Request, error: HTTPException) -> Response:
        detail = PLAINER.get(error.status_code, error.detail)
        if error.status_code == 413:
            detail = size_limits.body_limit(sub_path.route_of(request.scope)).refusal
        return error_response(request, error.status_code, detail, error.headers)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        faults = []
        for fault in error.errors()[:MOST_FAULTS_LISTED]:
            if fault["type"] == "json_invalid":
                faults.append(f"The body is not valid JSON: {fault['ctx']['error']}.")
            elif fault["type"] == "string_unicode":
                faults.append("The body holds a broken character.")
            elif tuple(fault["loc"]) == ("body",):
                faults.append("The body must be a JSON object, sent as application/json.")
            else:
                field = ".".join(str(part) for part in fault["loc"][1:])
                faults.append(f"{reprlib.repr(field)}: {fault['msg']}.")
        return error_response(request, 422, " ".join(faults))
