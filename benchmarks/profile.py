"""Where the interpreter's time goes under the throughput load. py-spy must be allowed to attach."""

import signal
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks import load, ours, throughput
from benchmarks.parts import Plan, Report, markdown_table
from benchmarks.servers import Server, new_sqlite, questroom

STAGES = {
    "Stakes": ("app/engine/stakes.py", "app/rooms/play/forecasts.py"),
    "Rules and offers": ("run_rules (",),
    "Controls": ("app/web/screens/controls.py",),
    "Templates and story": ("app/web/render/regions.py", "app/web/screens/feeds.py"),
    "Parts of the display": ("app/web/render/live_page.py",),
    "Storing": ("app/storage/", "app/rooms/changes.py"),
}
"""A sample counts for the first stage that has one of these in its stack."""
REST = "Sockets and the rest"
SAMPLES_A_SECOND = 500


def run(plan: Plan) -> Report:
    shares = {game_id: _shares(game_id) for game_id in plan.games}
    rows = ((stage, *(f"{of[stage]:.0%}" for of in shares.values())) for stage in (*STAGES, REST))
    return Report(markdown_table(("", *shares), rows), {"profile": shares})


def _shares(game_id: str) -> dict[str, float]:
    tables, samples = throughput.tables_of(game_id), Counter[str]()
    with new_sqlite() as database_url:
        ours.store(database_url, tables)
        with questroom(database_url) as server:
            load.run(load.measure(server, tables, load.TIMING, _sampling(server, samples)))
    return {stage: samples[stage] / samples.total() for stage in (*STAGES, REST)}


@contextmanager
def _sampling(server: Server, samples: Counter[str]) -> Iterator[None]:
    program = Path(sys.executable).with_name("py-spy")
    options = f"--gil --format raw --full-filenames --rate {SAMPLES_A_SECOND}".split()
    with tempfile.NamedTemporaryFile("r") as stacks:
        target = ("--pid", str(server.process.pid), "--output", stacks.name)
        with subprocess.Popen(
            [program, "record", *options, *target], stdout=subprocess.PIPE
        ) as spy:
            yield
            spy.send_signal(signal.SIGINT)
            spy.communicate()
        if spy.returncode:
            raise RuntimeError("py-spy could not read the server. It may need to run as root.")
        for line in stacks:
            stack, _, count = line.rpartition(" ")
            samples[_stage_of(stack)] += int(count)


def _stage_of(stack: str) -> str:
    found = (stage for stage, signs in STAGES.items() if any(sign in stack for sign in signs))
    return next(found, REST)
