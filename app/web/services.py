"""What every request may use."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from app.rooms.hall import Hall
from app.settings import Settings
from app.web.rates import Rates


@dataclass(frozen=True)
class Services:
    settings: Settings
    hall: Hall
    rates: Rates


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.state.services
    return services


async def _services(connection: HTTPConnection) -> Services:
    # FastAPI would send a plain function to a thread.
    return services_of(connection)


WithServices = Annotated[Services, Depends(_services)]
