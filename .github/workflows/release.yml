# Builds every platform. A tag such as v0.1.0 also drafts a release with the files.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # The oldest Rust that Cargo.toml allows. Each job installs it.
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Ubuntu, so that the game runs with an old C library.
          - { runner: ubuntu-22.04, name: linux-x86_64, archive: tar.gz }
          - { runner: windows-2025, name: windows-x86_64, archive: zip, extension: .exe }
          - { runner: macos-15, name: macos-arm64, archive: tar.gz }
    runs-on: ${{ matrix.runner }}
    env:
      FOLDER: halma-${{ matrix.name }}
      EXTENSION: ${{ matrix.extension }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libasound2-dev libwayland-dev libxkbcommon-dev pkg-config
      - run: cargo build --locked --release --package halma --package halma-cli
      - name: Pack
        run: |
          mkdir "$FOLDER"
          cp target/release/halma{,-cli}"$EXTENSION" README.md LICENSE assets/fonts/*-LICENSE.txt "$FOLDER"
          if [[ $RUNNER_OS == Windows ]]; then 7z a "$FOLDER.zip" "$FOLDER"; else tar czf "$FOLDER.tar.gz" "$FOLDER"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ env.FOLDER }}.${{ matrix.archive }}
          if-no-files-found: error

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # scripts/build-web fetches wasm-opt with it.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: scripts/build-web
      - name: Check the download's size
        run: npm --prefix web run size
        env:
          CHROMIUM: google-chrome
      - run: tar czf halma-web.tar.gz -C web/dist .
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: halma-web.tar.gz
          if-no-files-found: error

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - run: cargo install --locked cargo-ndk@^4
      - name: Build, and sign with the repository's key if it has one
        env:
          KEYSTORE_BASE64: ${{ secrets.HALMA_KEYSTORE_BASE64 }}
          HALMA_KEYSTORE_PASSWORD: ${{ secrets.HALMA_KEYSTORE_PASSWORD }}
        run: |
          if [[ -n $KEYSTORE_BASE64 ]]; then
            export HALMA_KEYSTORE=$RUNNER_TEMP/halma.keystore
            base64 --decode <<<"$KEYSTORE_BASE64" >"$HALMA_KEYSTORE"
          fi
          scripts/build-android
          cp mobile/android/app/build/outputs/apk/release/app-release.apk halma-android.apk
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: halma-android.apk
          if-no-files-found: error

  ios:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: scripts/build-ios
      - run: ditto -c -k --keepParent mobile/ios/build/Release-iphonesimulator/Halma.app halma-ios-simulator.zip
      - uses: actions/upload-artifact@v4
        with:
          name: ios-simulator
          path: halma-ios-simulator.zip
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [desktop, web, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: files
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
