"""Settings, read from `QUESTROOM_*` environment variables."""

import os
import re
from ipaddress import ip_network
from typing import Literal

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

ENV_PREFIX = "QUESTROOM_"

Switch = Literal["on", "off"]


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('questroom', appauthor=False) / 'questroom.sqlite3'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=ENV_PREFIX, env_ignore_empty=True)

    database_url: str = Field(default_factory=_default_database_url, repr=False)
    public_url: HttpUrl | None = None
    trusted_proxies: str = Field(default_factory=lambda: os.getenv("FORWARDED_ALLOW_IPS", ""))
    """Addresses and networks, with commas between. The default is uvicorn's own variable."""
    create_password: SecretStr | None = None
    rate_limits: Switch = "on"
    metrics: Switch = "off"
    bot_pace: float = Field(default=1.5, ge=0, le=60)
    """Seconds that a bot waits before it moves."""
    heartbeat: float = Field(default=10, ge=0.1, le=60)
    """Seconds between socket pings, renewals of presence, and looks for rooms left undriven."""
    idle_seconds: float = Field(default=300, ge=1)
    """How long a room that nobody uses stays in memory."""

    @field_validator("public_url")
    @classmethod
    def _only_a_place(cls, url: HttpUrl | None) -> HttpUrl | None:
        if url and (url.username or url.password or url.query or url.fragment):
            raise ValueError("give only a scheme, a host, a port and a path")
        if url and not re.fullmatch(r"(/[\w.~-]+)*/?", url.path or ""):
            raise ValueError("its path may hold only letters, digits and . _ ~ -")
        return url

    @field_validator("trusted_proxies")
    @classmethod
    def _networks(cls, listed: str) -> str:
        if listed.strip() in ("", "*"):
            return listed.strip()
        return ",".join(str(ip_network(part.strip(), strict=False)) for part in listed.split(","))

    @property
    def sub_path(self) -> str:
        """Such as `/games`. Empty at the root of a host."""
        return (self.public_url.path or "").rstrip("/") if self.public_url else ""
