# shellcheck shell=bash
# Sourced by the other scripts:  install_packages "${build_packages[@]}" MORE...

# What building the libraries and the program needs on Debian 12.
# shellcheck disable=SC2034  # used by the scripts that source this one
build_packages=(
  cmake g++ ninja-build pkgconf
  libcli11-dev libfmt-dev libgif-dev libhwy-dev libspng-dev nlohmann-json3-dev zlib1g-dev
)

# What the tests, the examples and the benchmarks need besides.
# shellcheck disable=SC2034
test_packages=(
  binutils-z80 liballegro4-dev libbenchmark-dev libgmock-dev libgtest-dev libpixman-1-dev libpng-dev
  libsdl2-dev libxxhash-dev libz80ex-dev make
)

# Installs those of the named Debian packages that are missing, through sudo unless we are root.
install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed. The build needs the likes of: $*" >&2
    return 0
  fi
  local package missing=()
  for package; do
    [[ $(dpkg-query -W -f='${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  echo "Installing ${missing[*]}" >&2
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  "${apt[@]}" update >&2
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2
}

# Usage: unpack_debian_source SOURCE_PACKAGE FOLDER
# For building a library for another target. The system's own apt lists are left as they are.
unpack_debian_source() {
  [[ ! -d $2 ]] || return 0
  install_packages dpkg-dev
  local work list
  work=$(mktemp -d)
  mkdir -p "$work"/{sources,lists/partial} "$(dirname "$2")"
  for list in /etc/apt/sources.list /etc/apt/sources.list.d/debian.sources; do
    [[ ! -f $list ]] ||
      sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"$work/sources/${list##*/}"
  done
  local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/sources"
    -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)")
  (cd "$work" && "${apt[@]}" update && "${apt[@]}" source --download-only --only-source "$1" &&
    dpkg-source -q --no-check -x ./*.dsc unpacked) >&2 && mv "$work/unpacked" "$2"
  rm -rf "$work"
  [[ -d $2 ]]
}

# Usage: install_conda_packages PREFIX PACKAGE...
# Makes PREFIX from conda-forge's newest, unless it is there.
install_conda_packages() {
  [[ ! -d $1/conda-meta ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "Install micromamba, which is needed for ${*:2} from conda-forge" >&2
    return 1
  fi
  micromamba create --quiet --yes --channel conda-forge --prefix "$@" >&2
}
