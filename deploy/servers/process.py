"""Starts and stops one server's process, and keeps its folder and ports."""

import fcntl
import json
import os
import random
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

HOST = "127.0.0.1"
TOOLS = Path(__file__).resolve().parents[2] / ".tools"
START_SECONDS = 300
STOP_SECONDS = 30


class ServerError(Exception):
    """A failure whose message is for the user."""


@dataclass(frozen=True)
class Kind:
    """What differs between servers."""

    scheme: str
    usual_ports: list[int]
    """The first is the one in the address."""
    prepare: Callable[[Path, list[int], dict[str, str]], list[str]]
    """Given the folder, the ports and the user's settings, sets the folder up and returns the command."""
    ready: Callable[[int, str], bool]
    """Given the first port and the log so far, says whether clients will be served."""


@contextmanager
def locked(path: Path) -> Iterator[None]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def is_free(port: int) -> bool:
    try:
        socket.create_server((HOST, port)).close()
    except OSError:
        return False
    return True


def wait_until(done: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not done():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


class Server:
    def __init__(self, name: str, kind: Kind) -> None:
        self.name, self.kind = name, kind
        self.private = os.environ.get("TRIPLEMILL_LOCAL_DIR")
        self.folder = Path(self.private or TOOLS / "servers").resolve() / name

    def up(self, settings: dict[str, str]) -> str:
        with locked(self.folder / "lock"):
            ports = self.ports()
            in_force = self.folder / "settings.json"
            if not self.running():
                in_force.write_text(json.dumps(settings))
                self._start(ports, settings)
            elif settings and settings != json.loads(in_force.read_text()):
                raise ServerError(f"{self.name} runs with other settings; run 'deploy/local down {self.name}' first")
        return f"{self.kind.scheme}{HOST}:{ports[0]}"

    def down(self, kill: bool) -> None:
        if self.folder.exists():
            with locked(self.folder / "lock"):
                self._stop([signal.SIGKILL] if kill else [signal.SIGTERM, signal.SIGKILL])

    def ports(self) -> list[int]:
        """Ports are chosen once, and below the range that the system lends to clients, so a restart finds them free."""
        file = self.folder / "ports.json"
        if not file.exists():
            ports = self.kind.usual_ports
            while not all(map(is_free, ports)) or (self.private and ports == self.kind.usual_ports):
                ports = random.sample(range(20000, 32000), len(ports))
            file.write_text(json.dumps(ports))
        return list(json.loads(file.read_text()))

    def running(self) -> bool:
        """The server holds a lock on its pid file while it lives, so a reused process id is never taken for it."""
        try:
            with (self.folder / "pid").open() as file:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except FileNotFoundError:
            return False
        except BlockingIOError:
            return True
        return False

    def _start(self, ports: list[int], settings: dict[str, str]) -> None:
        for port in ports:
            if not is_free(port):
                raise ServerError(f"{self.name}'s port {port} is taken; free it, or delete {self.folder} to start anew")
        command = self.kind.prepare(self.folder, ports, settings)
        log = self.folder / "log"
        print(f"Starting {self.name}; its log is {log}", file=sys.stderr)
        with (self.folder / "pid").open("w") as pid, log.open("w") as output:
            fcntl.flock(pid, fcntl.LOCK_EX)
            process = subprocess.Popen(
                command,
                cwd=self.folder,
                # SeaweedFS would take the user's own AWS keys as its administrator's.
                env={name: value for name, value in os.environ.items() if not name.startswith("AWS_")},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=[pid.fileno()],
                start_new_session=True,
            )
            pid.write(str(process.pid))

        def settled() -> bool:
            return process.poll() is not None or self.kind.ready(ports[0], log.read_text(errors="replace"))

        try:
            if not wait_until(settled, START_SECONDS) or process.poll() is not None:
                ending = log.read_text(errors="replace")[-3000:]
                raise ServerError(f"{self.name} did not start; the end of {log}:\n{ending}")
        except BaseException:
            process.kill()  # or the next 'up' would take it for ready
            process.wait()
            raise

    def _stop(self, signals: list[signal.Signals]) -> None:
        for number in signals:
            if self.running():
                with suppress(ProcessLookupError):
                    os.kill(int((self.folder / "pid").read_text()), number)
                wait_until(lambda: not self.running(), STOP_SECONDS)
        if self.running():
            raise ServerError(f"{self.name} did not stop; its process id is in {self.folder / 'pid'}")
