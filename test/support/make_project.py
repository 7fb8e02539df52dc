"""make_project.py TEST FOLDER: turns the parts of a test into a git repository.

The files are committed, and build/compile_commands.json lists the sources.
Parts under spare/ are in neither: a test copies them where it wants them.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

test, root = sys.argv[1], Path(sys.argv[2])
shutil.rmtree(root, ignore_errors=True)
subprocess.run(["split-file", test, root], check=True)
sources = [
    path
    for path in sorted(root.rglob("*"))
    if path.suffix in (".c", ".cpp") and not path.is_relative_to(root / "spare")
]
database = [
    {
        "directory": str(root / "build"),
        "file": str(path),
        "arguments": ["cc" if path.suffix == ".c" else "c++", "-c", str(path)],
    }
    for path in sources
]
(root / "build").mkdir()
(root / "build" / "compile_commands.json").write_text(json.dumps(database))
(root / ".gitignore").write_text("/build/\n/spare/\n")
for command in [
    "init -q -b main",
    "config user.name test",
    "config user.email test@example.invalid",
    "add -A",
    "commit -q -m start",
]:
    subprocess.run(["git", *command.split()], cwd=root, check=True)
