#!/usr/bin/env python3
"""Measures a build of Thimble on any projects that have a compile database.

A PROJECT is a directory with compile_commands.json in it or in its build directory.
Nothing in it is written to. The exit status is 1 when findings differ, and 2
when a measurement could not be made.
"""

import argparse
import sys
from contextlib import ExitStack
from pathlib import Path

import findings
import scale
from overhead import Overhead
from runs import BenchError, Project, Thimble, open_project, print_heading
from speed import SpeedComparison, Stock


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--build", type=Path, default=Path("build"), help="Thimble's build directory"
    )
    parser.add_argument(
        "-j", dest="jobs", type=int, default=2, help="processes for each tool"
    )
    parser.add_argument(
        "--repeats", type=int, default=3, help="runs of each measurement"
    )
    parser.add_argument(
        "--llvm-suffix", default="-22", help="ends the name of clang-tidy"
    )
    parser.set_defaults(projects=[], stock_times=None, stock_flag=[])
    commands = parser.add_subparsers(dest="command", required=True)

    record = commands.add_parser(
        "record", help="write each project's findings to a directory"
    )
    record.add_argument("directory", type=Path)
    diff = commands.add_parser(
        "diff", help="show what was added and removed between two records"
    )
    diff.add_argument("old", type=Path)
    diff.add_argument("new", type=Path)
    same = commands.add_parser(
        "same", help="compare the fast path, cache and shards with a full parse"
    )
    speed = commands.add_parser(
        "speed", help="time cold, unchanged and hook runs beside clang-tidy"
    )
    speed.add_argument(
        "--stock-times", type=Path, help="keep clang-tidy's times in this file"
    )
    speed.add_argument(
        "--stock-flag",
        action="append",
        default=[],
        help="prepend a flag to clang-tidy's commands, such as GCC's default -std",
    )
    speed.add_argument(
        "--analyzer", action="store_true", help="time the static analyzer too"
    )
    added = commands.add_parser(
        "overhead", help="time what the module adds to clang-tidy and clangd"
    )
    added.add_argument("--files", type=int, default=4, help="files of each project")
    grow = commands.add_parser(
        "scale", help="time a generated program, and a tenth of it"
    )
    grow.add_argument("--files", type=int, default=5000)
    for command in (record, same, speed, added):
        command.add_argument("projects", metavar="PROJECT", nargs="+", type=Path)
    return parser.parse_args()


def run_command(args: argparse.Namespace, projects: list[Project]) -> bool:
    """False if findings differ."""
    thimble = Thimble(args.build.resolve(), args.jobs)
    comparison = SpeedComparison(
        thimble,
        Stock(args.llvm_suffix, args.jobs, args.stock_times, args.stock_flag),
        args.repeats,
    )
    match args.command:
        case "record":
            for project in projects:
                findings.record(thimble, project, args.directory)
        case "diff":
            return findings.compare(args.old, args.new)
        case "same":
            print_heading("Project", "Findings", *findings.MODES)
            results = [findings.verify_same(thimble, project) for project in projects]
            return all(results)
        case "speed":
            comparison.measure(projects, args.analyzer)
        case "overhead":
            meter = Overhead(thimble, args.llvm_suffix, args.repeats, args.files)
            meter.measure(projects)
        case "scale":
            scale.measure(thimble, args.files)
    return True


def main() -> int:
    args = parse_arguments()
    is_identical = False
    try:
        with ExitStack() as stack:
            projects = [
                stack.enter_context(open_project(directory))
                for directory in args.projects
            ]
            if len({project.name for project in projects}) < len(projects):
                raise BenchError("two projects have the same directory name")
            is_identical = run_command(args, projects)
    except (BenchError, OSError) as error:
        print(f"bench: {error}", file=sys.stderr)
        return 2
    return 0 if is_identical else 1


if __name__ == "__main__":
    sys.exit(main())
