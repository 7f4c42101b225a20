# shellcheck shell=bash
# What the desktop game needs to build and run.

# shellcheck source=scripts/lib/system.sh
source "$(dirname "${BASH_SOURCE[0]}")/system.sh"

# Outside the checkout, so that every clone and CI share one build of Bevy.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/halma/target}

to_build=(gcc libc6-dev pkg-config libasound2-dev libwayland-dev libxkbcommon-dev)
to_run=(libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1)

set_up_desktop() {
  has cargo || fail "Rust is missing. Install version 1.95 or later from https://rustup.rs."
  if has_apt; then
    install_packages "${to_build[@]}" "${to_run[@]}"
  elif [[ $(uname) == Linux ]] && ! pkg-config --exists alsa wayland-client xkbcommon; then
    fail "libraries are missing. Install your system's equivalents of: ${to_build[*]} ${to_run[*]}"
  fi
}
