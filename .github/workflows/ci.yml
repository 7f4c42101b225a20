# Lints and tests each change with .ci/run.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  RUSTUP_TOOLCHAIN: "1.95"
  # A fresh checkout rebuilds the workspace's own crates anyway, so their incremental state would only fill the cache.
  CARGO_INCREMENTAL: "0"

jobs:
  check:
    runs-on: ubuntu-24.04
    # Debian, because Ubuntu packages Chromium and Firefox only as snaps.
    container:
      image: node:22-bookworm
      # The init process reaps the browsers and servers that the tests end.
      options: --init --shm-size 1g
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      # The container's user does not own the checkout.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Install Rust
        run: |
          curl --proto =https --fail --silent --show-error https://sh.rustup.rs |
            sh -s -- -y --profile minimal --component clippy,rustfmt --default-toolchain "$RUSTUP_TOOLCHAIN"
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      # The scripts fetch actionlint and geckodriver with it.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/halma
            ~/.cargo/registry
          key: ci-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.toml', '.cargo/config.toml') }}-${{ hashFiles('Cargo.lock', 'web/bindgen/Cargo.lock') }}
          restore-keys: ci-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.toml', '.cargo/config.toml') }}-
      - run: .ci/run
        env:
          # GitHub's home folder belongs to another user, and Firefox refuses to run as root in it.
          HOME: /root
          CARGO_HOME: /github/home/.cargo
          RUSTUP_HOME: /github/home/.rustup
          XDG_CACHE_HOME: /github/home/.cache
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: browser-failures
          path: web/test-results
          if-no-files-found: ignore
