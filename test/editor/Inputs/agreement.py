"""The driver, the module and the editor must give the same warnings.

    agreement.py EXAMPLE CHECK_TESTS SCRATCH

The editor is asked twice: for the indexed text, which replays the index, and for
an edited buffer, which is linked anew.
"""

import json
import os
import sys
from pathlib import Path

from check_thimble import check_tests, lay_out, reported, run_driver, run_module
from editor import messages
from lsp import Editor


def warnings(messages):
    return {(m.file, m.line, m.text.lower()) for m in messages if m.kind == "warning"}


def editor_warnings(editor, file, text):
    found = set()
    for diagnostic in editor.show(file, text):
        found |= warnings(messages(editor, file, diagnostic))
    return found


def get_occurrences(project):
    """Maps the file, line and check of a warning to the lines of its occurrences."""
    report = json.loads(run_driver(project, "--format=json"))

    def get_line(item):
        path = Path(report["root"], item["location"]["file"])
        return os.path.relpath(path, project), item["location"]["line"]

    return {
        (*get_line(finding), finding["check"]): [
            get_line(note) for note in finding["notes"] if note["kind"] == "occurrence"
        ]
        for finding in report["findings"]
    }


def as_shown_in(file, messages, occurrences):
    """A warning is repeated at each of its occurrences in the open file.

    A warning in a header that has none moves to its first note in the open file.
    """
    shown = set()
    for message in messages:
        if message.kind == "warning":
            pending, text = message, message.text.lower()
            check = text.rpartition("[")[2].rstrip("]")
            if lines := occurrences.get((message.file, message.line, check)):
                lines = [(message.file, message.line), *lines]
                shown |= {(file, line, text) for path, line in lines if path == file}
                pending = None
        in_reach = pending and (pending.file == file or pending.file.endswith(".h"))
        if in_reach and message.file == file:
            shown.add((file, message.line, text))
            pending = None
    return shown


def differences(project, sources):
    driver = reported(run_driver(project), project)
    module = {s: reported(run_module(project, [s]), project) for s in sources}
    together = warnings(m for each in module.values() for m in each)
    yield from (("module", w) for w in warnings(driver) ^ together)
    occurrences = get_occurrences(project)
    with Editor(project) as editor:
        for source in sources:
            file, text = str(source.relative_to(project)), source.read_text()
            for state, buffer in [("saved", text), ("edited", text + "\n// More.\n")]:
                found = editor_warnings(editor, file, buffer)
                expected = as_shown_in(file, module[source], occurrences)
                yield from ((state, w) for w in found ^ expected)
            editor.close(file)


def projects(example, tests, scratch):
    (example / "build/compile_commands.json").rename(example / "compile_commands.json")
    yield example, sorted(example.glob("*.cpp"))
    for test in check_tests(tests, scratch):
        sources = lay_out(test)
        if len(sources) > 1:
            yield test.scratch, sources


def main():
    failed = False
    for project, sources in projects(*(Path(a).resolve() for a in sys.argv[1:])):
        print(project)
        for difference in differences(project, sources):
            print("  differs from the driver:", *difference)
            failed = True
    sys.exit(failed)


main()
