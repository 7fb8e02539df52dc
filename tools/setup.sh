# shellcheck shell=bash
# Sourced by run.sh, test.sh and .ci/run: installs what is missing, and builds.
# Progress goes to standard error.
#
# The build is in build/, for the newest supported LLVM available. With
# THIMBLE_LLVM_VERSION=N it is in build-N/, for that version.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build${THIMBLE_LLVM_VERSION:+-$THIMBLE_LLVM_VERSION}
supported_llvm=(22 19)
required_gcc=16
required_cmake=4.4

# Debian's names. An @ stands for the version of LLVM.
# shellcheck disable=SC2034
{
  build_packages=(ninja-build binutils libc6-dev pkg-config zlib1g-dev
    clang-@ clang-tidy-@ libclang-@-dev libclang-cpp@-dev llvm-@-dev
    libgrpc++-dev libprotobuf-dev protobuf-compiler-grpc)
  test_packages=(llvm-@-tools python3 python3-jsonschema python3-scipy
    python3-yaml git pre-commit ccache chromium groff-base zsh
    dpkg-dev file libasio-dev libboost-dev libcurl4-openssl-dev liblog4cxx-dev
    libpq-dev libabsl-dev libcpp-httplib-dev libevent-dev libgoogle-glog-dev
    libhiredis-dev libmariadb-dev libpoco-dev libpqxx-dev libsoci-dev
    libspdlog-dev libsqlite3-dev libssl-dev libtbb-dev libuv1-dev
    mingw-w64-common nlohmann-json3-dev qtbase5-dev qt6-base-dev cppzmq-dev
    libaprutil1-dev libavformat-dev libcivetweb-dev libglibmm-2.4-dev
    librdkafka-dev librocksdb-dev libsdl2-dev)
  lint_packages=(clang-format-@ mypy python3-scipy python3-typeshed shellcheck)
}

log_message() { echo "thimble: $*" >&2; }
fail() { log_message "$*" && exit 2; }
has() { command -v "$1" >/dev/null; }

is_installed() {
  [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
}

apt_get() {
  local command=(env DEBIAN_FRONTEND=noninteractive apt-get -q -y
    -o DPkg::Lock::Timeout=300 "$@")
  ((EUID == 0)) || command=(sudo "${command[@]}")
  "${command[@]}" >&2
}

update_package_lists() {
  [[ ${lists_updated:-} ]] || apt_get update || log_message "using the old package lists"
  lists_updated=1
}

# Succeeds if version $1 is $2 or later.
is_at_least() { printf '%s\n' "$2" "$1" | sort -V -C; }

has_required_cmake() {
  has cmake &&
    is_at_least "$(cmake --version | awk '{ print $3; exit }')" "$required_cmake"
}

# CXX can include options. Clang is accepted, for sanitizers and fuzzers.
has_required_compiler() {
  local compiler
  read -ra compiler <<<"${CXX:-c++}"
  has "${compiler[0]}" &&
    is_at_least "$("${compiler[@]}" -dumpversion)" "$required_gcc"
}

# Sets $llvm.
choose_llvm() {
  llvm=${THIMBLE_LLVM_VERSION:-}
  if [[ ! $llvm && -f $build/CMakeCache.txt ]]; then
    llvm=$(sed -n 's/^THIMBLE_LLVM_VERSION:.*=//p' "$build/CMakeCache.txt")
  fi
  [[ ! $llvm ]] || return 0
  for llvm in "${supported_llvm[@]}"; do
    if has "llvm-config-$llvm"; then
      return
    elif has apt-get; then
      update_package_lists
      [[ ! $(apt-cache -q madison "llvm-$llvm-dev") ]] || return 0
    fi
  done
  # A version newer than the supported ones is tried, not refused.
  llvm=$({
    compgen -c llvm-config- | sed 's/.*-//'
    ! has llvm-config || llvm-config --version | cut -d. -f1
  } | sort -n | tail -1 || true)
  ((${llvm:-0} >= supported_llvm[-1])) ||
    fail "install LLVM and Clang ${supported_llvm[0]} with their development" \
      "files, clang-tidy, lit and Ninja (for apt, see apt.llvm.org)"
}

# Without apt, CMake names what is missing.
install_packages() {
  has apt-get || return 0
  local package missing=()
  for package in "${@//@/$llvm}"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  log_message "installing ${missing[*]}"
  update_package_lists
  apt_get install --no-install-recommends "${missing[@]}" ||
    fail "could not install ${missing[*]}"
}

configure() {
  has_required_compiler ||
    fail "GCC $required_gcc is required, and '${CXX:-c++}' is older or missing;" \
      "set CC and CXX, or see docs/install.md"
  local options=(-G Ninja "-DTHIMBLE_LLVM_VERSION=$llvm") llvm_config
  if llvm_config=$(command -v "llvm-config-$llvm" || command -v llvm-config); then
    options+=("-DCMAKE_PREFIX_PATH=$("$llvm_config" --prefix)")
  fi
  # With relative paths in its keys, the cache serves other checkouts too.
  if has ccache; then
    options+=("-DCMAKE_CXX_COMPILER_LAUNCHER=env;CCACHE_BASEDIR=$root;ccache")
  fi
  cmake -S "$root" -B "$build" "${options[@]}" >&2
}

# Takes the packages that are needed besides those of the build.
build_thimble() {
  has_required_cmake ||
    fail "CMake $required_cmake is required on PATH; see docs/install.md"
  choose_llvm
  install_packages "${build_packages[@]}" "$@"
  [[ -f $build/build.ninja || -f $build/Makefile ]] || configure ||
    fail "could not configure $build"
  cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2 ||
    fail "could not build $build"
}
