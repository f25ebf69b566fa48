# shellcheck shell=bash
# Sourced by every script: goes to the project's root and puts the tools that scripts/setup installs on PATH.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools="${XDG_CACHE_HOME:-$HOME/.cache}/cat-fishing"
# The wasm-bindgen program must be the very version of the library.
bindgen_version=$(sed -n '/^name = "wasm-bindgen"\r\{0,1\}$/{n;s/[^0-9.]//g;p;}' Cargo.lock)
PATH="$tools/wasm-bindgen-$bindgen_version/bin:$PATH"
for tool in trunk binaryen shellcheck actionlint ruff mypy geckodriver; do
    PATH="$tools/$tool/bin:$PATH"
done
export PATH

have() { command -v "$1" >/dev/null; }
