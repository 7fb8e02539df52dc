"""Thimble's time beside that of stock clang-tidy."""

import json
import shutil
import statistics
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from runs import Project, Run, Thimble, print_heading, print_row, run

# These cost little more than the parse.
STOCK_CHECKS = (
    "-*,concurrency-mt-unsafe,bugprone-exception-escape,"
    "cppcoreguidelines-avoid-non-const-global-variables"
)
ANALYZER_CHECKS = "-*,clang-analyzer-unix.BlockInCriticalSection"


@dataclass(frozen=True)
class Times:
    wall: float
    cpu: float

    def __str__(self) -> str:
        return f"{self.wall:.2f} ({self.cpu:.2f})"


@dataclass(frozen=True)
class Ratio:
    wall: float
    cpu: float

    @staticmethod
    def compute(slow: Times, fast: Times) -> "Ratio":
        return Ratio(slow.wall / fast.wall, slow.cpu / fast.cpu)

    def __str__(self) -> str:
        return f"{self.wall:.1f} ({self.cpu:.1f})"


def measure_median(repeats: int, attempt: Callable[[], Run]) -> Times:
    runs = [attempt() for _ in range(repeats)]
    return Times(
        statistics.median(one.wall for one in runs),
        statistics.median(one.cpu for one in runs),
    )


@dataclass(frozen=True)
class Stock:
    """Stock clang-tidy. Its times for whole projects may be kept in a file."""

    suffix: str
    jobs: int
    times_file: Path | None
    default_flags: Sequence[str]

    def _get_options(self, project: Project, checks: str) -> list[str]:
        # The project's configuration and -Werror must not end the run early.
        return [
            "-p",
            str(project.build),
            "-quiet",
            "-config={}",
            f"-checks={checks}",
            "-extra-arg=-w",
            *(f"-extra-arg-before={flag}" for flag in self.default_flags),
        ]

    def run_on_file(self, project: Project, file: Path) -> Run:
        options = self._get_options(project, STOCK_CHECKS)
        return run([f"clang-tidy{self.suffix}", *options, file], project.root)

    def measure_project(self, project: Project, checks: str) -> Times:
        known = (
            json.loads(self.times_file.read_bytes())
            if self.times_file and self.times_file.exists()
            else {}
        )
        key = f"{project.root} -j{self.jobs} {checks} {self.default_flags}"
        if key not in known:
            command = [
                f"run-clang-tidy{self.suffix}",
                f"-j{self.jobs}",
                *self._get_options(project, checks),
            ]
            # A file that fails only makes this faster.
            result = run(command, project.root, accepted=(0, 1))
            known[key] = [result.wall, result.cpu]
            if self.times_file:
                self.times_file.write_text(
                    json.dumps(known, indent=1), encoding="utf-8"
                )
        return Times(*known[key])


def stage_edit(project: Project, file: Path, number: int) -> dict[str, str]:
    """Stages a new function in a private index and store. Returns their environment."""

    def git(*args: str | Path, env: dict[str, str] | None = None) -> str:
        return run(["git", *args], project.root, env=env).out.strip()

    def git_path(name: str) -> str:
        return git("rev-parse", "--path-format=absolute", "--git-path", name)

    objects = project.build / "objects"
    objects.mkdir(exist_ok=True)
    env = {
        "GIT_INDEX_FILE": str(
            shutil.copy2(git_path("index"), project.build / "git-index")
        ),
        "GIT_OBJECT_DIRECTORY": str(objects),
        "GIT_ALTERNATE_OBJECT_DIRECTORIES": git_path("objects"),
    }
    edited = project.build / "edited"
    edited.write_bytes(file.read_bytes() + b"\nvoid edit_%d(void) {}\n" % number)
    blob = git("hash-object", "-w", edited, env=env)
    git(
        "update-index",
        "--add",
        "--cacheinfo",
        f"100644,{blob},{file.relative_to(project.root)}",
        env=env,
    )
    return env


@dataclass(frozen=True)
class SpeedComparison:
    thimble: Thimble
    stock: Stock
    repeats: int

    def _run_cold(self, project: Project) -> Run:
        shutil.rmtree(project.build / "cache", ignore_errors=True)
        return self._run_warm(project)

    def _run_warm(
        self, project: Project, *args: str, env: dict[str, str] | None = None
    ) -> Run:
        return self.thimble.check(
            project, f"--cache-dir={project.build / 'cache'}", *args, env=env
        )

    def _measure_hook(self, project: Project) -> tuple[Times, Times]:
        """Stock's time on the source of median size, and the hook's on its edit."""
        sources = project.get_sources()
        file = sources[len(sources) // 2]
        numbers = iter(range(self.repeats))
        return (
            measure_median(self.repeats, lambda: self.stock.run_on_file(project, file)),
            measure_median(
                self.repeats,
                lambda: self._run_warm(
                    project, "--staged", env=stage_edit(project, file, next(numbers))
                ),
            ),
        )

    def measure(self, projects: Sequence[Project], with_analyzer: bool) -> None:
        print("Wall seconds, and CPU seconds in brackets.\n")
        print_heading(
            *("Project", "Files", "Stock", "Cold", "Ratio", "Unchanged", "Ratio"),
            *("Stock, one file", "Hook", "Ratio"),
            *(("Analyzer", "Ratio to cold") if with_analyzer else ()),
        )
        ratios = []
        for project in projects:
            stock = self.stock.measure_project(project, STOCK_CHECKS)
            cold = measure_median(self.repeats, partial(self._run_cold, project))
            warm = measure_median(self.repeats, partial(self._run_warm, project))
            one_file, hook = self._measure_hook(project)
            ratios.append(Ratio.compute(stock, cold))
            cells = [stock, cold, ratios[-1], warm, Ratio.compute(stock, warm)]
            cells += [one_file, hook, Ratio.compute(one_file, hook)]
            if with_analyzer:
                analyzer = self.stock.measure_project(project, ANALYZER_CHECKS)
                cells += [analyzer, Ratio.compute(analyzer, cold)]
            print_row(project.name, len(project.get_sources()), *cells)
        mean = Ratio(
            statistics.geometric_mean(ratio.wall for ratio in ratios),
            statistics.geometric_mean(ratio.cpu for ratio in ratios),
        )
        print(f"\nGeometric mean of the cold ratios: {mean}")
