# shellcheck shell=bash
# Finds commands, and installs Debian's packages.

fail() {
  echo "$(basename "$0"): $*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

count_cores() { getconf _NPROCESSORS_ONLN; }

has_apt() { has apt-get && has dpkg-query; }

# need COMMAND ADVICE
need() { has "$1" || fail "$1 is missing. $2"; }

# Installs those of the Debian packages that are missing, and says which.
install_packages() {
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
      missing+=("$package")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0
  echo "Installing ${missing[*]}" >&2
  [[ $EUID == 0 ]] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=600 "${missing[@]}" >/dev/null
}

# need_debian COMMAND PACKAGE
need_debian() {
  has "$1" && return
  has_apt || fail "$1 is missing. Install $2."
  install_packages "$2"
}
