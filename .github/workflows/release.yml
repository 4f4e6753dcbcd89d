# Builds an archive for each system. A tag such as v0.2.0 also gathers them in a draft release.
# It passes actionlint, but is untried on GitHub, and nothing has been built on Windows or macOS.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest, since the program will need this glibc or a newer one.
          - runner: ubuntu-22.04
          - runner: windows-2022
            # So that it needs no Visual C++ runtime to be installed.
            rustflags: -C target-feature=+crt-static
          - runner: macos-15
          - runner: macos-15-intel
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install Rust
        run: |
          rustup toolchain install 1.95.0 --profile minimal --no-self-update
          rustup default 1.95.0
      - run: python assets/release/build.py
      - name: Solve a sample
        run: target/release/gridstep solve saves/water-judge.ron | grep -F 'Great!Only water!'
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: target/dist/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum gridstep-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag gridstep-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
