# shellcheck shell=bash
# Sourced by every script: goes to the project's root and puts the tools that scripts/setup installs on PATH.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools="${XDG_CACHE_HOME:-$HOME/.cache}/cat-fishing"
for tool in trunk wasm-bindgen binaryen shellcheck actionlint ruff mypy geckodriver; do
    PATH="$tools/$tool/bin:$PATH"
done
export PATH="$PWD/tests/node_modules/.bin:$PATH"

have() { command -v "$1" >/dev/null; }

# quietly MESSAGE COMMAND...: prints the message, and the command's own output only if it fails.
quietly() {
    local output status=0
    echo "$1"
    shift
    output=$("$@" 2>&1) || status=$?
    if [ "$status" != 0 ]; then echo "$output" >&2; fi
    return "$status"
}
