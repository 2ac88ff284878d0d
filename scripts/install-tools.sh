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
is_mac() { [ "$(uname -s)" = Darwin ]; }
fail() { echo "$*" >&2; exit 1; }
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
    fail "Missing system packages: $*. On Debian, run: sudo apt-get install $*"
  fi
}

# Trunk locks a libdeflate that names the "evex512" target, which GCC 16 has dropped. It leaves the
# name out when this macro says that the target is on already.
trunk_from_crates() { CFLAGS="${CFLAGS:-} -D__EVEX512__" from_crates --debug "trunk@$TRUNK"; }

c_compiler() {
  if is_mac; then
    xcode-select --print-path >/dev/null 2>&1 || fail "Missing a C compiler. Run: xcode-select --install"
  else
    have cc || from_system build-essential
  fi
}

# tests/browser/support/programs.js looks in the same places.
browser() {
  if [ -n "${CHROMIUM:-}" ] || have chromium || have chromium-browser || have google-chrome; then return; fi
  if ! is_mac; then
    from_system chromium
    return
  fi
  local folder name
  for folder in /Applications "$HOME/Applications"; do
    for name in "Google Chrome" Chromium; do
      if [ -x "$folder/$name.app/Contents/MacOS/$name" ]; then return; fi
    done
  done
  fail "Missing a browser for the tests. Install Google Chrome in /Applications, or set CHROMIUM to its program."
}

wasm_target() {
  c_compiler
  [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] || rustup target add wasm32-unknown-unknown
}

site() {
  wasm_target
  [ "$(version_of trunk)" = "$TRUNK" ] || from_conda_forge "trunk=$TRUNK" || trunk_from_crates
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
  have python3 || from_system python3
  browser
}

engines() {
  if is_mac; then fail "The Firefox and WebKit tests need Linux, for WebKitGTK and Xvfb."; fi
  local missing=()
  have firefox-esr || have firefox || missing+=(firefox-esr)
  have WebKitWebDriver || missing+=(webkit2gtk-driver)
  { have xvfb-run && have xauth; } || missing+=(xvfb xauth)
  [ ${#missing[@]} = 0 ] || from_system "${missing[@]}"
  have geckodriver || from_conda_forge geckodriver || from_crates --debug geckodriver
}

case "${1:-}" in
  site | tests | engines) "$1" ;;
  actionlint) have actionlint || from_conda_forge actionlint || fail "Install actionlint, or micromamba to fetch it." ;;
  *) echo "usage: $0 site|tests|engines|actionlint" >&2; exit 2 ;;
esac
