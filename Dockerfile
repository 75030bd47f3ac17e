ARG BASE=python:3.14-slim-trixie

FROM ${BASE} AS build
RUN python3 -m venv /opt/uv && /opt/uv/bin/pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/questroom UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy UV_PYTHON_DOWNLOADS=never
WORKDIR /source
COPY pyproject.toml uv.lock README.md ./
RUN /opt/uv/bin/uv sync --frozen --no-dev --no-install-project
COPY app app
COPY migrations migrations
COPY static static
COPY templates templates
RUN /opt/uv/bin/uv sync --frozen --no-dev --no-editable

FROM ${BASE}
RUN useradd --uid 1000 --no-create-home questroom && install -d -o questroom /data
COPY --from=build /opt/questroom /opt/questroom
ENV PATH=/opt/questroom/bin:$PATH QUESTROOM_DATABASE_URL=sqlite:////data/questroom.sqlite3
USER 1000
VOLUME /data
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=20s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz', timeout=4)"]
CMD ["questroom", "serve", "--host", "0.0.0.0"]
