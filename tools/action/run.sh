#!/usr/bin/env bash
# The body of the GitHub action. It uses the `thimble` on PATH, or else builds
# the one that came with the action.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../setup.sh"

# Installs GCC and CMake from conda-forge, and selects them.
install_toolchain() {
  local prefix=$build/toolchain installer
  installer=$(command -v micromamba || command -v conda) ||
    fail "install micromamba or conda, or GCC $required_gcc and CMake $required_cmake"
  [[ -x $prefix/bin/g++ && -x $prefix/bin/cmake ]] ||
    "$installer" create -q -y -p "$prefix" --override-channels -c conda-forge \
      "gxx=$required_gcc" "cmake=$required_cmake" >&2 ||
    fail "could not install GCC $required_gcc and CMake $required_cmake in $prefix"
  cmake() { "$build/toolchain/bin/cmake" "$@"; }
  # LLVM needs the system's C library, which conda's own sysroot would hide.
  export CC="$prefix/bin/gcc --sysroot=/" CXX="$prefix/bin/g++ --sysroot=/"
  # Only the system's packages match LLVM's.
  export CMAKE_PREFIX_PATH=/usr
}

if ! has thimble; then
  # In a subshell, so that the project's own compiler stays the default.
  (
    { has_required_compiler && has_required_cmake; } || install_toolchain
    # shellcheck disable=SC2119
    build_thimble
  )
  PATH=$build/bin:$PATH
fi

if [[ $(thimble explain) != thimble-* ]]; then
  echo "::error title=Thimble::the 'thimble' on PATH does not list Thimble's checks"
  exit 2
fi

arguments=(-p "${INPUT_BUILD_DIR:-build}")
[[ ! ${INPUT_DIFF:-} ]] || arguments+=("--diff=$INPUT_DIFF")
[[ ! ${INPUT_BASELINE:-} ]] || arguments+=("--baseline=$INPUT_BASELINE")
while read -r argument; do
  [[ ! $argument ]] || arguments+=("$argument")
done <<<"${INPUT_ARGS:-}"

if [[ ${INPUT_SARIF_FILE:-} ]]; then
  # A run that fails early writes no log, and must not leave an old one.
  rm -f -- "$INPUT_SARIF_FILE" || exit 2
  arguments+=("--report=sarif:$INPUT_SARIF_FILE")
fi
# GitHub shows only ten annotations of each level; the summary lists them all.
[[ ! ${GITHUB_STEP_SUMMARY:-} ]] || arguments+=("--report=markdown:$GITHUB_STEP_SUMMARY")

exec thimble check --format=github "${arguments[@]}"
