"""Scripts a session with thimble-clangd.

editor.py PROJECT COMMAND...

open FILE            print its diagnostics, as clang would
edit FILE OLD NEW    replace text in the buffer, and print them again
fix FILE             apply the first quick fix, and print its title and the buffer
save FILE            write the buffer, and wait for a new index
"""

import signal
import sys
import time
from pathlib import Path
from urllib.parse import unquote, urlparse

from check_thimble import Message
from lsp import TIMEOUT_SECONDS, Editor


def messages(editor, file, diagnostic):
    """The warning, and then its notes."""
    text = diagnostic["message"].removesuffix(" (fix available)")
    yield message_at(file, diagnostic, "warning", f"{text} [{diagnostic['code']}]")
    for note in diagnostic.get("relatedInformation", []):
        path = Path(unquote(urlparse(note["location"]["uri"]).path))
        where = path.relative_to(editor.project)
        yield message_at(where, note["location"], "note", note["message"])


def message_at(file, place, kind, text):
    start = place["range"]["start"]
    return Message(str(file), start["line"] + 1, start["character"] + 1, kind, text)


def apply_fix(text, diagnostic):
    def offset(position):
        lines = text.splitlines(keepends=True)[: position["line"]]
        return sum(map(len, lines)) + position["character"]

    (edits,) = diagnostic["codeActions"][0]["edit"]["changes"].values()
    spans = [(offset(e["range"]["start"]), offset(e["range"]["end"]), e) for e in edits]
    for start, end, edit in sorted(spans, key=lambda span: -span[0]):
        text = text[:start] + edit["newText"] + text[end:]
    return text


def save(editor, file):
    index = editor.project / ".thimble-index"
    before = index.read_bytes()
    (editor.project / file).write_text(editor.buffers[file])
    signal.alarm(TIMEOUT_SECONDS)
    while index.read_bytes() == before:
        time.sleep(0.1)


def run_script(editor, words):
    shown = {}
    for command in words:
        file = next(words)
        print(f"== {command} {file}")
        if command == "save":
            save(editor, file)
        elif command == "fix":
            print(shown[file][0]["codeActions"][0]["title"])
            print(apply_fix(editor.buffers[file], shown[file][0]))
        else:
            text = None
            if command == "edit":
                old, new = next(words), next(words)
                assert old in editor.buffers[file], old
                text = editor.buffers[file].replace(old, new)
            shown[file] = editor.show(file, text)
            for diagnostic in shown[file]:
                print(*messages(editor, file, diagnostic), sep="\n")


if __name__ == "__main__":
    with Editor(sys.argv[1]) as session:
        run_script(session, iter(sys.argv[2:]))
