"""Damages the check tests at random, as typing does, in a running editor.

    half_typed.py CHECK_TESTS SCRATCH [EDITS_PER_FILE]

The server must answer every edit. If it does not, the last buffer is left in
SCRATCH/last.cpp.
"""

import random
import re
import sys
from pathlib import Path

from check_thimble import check_tests, lay_out
from lsp import Editor

TOKEN = re.compile(r"\w+|\S")


def damage(text, chance):
    """Leaves the includes alone, so that clangd keeps its preamble."""
    head, include, rest = text.rpartition("#include")
    header, newline, body = rest.partition("\n")
    body = re.sub(r"//.*", "", body)
    for _ in range(chance.randint(1, 12)):
        tokens = list(TOKEN.finditer(body))
        if not tokens:
            break
        start, end = chance.choice(tokens).span()
        other = chance.choice(tokens)[0]
        edits = [
            body[:start] + body[end:],
            body[:start] + other + body[end:],
            body[:start] + other + " " + body[start:],
            body[:start] + body[end:].partition("\n")[2],
            body[:start],
        ]
        (body,) = chance.choices(edits, weights=[6, 6, 6, 3, 1])
    return head + include + header + newline + body


def main(tests, scratch, edits="4"):
    count = 0
    with Editor(scratch) as editor:
        for test in check_tests(tests, scratch):
            test.checks = "thimble-*"
            chance = random.Random(test.test.name)
            source = chance.choice(lay_out(test))
            for _ in range(int(edits)):
                text = damage(source.read_text(), chance)
                Path(scratch, "last.cpp").write_text(text)
                editor.show(source, text)
                count += 1
            editor.close(source)
    assert count, "no tests were found"
    print(count, "buffers")


main(*sys.argv[1:])
