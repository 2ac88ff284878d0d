#!/usr/bin/env bash
# Installs whatever is missing for one job. Programs go in .tools; system packages need root.
# usage: scripts/install-tools.sh site|tests|engines|actionlint
set -euo pipefail
cd "$(dirname "$0")/.."
export PATH="$PWD/.tools/bin:$PWD/.tools/conda/bin:$PATH"

TRUNK=0.21.14
BINARYEN=121
ESBUILD=0.28.2
WASM_BINDGEN=$(sed -n 's/^wasm-bindgen = { version = "=\([0-9.]*\)".*/\1/p' Cargo.toml)

have() { command -v "$1" >/dev/null; }
version_of() { { "$1" --version 2>/dev/null || true; } | awk 'match($0, /[0-9][0-9.]*/) { print substr($0, RSTART, RLENGTH); exit }'; }

# Prebuilt, so seconds and not minutes. Fails if micromamba is absent, for the caller to fall back.
from_conda_forge() {
  have micromamba || return 1
  local verb=create
  [ -d .tools/conda/conda-meta ] && verb=install
  micromamba "$verb" --yes --quiet --prefix "$PWD/.tools/conda" --override-channels --channel conda-forge "$@"
}

from_crates() { cargo install --locked --force --root .tools "$@"; }

from_npm() {
  npm install --no-audit --no-fund --prefix .tools/npm "$1"
  mkdir -p .tools/bin
  ln -sf "../npm/node_modules/.bin/$2" ".tools/bin/$2"
}

from_system() {
  if [ "$(id -u)" = 0 ] && have apt-get; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
  else
    echo "Missing system packages: $*. On Debian, run: sudo apt-get install $*" >&2
    exit 1
  fi
}

wasm_target() {
  have cc || from_system build-essential
  [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] || rustup target add wasm32-unknown-unknown
}

site() {
  wasm_target
  [ "$(version_of trunk)" = "$TRUNK" ] || from_conda_forge "trunk=$TRUNK" || from_crates --debug "trunk@$TRUNK"
  local binaryen
  binaryen=$(version_of wasm-opt)
  [ "${binaryen:-0}" -ge "$BINARYEN" ] || from_conda_forge "binaryen=$BINARYEN" || from_npm "binaryen@$BINARYEN" wasm-opt
  [ "$(version_of esbuild)" = "$ESBUILD" ] || from_npm "esbuild@$ESBUILD" esbuild
  [ "$(version_of wasm-bindgen)" = "$WASM_BINDGEN" ] ||
    from_crates --debug --no-default-features --bin wasm-bindgen "wasm-bindgen-cli@$WASM_BINDGEN"
}

tests() {
  wasm_target
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy
  [ -n "${CHROMIUM:-}" ] || have chromium || have chromium-browser || have google-chrome || from_system chromium
}

engines() {
  local missing=()
  have firefox-esr || have firefox || missing+=(firefox-esr)
  have WebKitWebDriver || missing+=(webkit2gtk-driver)
  { have xvfb-run && have xauth; } || missing+=(xvfb xauth)
  [ ${#missing[@]} = 0 ] || from_system "${missing[@]}"
  have geckodriver || from_conda_forge geckodriver || from_crates --debug geckodriver
}

case "${1:-}" in
  site | tests | engines) "$1" ;;
  actionlint) have actionlint || from_conda_forge actionlint || { echo "Install actionlint, or micromamba to fetch it." >&2; exit 1; } ;;
  *) echo "usage: $0 site|tests|engines|actionlint" >&2; exit 2 ;;
esac
