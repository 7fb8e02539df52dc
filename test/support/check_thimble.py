"""Runs Thimble on a test file and compares the findings with its comments.

    work();  // warning: TEXT
    // note: TEXT

An expectation is about its own line or, when it stands alone, about the nearest
line of code above. TEXT is a FileCheck pattern for any part of the message.
Every warning must be expected and must have notes; every expected note must
appear. `// warning(NAME): TEXT` counts only in a run with --variant=NAME.
`// low: TEXT` expects a candidate that only --min-confidence=low shows; its TEXT
is literal.

One source file goes through the module. Several, written as split-file parts
(`//--- a.cpp`), go through the driver. The output is kept in SCRATCH/output for
further FileCheck lines. Compiler flags follow `--`.
"""

import argparse
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

PART = re.compile(r"^//--- ", re.MULTILINE)
RUN = re.compile(r"^// RUN: %check_thimble %s %t\b([^%\n]*)$", re.MULTILINE)
EXPECTATION = re.compile(r"// (warning|note|low)(?:\(([\w-]+)\))?:(.*?)(?= // |$)")
DIAGNOSTIC = re.compile(r"^(.+?):(\d+):(\d+): (warning|note): (.*)$", re.MULTILINE)


@dataclass(frozen=True, order=True)
class Message:
    file: str
    line: int
    column: int
    kind: str
    text: str

    def __str__(self):
        return f"{self.file}:{self.line}:{self.column}: {self.kind}: {self.text}"


def parse_arguments(words):
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("test", type=Path)
    parser.add_argument("scratch", type=Path)
    parser.add_argument("--checks", help="default: the one that the directory names")
    parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--min-confidence", choices=["high", "medium", "low"])
    parser.add_argument("--variant")
    parser.add_argument("--via", choices=["module", "driver"])
    split = words.index("--") if "--" in words else len(words)
    arguments = parser.parse_args(words[:split])
    arguments.flags = words[split + 1 :]
    return arguments


def check_tests(directory, scratch):
    """The arguments of the first run of each test under a directory."""
    for test in sorted(Path(directory).rglob("*.c*")):
        line = RUN.search(test.read_text().replace("\\\n// RUN:", ""))
        if line:
            test_directory = Path(scratch).resolve() / test.parent.name / test.stem
            yield parse_arguments(
                [str(test), str(test_directory), *shlex.split(line[1])]
            )


def lay_out(arguments):
    """Makes the test a project of its own, and returns its source files."""
    test, scratch = arguments.test, arguments.scratch
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir(parents=True)
    if PART.search(test.read_text()):
        subprocess.run(["split-file", "--leading-lines", test, scratch], check=True)
    else:
        shutil.copy(test, scratch)

    checks = arguments.checks or "thimble-" + test.parent.name.removeprefix("thimble-")
    options = dict(option.split("=", 1) for option in arguments.option)
    if arguments.min_confidence:
        options["thimble.MinConfidence"] = arguments.min_confidence
    configuration = {
        "Checks": f"-*,{checks}",
        "HeaderFilterRegex": ".*",
        "CheckOptions": options,
    }
    (scratch / ".clang-tidy").write_text(json.dumps(configuration))

    sources = sorted(p for p in scratch.rglob("*") if p.suffix in (".c", ".cpp"))
    database = [
        {
            "directory": str(scratch),
            "file": str(source),
            "arguments": [
                *get_compiler_command(source),
                "-w",
                *arguments.flags,
                "-c",
                str(source),
            ],
        }
        for source in sources
    ]
    (scratch / "compile_commands.json").write_text(json.dumps(database))
    return sources


def get_compiler_command(source):
    return ["clang"] if source.suffix == ".c" else ["clang++", "-std=c++20"]


def run_command(command, scratch, statuses):
    result = subprocess.run(command, cwd=scratch, text=True, capture_output=True)
    if result.returncode not in statuses:
        sys.exit(f"{result.stdout}{result.stderr}exit status {result.returncode}")
    return result.stdout


def run_module(scratch, sources):
    load = ["-load", os.environ["THIMBLE_MODULE"]]
    return run_command(
        ["clang-tidy", "-quiet", *load, "-p", ".", *sources], scratch, [0]
    )


def run_driver(scratch, *options):
    command = ["thimble", "check", "-p", ".", "--no-cache", "-j", "1", *options]
    return run_command(command, scratch, [0, 1])


def run(scratch, sources, via=None):
    via = via or ("driver" if len(sources) > 1 else "module")
    return run_driver(scratch) if via == "driver" else run_module(scratch, sources)


def reported(output, scratch):
    return [
        Message(os.path.relpath(scratch / file, scratch), int(line), int(column), *rest)
        for file, line, column, *rest in DIAGNOSTIC.findall(output)
    ]


def expected(scratch, variant):
    for path in sorted(filter(Path.is_file, scratch.rglob("*")), key=str):
        file = str(path.relative_to(scratch))
        code_line = 0
        for number, line in enumerate(path.read_text().splitlines(), 1):
            if line.strip() and not line.lstrip().startswith("//"):
                code_line = number
            for kind, only_in, text in EXPECTATION.findall(line):
                if only_in in ("", variant):
                    yield Message(file, code_line, 0, kind, text.strip())


def run_filecheck(kind, directive, expectations, found, scratch):
    """Whether the messages of one kind match, in source order."""
    patterns = [
        f"{directive}: {{{{^}}}}{m.file}:{m.line}: {kind}:{{{{.*}}}}{m.text}"
        for m in expectations
        if m.kind == kind
    ]
    lines = [f"{m.file}:{m.line}: {kind}: {m.text}" for m in found if m.kind == kind]
    check_file = scratch / f"{kind}s"
    check_file.write_text("\n".join([*patterns, "CHECK: {{^}}end"]))
    command = ["FileCheck", check_file, "--implicit-check-not=: warning:"]
    text = "\n".join([*lines, "end"])
    return subprocess.run(command, input=text, text=True).returncode == 0


def verify(expectations, found, scratch):
    kinds = [message.kind for message in found]
    if ("warning", "warning") in zip(kinds, [*kinds[1:], "warning"]):
        sys.exit("a warning has no notes")
    warnings = run_filecheck("warning", "CHECK", expectations, sorted(found), scratch)
    notes = run_filecheck("note", "CHECK-DAG", expectations, sorted(found), scratch)
    return warnings and notes


def verify_low(expectations, scratch):
    """Returns whether each `// low:` line has a finding of low confidence."""
    missing = [message for message in expectations if message.kind == "low"]
    if missing:
        output = run_driver(scratch, "--min-confidence=low")
        for found in reported(output, scratch):
            missing = [
                message
                for message in missing
                if (message.file, message.line) != (found.file, found.line)
                or "(low confidence)" not in found.text
                or message.text not in found.text
            ]
    for message in missing:
        print(f"not found: {message}", file=sys.stderr)
    return not missing


def main():
    arguments = parse_arguments(sys.argv[1:])
    scratch = arguments.scratch = arguments.scratch.resolve()
    sources = lay_out(arguments)
    expectations = list(expected(scratch, arguments.variant))
    output = run(scratch, sources, arguments.via)
    (scratch / "output").write_text(output)
    print(output)
    is_correct = verify(expectations, reported(output, scratch), scratch)
    sys.exit(not (is_correct and verify_low(expectations, scratch)))


if __name__ == "__main__":
    main()
