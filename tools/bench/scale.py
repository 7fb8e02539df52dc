"""How linking and the rules grow, on a generated program."""

import json
import random
import re
import tempfile
from pathlib import Path

from findings import WARNING
from runs import DATABASE, BenchError, Project, Thimble, print_heading, print_row

STEPS = 16  # Methods in each service, which makes about 200 lines a file.
HAZARD_EVERY = 100
LINKING = re.compile(r"linking and reporting took ([\d.]+) s")

COMMON = """#pragma once
#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <unistd.h>

struct Handler {
  virtual ~Handler() = default;
  virtual int handle(int key) = 0;
};

class Pool {
public:
  void start() {
    for (std::thread &worker : workers_)
      worker = std::thread([this] { drain(); });
  }
  bool submit(std::function<void()> job) {
    std::lock_guard<std::mutex> guard(mutex_);
    if (jobs_.size() >= 1024)
      return false;
    jobs_.push_back(std::move(job));
    ready_.notify_one();
    return true;
  }

private:
  void drain() {
    for (;;) {
      std::unique_lock<std::mutex> lock(mutex_);
      ready_.wait(lock, [this] { return !jobs_.empty(); });
      std::function<void()> job = std::move(jobs_.front());
      jobs_.pop_front();
      lock.unlock();
      job();
    }
  }
  std::mutex mutex_;
  std::condition_variable ready_;
  std::deque<std::function<void()>> jobs_;
  std::thread workers_[4];
};

Pool &pool();
"""

MAIN = """#include "common.h"
Pool &pool() { static Pool instance; return instance; }
int enter0(int key);
int main() { pool().start(); return enter0(0); }
"""

SERVICE = """#include "common.h"
{declarations}
class Service{n} : public Handler {{
public:
  static Service{n} &instance() {{ static Service{n} only; return only; }}
  int handle(int key) override {{
    pool().submit([this, key] {{ step0(key); }});
    return key;
  }}
{steps}
  int step{last}(int key) {{
    std::lock_guard<std::mutex> guard(mutex_);
    {under_lock}
    return table_[key];
  }}

private:
  std::mutex mutex_;
  std::map<int, int> table_;
  long hits_ = 0;
}};

int enter{n}(int key) {{
  Handler &handler = Service{n}::instance();
  return handler.handle(key);
}}
void settle{n}(int key) {{ usleep(key); }}
"""

STEP = """  int step{step}(int key) {{
    {{
      std::lock_guard<std::mutex> guard(mutex_);
      if (++hits_ % {modulus} == 0)
        table_[key] = {step};
    }}
    if (key % {modulus} == 1)
      key += enter{callee}(key / 2);
    return step{next}(key + 1);
  }}
"""


def _generate_service(n: int, files: int, draw: random.Random) -> str:
    """A singleton that calls others anywhere in the program, and so in cycles."""
    callees = [draw.randrange(files) for _ in range(STEPS)]
    other = (n + 1) % files
    return SERVICE.format(
        n=n,
        last=STEPS,
        declarations="".join(f"int enter{c}(int key);\n" for c in callees)
        + f"void settle{other}(int key);",
        steps="".join(
            STEP.format(step=step, next=step + 1, modulus=step + 2, callee=callee)
            for step, callee in enumerate(callees)
        ),
        under_lock=f"settle{other}(key);" if n % HAZARD_EVERY == 0 else "++hits_;",
    )


def generate(root: Path, files: int) -> int:
    """Writes a program and its database. Returns the number of lines."""
    draw = random.Random(files)
    sources = {
        f"service{n}.cpp": _generate_service(n, files, draw) for n in range(files)
    }
    sources["main.cpp"] = MAIN
    texts = {**sources, "common.h": COMMON}
    for name, text in texts.items():
        (root / name).write_text(text, encoding="utf-8")
    entries = [
        {
            "directory": str(root),
            "file": name,
            "arguments": ["c++", "-std=c++17", "-c", name],
        }
        for name in sources
    ]
    (root / DATABASE).write_text(json.dumps(entries), encoding="utf-8")
    return sum(text.count("\n") for text in texts.values())


def _measure(thimble: Thimble, files: int) -> float:
    with tempfile.TemporaryDirectory(prefix="thimble-scale-") as directory:
        project = Project(Path(directory).resolve(), Path(directory))
        lines = generate(project.root, files)
        options = ("-v", f"--cache-dir={project.build / 'cache'}")
        cold = thimble.check(project, *options)
        warm = thimble.check(project, *options)
        # An unchanged program is not linked again.
        (project.root / "main.cpp").write_text(MAIN + "void edit() {}\n")
        edited = thimble.check(project, *options)
    found = WARNING.findall(cold.out).count("thimble-blocking-under-lock")
    if found != len(range(0, files, HAZARD_EVERY)):
        raise BenchError(
            f"{found} findings in {files} files; one in {HAZARD_EVERY} has a hazard"
        )
    linking = min(float(LINKING.findall(one.err)[0]) for one in (cold, edited))
    print_row(
        *(
            files,
            lines,
            f"{cold.wall:.1f} ({cold.cpu:.1f})",
            f"{warm.wall:.2f}",
            f"{linking:.2f}",
        ),
        *(f"{linking / cold.wall:.1%}", f"{cold.peak_bytes / 1e6:.0f}"),
    )
    return linking


def measure(thimble: Thimble, files: int) -> None:
    print_heading(
        *("Files", "Lines", "Cold, s (CPU)", "Unchanged, s", "Linking and rules, s"),
        *("Share of cold", "Peak memory, MB"),
    )
    small, large = (_measure(thimble, size) for size in (max(1, files // 10), files))
    print(f"\nTen times the files: {large / max(small, 0.001):.1f} times the linking.")
