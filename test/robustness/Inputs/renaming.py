"""Each hazard of the check tests must remain a candidate after renaming.

    renaming.py CHECK_TESTS CATALOG SCRATCH

A name stays only if the language, the tests' system headers or the catalogue has
it too. Names can change confidence and grouping, so the run shows every level, and
a note counts as a report.
"""

import re
import subprocess
import sys
from pathlib import Path

from check_thimble import check_tests, expected, lay_out, reported, run_driver

NAME = r"\b[A-Za-z_]\w*"
# Only the last choice is renamed: the others step over text that must stay.
TOKEN = re.compile(
    r"""//.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|^#\s*(?:include|pragma).*|^#\s*\w+"""
    rf"|\[\[.*?\]\]|__attribute__\(\(\w+|({NAME})",
    re.MULTILINE,
)
LANGUAGE = """main goto thread_local defined co_await co_return co_yield
get_return_object initial_suspend final_suspend unhandled_exception return_void
return_value yield_value await_transform"""


def get_fixed_names(tests, catalog):
    sources = "\n".join(test.test.read_text() for test in tests)
    headers = sorted(set(re.findall(r"^#include (<.*>)", sources, re.MULTILINE)))
    includes = [f"#if __has_include({h})\n#include {h}\n#endif\n" for h in headers]
    macros = {flag for test in tests for flag in test.flags if flag.startswith("-D")}
    library = subprocess.check_output(
        ["clang++", "-std=c++20", *macros, "-w", "-E", "-P", "-dD", "-x", "c++", "-"],
        input="".join(includes),
        text=True,
    )
    entries = "\n".join(path.read_text() for path in Path(catalog).rglob("*.yaml"))
    entries = re.sub(r"#.*", "", entries)
    return set(re.findall(NAME, "\n".join([LANGUAGE, library, entries])))


def rename(project, fixed):
    names = {}

    def replace(match):
        name = match[1]
        if not name or name in fixed or name.startswith("_"):
            return match[0]
        return names.setdefault(name, f"n{len(names)}_")

    for path in sorted(project.rglob("*")):
        if path.suffix in (".c", ".cpp", ".h"):
            path.write_text(TOKEN.sub(replace, path.read_text()))


def main(directory, catalog, scratch):
    tests = list(check_tests(directory, scratch))
    fixed = get_fixed_names(tests, catalog)
    failed = not tests
    for test in tests:
        print(test.scratch, flush=True)
        lay_out(test)
        rename(test.scratch, fixed)
        hazards = {
            (message.file, message.line)
            for message in expected(test.scratch, test.variant)
            if message.kind != "note"
        }
        output = run_driver(test.scratch, "--min-confidence=low")
        actual = {(m.file, m.line) for m in reported(output, test.scratch)}
        for file, line in hazards - actual:
            print(f"  no candidate at {file}:{line}")
            failed = True
    sys.exit(failed)


main(*sys.argv[1:])
