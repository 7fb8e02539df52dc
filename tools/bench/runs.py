"""Projects, and timed runs of programs on them."""

import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

DATABASE = "compile_commands.json"


class BenchError(Exception):
    """A measurement could not be made."""


@dataclass(frozen=True)
class Run:
    """A finished process. CPU time includes that of its children."""

    wall: float
    cpu: float
    peak_bytes: int
    out: str
    err: str


def run(
    command: Sequence[str | Path],
    directory: Path,
    accepted: Sequence[int] = (0,),
    env: Mapping[str, str] | None = None,
) -> Run:
    """Runs a command in a directory; any exit status but the accepted is an error."""
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        start = time.perf_counter()
        process = subprocess.Popen(
            command,
            cwd=directory,
            stdout=out,
            stderr=err,
            env=os.environ | dict(env or {}),
        )
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        err.seek(0)
        result = Run(
            wall,
            usage.ru_utime + usage.ru_stime,
            usage.ru_maxrss * 1024,
            out.read().decode(errors="replace"),
            err.read().decode(errors="replace"),
        )
    if process.returncode not in accepted:
        raise BenchError(
            f"{command[0]} exited with {process.returncode} in {directory}:\n"
            + result.err[-2000:]
        )
    return result


@dataclass(frozen=True)
class Project:
    """A checkout. A private copy of its database keeps it from being written to."""

    root: Path
    build: Path

    @property
    def name(self) -> str:
        return self.root.name

    def get_sources(self) -> list[Path]:
        """The files of the database, smallest first."""
        entries = json.loads((self.build / DATABASE).read_bytes())
        files = {Path(entry["directory"], entry["file"]).resolve() for entry in entries}
        return sorted(files, key=lambda file: (file.stat().st_size, file))


@contextmanager
def open_project(directory: Path) -> Iterator[Project]:
    """The directory is a checkout with the database in it or in its build directory."""
    found = [
        path
        for path in (directory / DATABASE, directory / "build" / DATABASE)
        if path.exists()
    ]
    if not found:
        raise BenchError(
            f"neither {directory} nor {directory / 'build'} has a {DATABASE}"
        )
    with tempfile.TemporaryDirectory(prefix="thimble-bench-") as build:
        shutil.copy(found[0], build)
        yield Project(directory.resolve(), Path(build))


@dataclass(frozen=True)
class Thimble:
    """A build of Thimble."""

    build: Path
    jobs: int

    def run(
        self,
        project: Project,
        command: str,
        *args: str | Path,
        env: Mapping[str, str] | None = None,
    ) -> Run:
        """A run that omits a file is an error, as its time would be too low."""
        words = [command, "-p", str(project.build), "-j", str(self.jobs)]
        return run(
            [self.build / "bin" / "thimble", *words, *args], project.root, (0, 1), env
        )

    def check(
        self, project: Project, *args: str | Path, env: Mapping[str, str] | None = None
    ) -> Run:
        """Runs every check, whatever the project's own configuration turns on."""
        return self.run(project, "check", "--checks=-*,thimble-*", *args, env=env)


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_heading(*cells: str) -> None:
    print_row(*cells)
    print("|---" * len(cells) + "|")
