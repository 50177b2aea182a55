# shellcheck shell=bash
# Sourced by scripts/test-install and the parts of scripts/test-cross. Moves to the project's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
source scripts/setup.sh
export CMAKE_GENERATOR=Ninja
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# shellcheck disable=SC2034  # for the scripts that source this one
cortex_m_packages=(gcc-arm-none-eabi libnewlib-arm-none-eabi libstdc++-arm-none-eabi-dev)

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

pass() { echo "ok: $*"; }

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || { printf '%s\n' "$output" >&2 && fail "$@"; }
}

# Usage: configure SOURCE BUILD [CMAKE_OPTION...]
configure() { quietly cmake -S "$1" -B "$2" "${@:3}"; }

# Usage: build BUILD [TARGET...]
build() {
  local folder=$1
  shift
  quietly cmake --build "$folder" ${1:+--target} "$@"
}

# Builds the libraries, the man page and the program, $runlet, as a user would.
build_release() {
  install_packages "${build_packages[@]}"
  quietly cmake --preset release
  build build/release runlet_man_page
  # shellcheck disable=SC2034  # for the caller
  runlet=$root/build/release/runlet
}

# Usage: cross_build_highway TOOLCHAIN_FILE PREFIX
cross_build_highway() {
  unpack_debian_source highway build/sources/highway
  configure build/sources/highway "$2/highway" --toolchain "$1" --install-prefix "$2" \
    -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
  build "$2/highway" install
}
