# ruff: noqa: F821 (lit provides `config`)
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import lit.formats

source = Path(config.source_dir)
build = Path(config.build_dir)
module = build / "lib" / "libThimble.so"
support = source / "test" / "support"

config.name = "Thimble"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".c", ".cpp", ".test"]
config.excludes = ["Inputs", "fuzz", "support"]
config.test_source_root = str(source / "test")
config.test_exec_root = str(build / "test")

path = os.pathsep.join([str(build / "bin"), config.llvm_tools_dir, os.environ["PATH"]])
config.environment.update(
    GIT_CONFIG_GLOBAL=os.devnull,
    PATH=path,
    PYTHONDONTWRITEBYTECODE="1",
    PYTHONPATH=os.pathsep.join([str(support), str(source / "tools" / "bench")]),
    THIMBLE_MODULE=str(module),
)
if config.sanitizer_runtime:
    config.available_features.add("sanitizers")
    # LLVM's libraries are not instrumented, and Clang frees nothing at exit. A
    # report must not pass for an exit status that a test expects.
    config.environment.update(
        ASAN_OPTIONS="allow_user_poisoning=0:detect_leaks=0:abort_on_error=1",
        UBSAN_OPTIONS="print_stacktrace=1:abort_on_error=1",
    )


def substitute(name, *words):
    config.substitutions.append((rf"%{name}\b", shlex.join(map(str, words))))


substitute("check_thimble", sys.executable, support / "check_thimble.py")
substitute("editor", sys.executable, support / "editor.py")
substitute("make_project", sys.executable, support / "make_project.py")
substitute("exits", support / "exits.sh")
substitute("tidy", "clang-tidy", "-quiet", "-load", module)
substitute("module", module)
substitute("python", sys.executable)
substitute("cmake", config.cmake)
substitute("root", source)
substitute("build", build)
substitute("llvm_major", config.llvm_major)
# Clang does not look for GCC on the PATH, and may find an older libstdc++.
libgcc = subprocess.check_output(["g++", "-print-libgcc-file-name"], text=True)
substitute("gcc_flags", f"--gcc-install-dir={Path(libgcc.strip()).resolve().parent}")

config.available_features.add(f"llvm-{config.llvm_major}")
other_tidy = "clang-tidy-" + ("19" if config.llvm_major == "22" else "22")
substitute("other_tidy", other_tidy)
if shutil.which(other_tidy):
    config.available_features.add("other-tidy")
for program in [
    "actionlint",
    "bear",
    "chromium",
    "groff",
    "meson",
    "pre-commit",
    "thimble-clangd",
    "zsh",
]:
    if shutil.which(program, path=path):
        config.available_features.add(program)
if shutil.which("dpkg-shlibdeps"):
    config.available_features.add("dpkg-shlibdeps")
if (source / ".git").exists():
    config.available_features.add("git-checkout")
if (source / "build" / "sarif-schema.json").exists():
    config.available_features.add("sarif-schema")
if build.name == "build" and "CCACHE_BASEDIR" in (build / "CMakeCache.txt").read_text():
    config.available_features.add("shared-ccache")
    folder = subprocess.check_output(["ccache", "--get-config", "cache_dir"], text=True)
    config.environment["CCACHE_DIR"] = folder.strip()
    # ccache hashes the locale, which lit does not pass on.
    for name in os.environ.keys() & {"LANG", "LC_ALL", "LC_CTYPE", "LC_MESSAGES"}:
        config.environment[name] = os.environ[name]
