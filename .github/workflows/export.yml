name: Export

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  export:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          # The library needs a glibc as new as its builder's, so it is built in an older Ubuntu.
          - { name: linux, runner: ubuntu-24.04, container: "buildpack-deps:22.04" }
          - { name: windows, runner: windows-2025 }
          - { name: macos, runner: macos-15 }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install rustup, which the container lacks
        if: matrix.container
        shell: bash
        run: |
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
            sh -s -- -y --default-toolchain none --no-modify-path
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          rustup default stable
      - name: Add both of macOS's architectures
        if: runner.os == 'macOS'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - uses: Swatinem/rust-cache@v2
      - name: Play the golden replays in a release build
        run: cargo xtask test release
      - name: Export and smoke-test
        run: cargo xtask export --official-templates
      # The archive and not the folder, as an upload drops the right to execute.
      - uses: actions/upload-artifact@v4
        with:
          name: thousand-suns-${{ matrix.name }}
          path: dist/*.zip
          if-no-files-found: error
          compression-level: 0

  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          rustup default stable
      - uses: Swatinem/rust-cache@v2
      - name: Build the bubble shooter for browsers
        run: cargo xtask web
      - uses: actions/upload-artifact@v4
        with:
          name: avena-bubble-shooter
          path: dist/avena-bubble-shooter.html
          if-no-files-found: error
