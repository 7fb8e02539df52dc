#!/usr/bin/env bash
# Installs what is missing, builds Thimble, and runs every test. lit takes more
# options from LIT_OPTS, such as LIT_OPTS=--filter=editor.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

# Debian's releases of libc++ exclude each other, so only the newest is tested.
choose_llvm
[[ $llvm != "${supported_llvm[0]}" ]] || test_packages+=(libc++-@-dev)
build_thimble "${test_packages[@]}"
# An earlier configuration may predate the tools that were just installed.
cmake "$build" >/dev/null
cmake --build "$build" --target check-thimble
