#!/usr/bin/env bash
# Installs what is missing, builds Thimble, and runs `thimble check ARGS` in the
# caller's directory. With no ARGS it checks the example service.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$(readlink -f "$0")")/setup.sh"

# shellcheck disable=SC2119
build_thimble
(($# == 0)) || exec "$build/bin/thimble" check "$@"

cmake -S "$root/docs/example" -B "$build/example" >/dev/null
# The example is meant to have findings.
"$build/bin/thimble" check -p "$build/example" || (($? == 1)) || exit 2
