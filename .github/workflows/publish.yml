# Tests the project, publishes main to GitHub Pages, and attaches the single-file page and the command line to each release.
name: Publish

on:
  push:
    branches: [main]
  pull_request:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

env:
  # A newer Clippy finds new things to refuse, so Rust moves only when this line does.
  RUSTUP_TOOLCHAIN: 1.95.0
  # The tests of confinement fail here, where on another machine they would be skipped.
  MUST_CONFINE: 1

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: actions/cache@v6
        with:
          path: ~/.cache/cat-fishing
          key: tools-${{ hashFiles('scripts/wasm-bindgen/Cargo.lock', 'scripts/setup') }}
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - uses: actions/upload-artifact@v7
        with:
          name: release-page
          path: dist/cat-fishing.html

  pages:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  command-line:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows-x64, os: windows-latest, target: x86_64-pc-windows-msvc }
          - { name: macos-arm64, os: macos-latest, target: aarch64-apple-darwin }
          - { name: macos-x64, os: macos-latest, target: x86_64-apple-darwin }
          - { name: linux-x64, os: ubuntu-latest, target: x86_64-unknown-linux-musl }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      NAME: ${{ matrix.name }}
      TARGET: ${{ matrix.target }}
      # A teacher's computer may lack Visual C++'s runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - run: cargo install --locked --path . --target "$TARGET" --root built
      - name: Play the textbook deal
        # The runner's processor is not Intel's.
        if: matrix.name != 'macos-x64'
        run: echo 2 4 1 2 5 6 3 1 3 5 6 4 | built/bin/cat-fishing --format json | grep '"turns":49,'
      - name: Pack it with its licences
        run: |
          cp LICENSE-* built/bin
          mkdir release
          cd built/bin
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "../../release/cat-fishing-$NAME.zip" ./*
          else
            tar -czf "../../release/cat-fishing-$NAME.tar.gz" -- *
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.name }}
          path: release

  confinement:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - run: cargo test --locked --test cli confinement

  release:
    if: github.event_name == 'release'
    needs: [build, command-line, confinement]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release upload "$TAG" cat-fishing* --clobber --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
