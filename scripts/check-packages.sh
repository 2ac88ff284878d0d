#!/usr/bin/env bash
# Uses each package as its user would, away from the checkout. `make test-package` runs this.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir "$scratch/site"
tar -xzf target/site/knights-tour-site.tar.gz -C "$scratch/site"
for path in / /games/knight/; do
  (cd tests/browser && SITE=$scratch/site SITE_PATH=$path npx playwright test main-job)
done

# usage: check_install FOLDER CARGO-INSTALL-ARGUMENTS...
check_install() {
  local root=$scratch/$1
  shift
  cd "$scratch"
  cargo install --quiet --locked --debug --root "$root" --target-dir "$scratch/target" "$@"
  [ "$(ls "$root/bin")" = knights-tour ] || { echo "Installed: $(ls "$root/bin")" >&2; exit 1; }
  "$root/bin/knights-tour" solve 6 --closed | "$root/bin/knights-tour" check - --format none
}

cargo package --quiet --locked --allow-dirty --no-verify --target-dir "$scratch/packed"
tar -xzf "$scratch"/packed/package/knights-tour-*.crate -C "$scratch"
check_install from-crate --path "$scratch"/knights-tour-*/
check_install from-git --git "file://$checkout" knights-tour
echo "The site archive, the crate and the git install all work."
