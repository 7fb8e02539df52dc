"""Edits that preserve behaviour must leave the set of candidates unchanged.

    invariance.py SCRATCH SEED...

Each seed generates a program of hazards and their safe twins, one per namespace,
and applies random edits to it. Each hazard must be reported at the low level, and
no twin may be.
"""

import random
import re
import subprocess
import sys
from pathlib import Path

HEADERS = "atomic cassert future map mutex stdexcept thread unistd.h vector"
# A name that starts with $ can be renamed. <<...>> can be extracted into a helper.
# An assertion can be inserted at @. [[hazard|twin]] selects the variant.
TEMPLATES = {
    "singleton-mutable-member": """
        std::mutex $mutex; std::vector<int> $items; HELPERS
        void $add() { @ std::lock_guard guard($mutex); <<$items.push_back(1);>> }
        void $drain() { @ [[|std::lock_guard guard($mutex);]] <<$items.clear();>> }
        void $work() { for (;;) $add(); }
        void run() { std::thread($work).detach(); $drain(); }""",
    "blocking-under-lock": """
        std::mutex $mutex; int $state; HELPERS
        void $pause() { @ <<sleep(5);>> }
        void $update() {
          @ std::unique_lock guard($mutex); ++$state; [[|guard.unlock();]] $pause();
        }
        void run() { std::thread($update).detach(); std::thread($update).detach(); }""",
    "lock-order": """
        std::mutex $outer, $inner; HELPERS
        void $leaf() { @ <<std::lock_guard guard($inner);>> }
        void $forward() { @ std::lock_guard guard($outer); $leaf(); }
        void $backward() {
          @ [[std::lock_guard a($inner);|]] <<std::lock_guard b($outer);>>
        }
        void run() { std::thread($forward).detach(); $backward(); }""",
    "unreleased-lock": """
        std::mutex $mutex; int $state; HELPERS
        void $update(int limit) {
          @ $mutex.lock();
          if ($state > limit) { [[|$mutex.unlock();]] return; }
          <<++$state;>> $mutex.unlock();
        }
        void run() { $update(getpid()); }""",
    "lost-async-error": """
        HELPERS
        void $check() { @ <<if (getpid() < 2) throw std::runtime_error("");>> }
        void run() { @ auto result = std::async($check); result.[[wait|get]](); }""",
    "check-then-act": """
        std::atomic<int> $count; HELPERS
        void $take() { @ [[if ($count < 8) ++$count;|$count.fetch_add(1);]] }
        void run() { std::thread($take).detach(); <<getpid();>> $take(); }""",
}
# Words that ranking treats as evidence, and words that it does not.
WORDS = "init start shutdown stop destroy log release acquire lock set test compute"
EDITS = ["rename", "extract", "assert", "pad"]


def generate_case(template, is_hazard, edits, rng):
    text = re.sub(r"\[\[(.*?)\|(.*?)\]\]", r"\1" if is_hazard else r"\2", template)
    helpers = []

    def extract_helper(match):
        if "extract" not in edits:
            return match[1]
        helpers.append(f"void $helper{len(helpers)}() {{ @ {match[1]} }}")
        return f"$helper{len(helpers) - 1}();"

    text = re.sub(r"<<(.*?)>>", extract_helper, text)
    text = text.replace("HELPERS", " ".join(helpers))
    assertion = "assert(getpid() > 0);" if "assert" in edits else ""
    text = re.sub("@", lambda _: assertion * rng.randint(1, 3), text)
    names = {}

    def rename_identifier(match):
        word = rng.choice(WORDS.split()) if "rename" in edits else "original"
        return names.setdefault(match[1], f"{word}_{len(names)}")

    return re.sub(r"\$(\w+)", rename_identifier, text)


def generate_program(rng):
    """Returns the lines, the case index of each line, and the expected findings."""
    lines = [f"#include <{header}>" for header in HEADERS.split()]
    owners = [None] * len(lines)
    cases = [
        (check, is_hazard, edits)
        for check in TEMPLATES
        for is_hazard in (True, False)
        for edits in ([], *([edit] for edit in EDITS), rng.sample(EDITS, 3))
    ]
    rng.shuffle(cases)
    for index, (check, is_hazard, edits) in enumerate(cases):
        padding = range(rng.randint(1, 40) if "pad" in edits else 0)
        body = generate_case(TEMPLATES[check], is_hazard, edits, rng).splitlines()
        body += [f"void pad{number}() {{}}" for number in padding]
        calls = "".join(f"pad{number}();" for number in padding)
        body += [f"void enter() {{ {calls} run(); }}"]
        lines += [f"namespace case{index} {{ // {check} {edits}", *body, "}"]
        owners += [index] * (len(body) + 2)
    calls = "".join(f"case{index}::enter();" for index in range(len(cases)))
    lines.append(f"int main() {{ {calls} }}")
    expected = {(index, case[0]) for index, case in enumerate(cases) if case[1]}
    return lines, owners, expected


def find_differences(scratch, seed):
    lines, owners, expected = generate_program(random.Random(seed))
    source = scratch / f"seed-{seed}.cpp"
    source.write_text("\n".join(lines) + "\n")
    checks = ",".join(f"thimble-{check}" for check in TEMPLATES)
    options = ["--no-cache", "--min-confidence=low", f"--checks=-*,{checks}"]
    command = ["thimble", "check", *options, source, "--", "-std=c++23"]
    output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    pattern = r":(\d+):\d+: warning: .*\[thimble-([\w-]+)\]$"
    actual = {
        (owners[int(line) - 1], check)
        for line, check in re.findall(pattern, output.stdout, re.MULTILINE)
    }
    return [
        f"{source}: case{index}: {check} is "
        + ("missing" if (index, check) in expected else "unexpected")
        for index, check in sorted(expected ^ actual)
    ]


def main(scratch, *seeds):
    Path(scratch).mkdir(parents=True, exist_ok=True)
    differences = [
        line for seed in seeds for line in find_differences(Path(scratch), int(seed))
    ]
    sys.exit("\n".join(differences) or None)


main(*sys.argv[1:])
