"""nginx with TLS on loopback, with the logs and the `location` block of the hosting guide."""

import re
import subprocess
from contextlib import contextmanager

import pytest

from tests.support.balancer import NGINX
from tests.support.server import PATIENCE, ROOT, eventually

CONFIG = """
daemon off;
master_process off;
pid {folder}/nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
    uwsgi_temp_path {folder}; scgi_temp_path {folder};
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate {folder}/certificate.pem;
        ssl_certificate_key {folder}/key.pem;
        proxy_read_timeout {idle_seconds}s;
        {logs}
        {location}
    }}
}}
"""


@contextmanager
def nginx(folder, port, server, sub_path="", strips=False, idle_seconds=60):
    if not NGINX:
        pytest.skip("nginx is not installed.")
    guide = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    location = re.search(r"location / \{.*?\}", guide, re.DOTALL)[0]
    location = location.replace("location /", f"location {sub_path}/")
    location = location.replace("http://127.0.0.1:8000", server.url + "/" * strips)
    logs = "".join(re.findall(r"^ +\w+_log .*?;", guide, re.MULTILINE))
    config = CONFIG.format(
        folder=folder, port=port, idle_seconds=idle_seconds, logs=logs, location=location
    )
    (folder / "nginx.conf").write_text(config)
    _sign_certificate(folder)

    command = [NGINX, "-c", folder / "nginx.conf", "-e", folder / "nginx.log"]
    with subprocess.Popen(command) as process:
        try:
            eventually((folder / "nginx.pid").exists)
            yield
        finally:
            process.terminate()
            process.wait(PATIENCE)


def _sign_certificate(folder):
    request = (
        "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 "
        "-subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
    )
    subprocess.run(request.split(), cwd=folder, check=True, capture_output=True)
