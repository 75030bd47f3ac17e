"""A real nginx on loopback, with the file that Compose gives it."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Self

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
CONFIG = Path(__file__).parents[2] / "scripts" / "nginx.conf"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port: int = listener.getsockname()[1]
        return port


class Balancer:
    def __init__(self, server_ports: Iterable[int]) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._servers = [f"server 127.0.0.1:{port} max_fails=0;\n" for port in server_ports]

    def __enter__(self) -> Self:
        assert NGINX, "nginx is not installed."
        self._folder = folder = Path(tempfile.mkdtemp(prefix="questroom-nginx."))
        paths = "".join(f"{kind}_temp_path {folder / kind};" for kind in TEMPORARY)
        config = CONFIG.read_text("utf-8").replace("listen 8000;", f"listen 127.0.0.1:{self.port};")
        (folder / "nginx.conf").write_text(config.replace("http {", "http {" + paths))
        (folder / "servers.conf").write_text("".join(self._servers))
        command = [NGINX, "-c", folder / "nginx.conf", "-e", "stderr"]
        # As root, its workers would become a user who cannot enter the folder.
        user = "user root;" if os.geteuid() == 0 else ""
        with (folder / "log").open("w") as log:
            self._process = subprocess.Popen(
                [*command, "-g", f"daemon off; pid {folder / 'pid'};{user}"], stdout=log, stderr=log
            )
        while not (folder / "pid").exists():
            assert self._process.poll() is None, self.log()
            time.sleep(0.02)
        return self

    def __exit__(self, *_: object) -> None:
        self._process.terminate()
        self._process.wait()
        shutil.rmtree(self._folder)

    @property
    def pid(self) -> int:
        return self._process.pid

    def reload(self) -> None:
        self._process.send_signal(signal.SIGHUP)

    def log(self) -> str:
        return (self._folder / "log").read_text()
