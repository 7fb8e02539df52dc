"""Findings: recorded, and compared between builds and between ways of running."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from runs import BenchError, Project, Thimble, print_row

DIAGNOSTIC = re.compile(r"^.+?:\d+:\d+: (?:warning|error|note): .*", re.MULTILINE)
WARNING = re.compile(
    r"^.+?:\d+:\d+: (?:warning|error): .*\[(thimble-[\w-]+).*", re.MULTILINE
)
SHARDS = 3


def record(thimble: Thimble, project: Project, directory: Path) -> None:
    """Writes the project's warnings and notes to a file, with relative paths."""
    output = thimble.check(project).out.replace(f"{project.root}/", "")
    directory.mkdir(parents=True, exist_ok=True)
    text = "".join(line + "\n" for line in DIAGNOSTIC.findall(output))
    (directory / f"{project.name}.txt").write_text(text, encoding="utf-8")
    counts = sorted(Counter(WARNING.findall(text)).items())
    print(
        f"{project.name}: "
        + (", ".join(f"{n} {check}" for check, n in counts) or "no findings")
    )


def _read_warnings(directory: Path) -> dict[str, set[str]]:
    recorded = {
        file.stem: {
            match[0] for match in WARNING.finditer(file.read_text(encoding="utf-8"))
        }
        for file in directory.glob("*.txt")
    }
    if not recorded:
        raise BenchError(f"nothing is recorded in {directory}")
    return recorded


def compare(old_directory: Path, new_directory: Path) -> bool:
    """Prints the warnings that were added and removed. True if there are none."""
    old, new = _read_warnings(old_directory), _read_warnings(new_directory)
    if unmatched := sorted(old.keys() ^ new.keys()):
        raise BenchError(f"recorded only once: {', '.join(unmatched)}")
    signs: Counter[str] = Counter()
    for name in sorted(old):
        for warning in sorted(old[name] ^ new[name]):
            sign = "+" if warning in new[name] else "-"
            signs[sign] += 1
            print(f"{sign} {name}: {warning}")
    print(f"{signs['+']} added, {signs['-']} removed")
    return not signs


def _join_shards(thimble: Thimble, project: Project) -> str:
    bundles = [project.build / f"{k}.facts" for k in range(1, SHARDS + 1)]
    for k, bundle in enumerate(bundles, 1):
        thimble.run(
            project, "index", "--no-cache", f"--shard={k}/{SHARDS}", "-o", bundle
        )
    return thimble.check(project, *bundles).out


MODES: Sequence[str] = ("Fast path", "Cache", "Shards")


def verify_same(thimble: Thimble, project: Project) -> bool:
    """Prints a row that compares each of MODES with a full parse."""
    plain = thimble.check(project, "--no-cache", "--no-fast-path").out
    cache = f"--cache-dir={project.build / 'cache'}"
    outputs = (
        thimble.check(project, cache).out,
        thimble.check(project, cache).out,
        _join_shards(thimble, project),
    )
    results = ["same" if output == plain else "DIFFERENT" for output in outputs]
    print_row(project.name, len(WARNING.findall(plain)), *results)
    return all(output == plain for output in outputs)
