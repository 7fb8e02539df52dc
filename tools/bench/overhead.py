"""The time that Thimble adds to clang-tidy and to clangd."""

import json
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from lsp import Editor
from runs import DATABASE, Project, Thimble, print_heading, print_row, run
from speed import STOCK_CHECKS

EDITS = 5


def get_cpu_seconds(editor: Editor) -> float:
    threads = Path(f"/proc/{editor.server.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def wait_until_idle(editor: Editor) -> float:
    """clangd indexes the preamble after its first diagnostics."""
    before = -1.0
    while (now := get_cpu_seconds(editor)) - before > 0.001:
        before = now
        time.sleep(0.1)
    return now


def redirect_working_directories(project: Project) -> None:
    """Makes the module find the private index, and none in the checkout."""
    path = project.build / DATABASE
    entries = json.loads(path.read_bytes())
    for number, entry in enumerate(entries):
        link = project.build / f"directory-{number}"
        link.symlink_to(entry["directory"])
        entry["file"] = str(Path(entry["directory"], entry["file"]))
        entry["directory"] = str(link)
    path.write_text(json.dumps(entries), encoding="utf-8")


@dataclass(frozen=True)
class Overhead:
    thimble: Thimble
    suffix: str
    repeats: int
    files: int

    def _measure_tidy(self, project: Project, file: Path, with_thimble: bool) -> float:
        command = [f"clang-tidy{self.suffix}", "-p", str(project.build), "-config={}"]
        command += ["-extra-arg=-w", f"-checks={STOCK_CHECKS}"]
        if with_thimble:
            command[-1] += ",thimble-*"
            command.append(f"-load={self.thimble.build / 'lib/libThimble.so'}")
        return run([*command, file], project.root).cpu

    def _measure_editor(
        self, project: Project, file: Path, with_thimble: bool
    ) -> list[float]:
        """CPU time to open the file and to add a function, and the wait for that."""
        ours = self.thimble.build / "bin/thimble-clangd"
        settings = {
            "CompileFlags": {"CompilationDatabase": str(project.build)},
            "Diagnostics": {"ClangTidy": {"Add": "thimble-*"}},
        }
        with Editor(
            project.root,
            ours if with_thimble else f"clangd{self.suffix}",
            "---\n" + json.dumps(settings),
        ) as editor:
            editor.show(file)
            opened = wait_until_idle(editor)
            waits = []
            for number in range(EDITS):
                text = file.read_text() + f"\nvoid edit{number}() {{}}\n"
                start = time.perf_counter()
                editor.show(file, text, at_once=False)
                waits.append(time.perf_counter() - start)
            edit = (get_cpu_seconds(editor) - opened) / EDITS
            return [opened, edit, statistics.median(waits)]

    def _compare(
        self, both: Callable[[Path], list[list[float]]], files: Sequence[Path]
    ) -> list[tuple[float, float]]:
        """For each figure, the sums over the files of stock's and Thimble's best.

        The two take rounds, so that a change in the machine's speed hits both.
        """
        best: list[list[list[float]]] = [[], []]
        for file in files:
            rounds = [both(file) for _ in range(self.repeats)]
            for side, runs in zip(best, zip(*rounds, strict=True), strict=True):
                side.append([min(figure) for figure in zip(*runs, strict=True)])
        stock, ours = (map(sum, zip(*side, strict=True)) for side in best)
        return list(zip(stock, ours, strict=True))

    def _measure_row(self, project: Project) -> list[str]:
        sources = project.get_sources()
        step = max(1, len(sources) // self.files)
        chosen = sources[step // 2 :: step][: self.files]

        def tidy(file: Path) -> list[list[float]]:
            return [[self._measure_tidy(project, file, ours)] for ours in (False, True)]

        def editor(file: Path) -> list[list[float]]:
            return [self._measure_editor(project, file, ours) for ours in (False, True)]

        redirect_working_directories(project)
        pairs = self._compare(tidy, chosen)
        self.thimble.run(project, "index")
        pairs += self._compare(tidy, chosen) + self._compare(editor, chosen)
        return [
            f"{before / len(chosen):.2f} s {after / before - 1:+.0%}"
            for before, after in pairs
        ]

    def measure(self, projects: Sequence[Project]) -> None:
        print("Stock's time for a file, and what Thimble adds.\n")
        print_heading(
            *("Project", "Module", "With an index"),
            *("Editor: open", "Edit", "Edit to diagnostics, wall"),
        )
        for project in projects:
            print_row(project.name, *self._measure_row(project))
