"""Settings, read from `QUESTROOM_*` environment variables."""

from typing import Literal

from platformdirs import user_data_path
from pydantic import Field, HttpUrl
from pydantic_settings import BaseSettings, SettingsConfigDict

ENV_PREFIX = "QUESTROOM_"


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('questroom', appauthor=False) / 'questroom.sqlite3'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=ENV_PREFIX, env_ignore_empty=True)

    database_url: str = Field(default_factory=_default_database_url, repr=False)
    public_url: HttpUrl | None = None
    rate_limits: Literal["on", "off"] = "on"
    bot_pace: float = Field(default=1.5, ge=0, le=60)
    """Seconds that a bot waits before it moves."""
