# shellcheck shell=bash
# Finds or installs what the web and phone builds need. Source this from the repository's root.

# shellcheck source=scripts/lib/system.sh
source "$(dirname "${BASH_SOURCE[0]}")/system.sh"

cache=${XDG_CACHE_HOME:-$HOME/.cache}/halma
tools=$cache/tools
# Apart from the desktop's folder, so that neither build waits for the other's lock.
cross_target_dir=${CARGO_TARGET_DIR:-$cache/target}-web

# use_conda FOLDER PACKAGE…: puts packages from conda-forge on the PATH. Fails without micromamba.
use_conda() {
  local prefix=$tools/$1
  if [[ ! -e $prefix/installed ]]; then
    has micromamba || return 1
    echo "Installing ${*:2} from conda-forge" >&2
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "${@:2}" >&2 || return 1
    touch "$prefix/installed"
  fi
  PATH=$prefix/bin:$PATH
}

has_rust_target() { [[ -d $(rustc --print target-libdir --target "$1") ]]; }

add_rust_target() {
  need cargo "Install Rust from https://rustup.rs."
  has_rust_target "$1" || { has rustup && rustup target add "$1"; }
}

need_rust_target() {
  add_rust_target "$1" || fail "Rust's $1 target is missing. Install it with: rustup target add $1"
}

# use_rust_target TARGET: as need_rust_target, but falls back on conda-forge's Rust where rustup cannot download.
use_rust_target() {
  export CARGO_TARGET_DIR=$cross_target_dir
  add_rust_target "$1" && return
  use_conda rust-1.96 {rust,rust-src,rust-std-wasm32-unknown-unknown}=1.96.0 || need_rust_target "$1"
  has_rust_target "$1" || export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort
}

use_wasm_target() {
  use_rust_target wasm32-unknown-unknown
  # This keeps the builder's home folder out of the site. Cargo puts it after the flags in .cargo/config.toml.
  local flag="'--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=crates'"
  # shellcheck disable=SC2034 # for the scripts that source this
  wasm_options=(--locked --profile web --target wasm32-unknown-unknown
    --config "target.wasm32-unknown-unknown.rustflags = [$flag]")
}

use_node_modules() {
  need npm "Install Node.js 20.19 or later from https://nodejs.org."
  [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] ||
    npm --prefix web ci --no-audit --no-fund --loglevel error
}
