# shellcheck shell=bash
# What the desktop game needs to build and run.

# Outside the checkout, so that every clone and CI share one build of Bevy.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/halma/target}

to_build=(gcc libc6-dev pkg-config libasound2-dev libwayland-dev libxkbcommon-dev)
to_run=(libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1)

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
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

set_up_desktop() {
  if ! command -v cargo >/dev/null; then
    echo "Rust is missing. Install version 1.95 or later from https://rustup.rs." >&2
    exit 1
  fi
  if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
    install_packages "${to_build[@]}" "${to_run[@]}"
  elif [[ $(uname) == Linux ]] && ! pkg-config --exists alsa wayland-client xkbcommon; then
    echo "Libraries are missing. Install your system's equivalents of: ${to_build[*]} ${to_run[*]}" >&2
    exit 1
  fi
}
