"""A server that starts in a moment: it is forked from a process that has imported all the code."""

import multiprocessing
import os
import signal
import sys

from tests.support.server import PATIENCE, Server

_FORKING = multiprocessing.get_context("forkserver")
_FORKING.set_forkserver_preload(["tests.chaos.warm"])


class ForkedServer(Server):
    @property
    def exit_code(self):
        return self._process.exitcode

    def launch(self):
        self._output, writing = _FORKING.Pipe(duplex=False)
        arguments = (self.port, self._environment, writing, self.log_file)
        self._process = _FORKING.Process(target=_serve, args=arguments)
        self._process.start()
        writing.close()
        return self

    def start(self):
        self.launch()
        with open(self._output.fileno(), closefd=False) as lines:
            self._read_address(lines)

    def stop(self, how=signal.SIGTERM):
        if self._process.is_alive():
            os.kill(self.pid, how)
        self._process.join(PATIENCE)
        assert not self._process.is_alive(), "The server did not stop."
        self._output.close()


def _serve(port, environment, output, log_file):
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(output.fileno(), sys.stdout.fileno())
    with log_file.open("a") as log:
        os.dup2(log.fileno(), sys.stderr.fileno())
    # It reads the environment when it is imported.
    from tests.support.seeded import questroom

    questroom(["serve", "--port", str(port)])
