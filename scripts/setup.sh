# shellcheck shell=bash
# Sourced by the other scripts:  install_packages "${build_packages[@]}" MORE...

# What building the libraries and the program needs on Debian 12.
# shellcheck disable=SC2034  # used by the scripts that source this one
build_packages=(
  cmake g++ ninja-build pkgconf
  libcli11-dev libfmt-dev libgif-dev libhwy-dev libspng-dev nlohmann-json3-dev zlib1g-dev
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
