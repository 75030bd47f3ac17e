"""Settings, read from `QUESTROOM_*` environment variables."""

import hmac
import os
import re
import unicodedata
from ipaddress import IPv4Address, ip_network
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, ValidationInfo, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from app.rooms.notify.hosts import ListedHost, listed_hosts
from app.setting_values import trimmed

ENV_PREFIX = "QUESTROOM_"
ANY_PROXY = "*"
PASSWORDS = ("create_password", "admin_password")
# Pydantic has checked what is in brackets, and turned other alphabets into ASCII.
_HOST = re.compile(r"\[.+\]|([\w-]{1,63}\.)*[\w-]{1,63}\.?")


def default_database_file() -> Path:
    return user_data_path("questroom", appauthor=False) / "questroom.sqlite3"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=ENV_PREFIX, env_ignore_empty=True)

    database_url: str = Field(
        default_factory=lambda: f"sqlite:///{default_database_file()}", repr=False
    )
    public_url: HttpUrl | None = None
    trusted_proxies: Annotated[tuple[str, ...], NoDecode] = Field(
        default_factory=lambda: (os.getenv("FORWARDED_ALLOW_IPS", ""),)
    )
    """Networks, and maybe `*`. The default is uvicorn's own variable."""
    balancer: str | None = None
    """The name or address of an nginx that runs `scripts/nginx.conf`."""
    create_password: SecretStr | None = None
    admin_password: SecretStr | None = None
    backup_folder: Path | None = None
    backup_hours: float = Field(default=24, gt=0, le=24 * 366, validate_default=False)
    backup_keep: int = Field(default=7, ge=1, validate_default=False)
    notify_hosts: Annotated[tuple[ListedHost, ...], NoDecode] = ()
    """Where notifications may go, besides the known services."""
    rate_limits: bool = True
    metrics: bool = False
    bot_pace: float = Field(default=1.5, ge=0, le=60)
    """Seconds that a bot waits before it moves."""
    heartbeat: float = Field(default=10, ge=0.1, le=60)
    """Seconds between socket pings, renewals of presence, and looks for rooms left undriven."""
    idle_seconds: float = Field(default=300, ge=1)
    """How long a room that nobody uses stays in memory."""

    @model_validator(mode="before")
    @classmethod
    def _trim(cls, given: dict[str, object]) -> dict[str, object]:
        kept = dict(given)
        for name, value in given.items():
            if not isinstance(value, str):
                continue
            if name in PASSWORDS and value.strip("\r\n\"'"):
                # A blank one must be refused, not taken for none.
                continue
            if not trimmed(value):
                del kept[name]
            elif name != "database_url":
                # That one is trimmed by its reader, which looks at the disk first.
                kept[name] = trimmed(value)
        return kept

    @field_validator("public_url", mode="before")
    @classmethod
    def _with_a_scheme(cls, url: object) -> object:
        if isinstance(url, str) and not url.lower().startswith(("http:", "https:")):
            raise ValueError("begin it with https:// or http://")
        return url

    @field_validator("public_url", mode="before")
    @classmethod
    def _with_a_whole_address(cls, url: object) -> object:
        """A URL's parser would read 192.168.20 as 192.168.0.20, and 020 as 16."""
        host = urlsplit(url).hostname if isinstance(url, str) else None
        if host and re.fullmatch(r"[\d.]+", host):
            IPv4Address(host)
        return url

    @field_validator("public_url")
    @classmethod
    def _only_a_place(cls, url: HttpUrl | None) -> HttpUrl | None:
        if url and (url.username or url.password or url.query or url.fragment):
            raise ValueError("give only a scheme, a host, a port and a path")
        if url and not re.fullmatch(r"(/[\w.~-]+)*/?", url.path or ""):
            raise ValueError("its path may hold only letters, digits and . _ ~ -")
        if url and not _HOST.fullmatch(url.host or ""):
            raise ValueError(
                f"{url.host!r} is no host name or address. "
                "Put dots between its parts, and a colon before a port"
            )
        if url and url.host in ("0.0.0.0", "[::]"):
            raise ValueError(f"nobody can open {url.host}. Give this computer's own address")
        return url

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _listed(cls, proxies: str | tuple[str, ...]) -> tuple[str, ...]:
        listed = proxies if isinstance(proxies, str) else ",".join(proxies)
        entries = re.findall(r"""[^\s,;\[\]"']+""", listed)
        return tuple(network for entry in entries for network in _networks(entry))

    @field_validator("balancer")
    @classmethod
    def _one_host(cls, host: str | None) -> str | None:
        if host and (re.search(r"[^\w.:-]", host) or host.count(":") == 1):
            raise ValueError("give one host name or address, with no scheme or port")
        return host

    @field_validator("notify_hosts", mode="before")
    @classmethod
    def _listed_hosts(cls, hosts: object) -> object:
        return listed_hosts(hosts) if isinstance(hosts, str) else hosts

    @field_validator("backup_folder")
    @classmethod
    def _in_full(cls, folder: Path | None) -> Path | None:
        if folder is None:
            return None
        try:
            return Path(os.path.expandvars(folder)).expanduser().absolute()
        except RuntimeError:
            raise ValueError("its ~ stands for no home folder. Give the whole path") from None

    @field_validator("backup_hours", "backup_keep")
    @classmethod
    def _with_a_folder(cls, value: float, info: ValidationInfo) -> float:
        """Otherwise its owner would believe that backups are being made."""
        if "backup_folder" in info.data and info.data["backup_folder"] is None:
            raise ValueError(f"set {ENV_PREFIX}BACKUP_FOLDER too, or no backup is made")
        return value

    @field_validator(*PASSWORDS)
    @classmethod
    def _can_be_typed(cls, password: SecretStr | None) -> SecretStr | None:
        if password is None:
            return None
        try:
            # In an ASCII locale, Python hands over the bytes of other letters as escapes.
            text = trimmed(password.get_secret_value().encode(errors="surrogateescape").decode())
        except UnicodeError:
            raise ValueError("it is not in UTF-8. Save the file that sets it as UTF-8") from None
        if not text:
            raise ValueError("it is blank. Choose one, or remove the setting")
        if re.search(r"[\x00-\x1f]", text):
            raise ValueError("it holds a line break or a control character, which nobody can type")
        return SecretStr(text)

    def is_create_password(self, typed: str) -> bool:
        return _matches(typed, self.create_password)

    def is_admin_password(self, typed: str) -> bool:
        return _matches(typed, self.admin_password)

    @property
    def sub_path(self) -> str:
        """Such as `/games`. Empty at the root of a host."""
        return (self.public_url.path or "").rstrip("/") if self.public_url else ""


def _networks(entry: str) -> list[str]:
    if entry.lower() == "localhost":
        return ["127.0.0.1/32", "::1/128"]
    if entry == ANY_PROXY:
        return [ANY_PROXY]
    network = ip_network(entry, strict=False)
    return [str(network) if network.prefixlen else ANY_PROXY]


def _matches(typed: str, password: SecretStr | None) -> bool:
    if password is None:
        return False
    return hmac.compare_digest(_comparable(typed), _comparable(password.get_secret_value()))


def _comparable(password: str) -> bytes:
    # A keyboard and a file may spell the same accent or space in two ways.
    return unicodedata.normalize("NFKC", trimmed(password)).encode(errors="surrogatepass")
