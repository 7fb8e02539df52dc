"""Applies seeded random edits to a small project, and compares the front ends.

    random_edits.py DIRECTORY SEED STEP_COUNT

After each edit, the cached driver must equal an uncached plain parse. The module and
the editor must equal it too, or report the index. A fresh index must not be reported.
"""

import json
import random
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from check_thimble import run_module
from lsp import Editor

CALLER = """#include <pthread.h>
#include <unistd.h>
#include "config.h"
void work(void);
extern pthread_mutex_t mutex;
void serve_{name}(void) {{
  pthread_mutex_lock(&mutex);
  {statement};
  pthread_mutex_unlock(&mutex);
}}
"""
CALLEE = """#include <unistd.h>
#include "config.h"
#include "linked.h"
void work(void) {{
#if SLOW_HEADER || SLOW_FLAG
  sleep(1);
#endif
  {statement};
}}
"""
CALLERS = ["first.c", "second.c"]
FINDING = re.compile(r"^(\S+):(\d+):\d+: warning: .*\[thimble-", re.MULTILINE)

Findings = set[tuple[str, int]]


class Project:
    def __init__(self, root: Path, generator: random.Random) -> None:
        self.root, self.generator = root, generator
        for directory in ["build", "include", "override", "v1", "v2"]:
            (root / directory).mkdir(parents=True)
        self.write(".clang-tidy", "Checks: -*,thimble-*\n")
        for version in ["v1", "v2"]:
            self.write(f"{version}/linked.h", "static void step(void) { sleep(2); }\n")
        (root / "current").symlink_to("v1")
        for name in CALLERS:
            self.write(name, CALLER.format(name=name[:-2], statement="work()"))
        for name in ["callee.c", "other.c"]:
            self.write(name, CALLEE.format(statement="step()"))
        self.edit_header()
        self.edit_response_file()
        self.edit_database()

    def write(self, name: str, text: str) -> None:
        (self.root / name).write_text(text)

    def define_header(self) -> str:
        return f"#define SLOW_HEADER {self.generator.randrange(2)}\n"

    def edit_caller(self) -> None:
        name = self.generator.choice(CALLERS)
        statement = self.generator.choice(["work()", "\n work()", "sleep(3);\n work()"])
        self.write(name, CALLER.format(name=name[:-2], statement=statement))

    def edit_callee(self) -> None:
        statement = self.generator.choice(["step()", "0", "0", "syntax error"])
        self.write(self.callee, CALLEE.format(statement=statement))

    def edit_header(self) -> None:
        self.write("include/config.h", self.define_header())

    def toggle_shadowing_header(self) -> None:
        header = self.root / "override/config.h"
        if header.exists():
            header.unlink()
        else:
            header.write_text(self.define_header())

    def edit_response_file(self) -> None:
        self.write("flags.rsp", self.generator.choice(["-DSLOW_FLAG", "-w", "-O1"]))

    def edit_database(self) -> None:
        self.callee: str = self.generator.choice(["callee.c", "other.c"])
        flag = self.generator.choice(["-DSLOW_FLAG", "-w", "@flags.rsp", "@flags.rsp"])
        command = f"cc -w -Ioverride -Iinclude -Icurrent {flag} -c"
        entries = [
            {"directory": str(self.root), "file": name, "command": f"{command} {name}"}
            for name in [*CALLERS, self.callee]
        ]
        self.write("build/compile_commands.json", json.dumps(entries))

    def retarget_symlink(self) -> None:
        link = self.root / "current"
        target = "v2" if link.readlink().name == "v1" else "v1"
        link.unlink()
        link.symlink_to(target)

    def get_edits(self) -> list[Callable[[], None]]:
        return [
            self.edit_caller,
            self.edit_callee,
            self.edit_header,
            self.toggle_shadowing_header,
            self.edit_response_file,
            self.edit_database,
            self.retarget_symlink,
        ]

    def run_driver(self, *arguments: str) -> tuple[int, str]:
        run = subprocess.run(
            ["thimble", *arguments, "-j1", f"--cache-dir={self.root}.cache"],
            cwd=self.root,
            capture_output=True,
            text=True,
            check=False,
        )
        return run.returncode, run.stdout


def parse_findings(output: str) -> Findings:
    return {(Path(file).name, int(line)) for file, line in FINDING.findall(output)}


def query_module(project: Project) -> tuple[Findings, bool]:
    """Returns the findings, and whether the index is reported."""
    output = run_module(project.root, ["-p", "build", *CALLERS])
    return parse_findings(output), "clang-tidy-config" in output


def query_editor(project: Project) -> tuple[Findings, bool]:
    with Editor(project.root) as editor:
        shown = [(name, each) for name in CALLERS for each in editor.show(name)]
    findings = {
        (name, each["range"]["start"]["line"] + 1)
        for name, each in shown
        if each["code"].startswith("thimble-")
    }
    return findings, any(each["code"] == "clang-tidy-config" for _, each in shown)


def check_front_ends(project: Project, is_indexed: bool) -> Findings:
    # With --checks, the driver leaves the index alone.
    check = ["check", "--checks=thimble-*"]
    status, output = project.run_driver(*check, "--no-cache", "--no-fast-path")
    assert project.run_driver(*check) == (status, output), "the cached run differs"
    expected = parse_findings(output)
    queries = [query_module] + [query_editor] * bool(shutil.which("thimble-clangd"))
    for query in queries:
        findings, is_reported = query(project)
        if is_indexed:
            assert is_reported == (status == 2), (query.__name__, status)
        if is_indexed or not is_reported:
            assert findings == expected, (query.__name__, findings, expected)
    return expected


def main() -> None:
    generator = random.Random(int(sys.argv[2]))
    project = Project(Path(sys.argv[1]).resolve(), generator)
    results = set()
    for step in range(int(sys.argv[3])):
        project.run_driver("index")
        if step % 4 == 0:
            check_front_ends(project, is_indexed=True)
        edit = generator.choice(project.get_edits())
        print(f"step {step}: {edit.__name__}", flush=True)
        edit()
        results.add(frozenset(check_front_ends(project, is_indexed=False)))
    assert len(results) > 2, "the edits never changed the findings"


main()
