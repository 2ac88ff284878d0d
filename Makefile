# Tools live in .tools, so nothing is installed outside the project but the wasm target and browsers.
export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/.tools/conda/bin:$(PATH)
# The make 3.81 of macOS looks for a plain recipe's program on the old PATH, and env on the new.
TOOL := env
# Offline, Trunk takes its helpers from PATH. It fetches no crates either, so `tools` does.
TRUNK := $(TOOL) trunk --offline --skip-version-check
BROWSER_TESTS := tests/browser
IN_BROWSER_TESTS := cd $(BROWSER_TESTS) &&
PORT ?= 8080
# Each Rust brings new lints and perhaps a new layout, so they bind only on the one in Cargo.toml.
OUR_RUST := $(shell sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
ON_OUR_RUST := $(filter $(OUR_RUST).%,$(shell rustc --version))
LINTS := $(if $(ON_OUR_RUST),-D warnings,--cap-lints warn)

.PHONY: run build test lint test-rust test-browser test-engines test-package bench package
.PHONY: tools browser-tools
.NOTPARALLEL:

run: tools
	OFFLINE_COPY=no $(TRUNK) serve --port $(PORT)

build: tools
	$(TRUNK) build

test: lint test-rust test-browser

lint: browser-tools
	cargo fmt --check$(if $(ON_OUR_RUST),, || echo "Rust $(OUR_RUST) has the last word on layout.")
	cargo clippy --locked --all-targets --all-features -- $(LINTS)
	cargo clippy --locked --no-default-features -- $(LINTS)
	cargo clippy --locked --target wasm32-unknown-unknown --all-features -- $(LINTS)
	$(IN_BROWSER_TESTS) npm run --silent lint

test-rust:
	cargo test --locked --all-features

test-browser: build browser-tools
	cargo build --locked
	$(IN_BROWSER_TESTS) npx playwright test

# What differs between browsers, in Firefox and WebKit.
test-engines: build browser-tools
	cargo build --locked
	scripts/install-tools.sh engines
	$(IN_BROWSER_TESTS) xvfb-run -a node --test --test-concurrency=1 engines/*.test.js

# The site archive, the crate and the Pages workflow, each as its user meets it.
test-package: package browser-tools
	scripts/install-tools.sh actionlint
	$(TOOL) actionlint
	cargo build --locked
	scripts/check-packages.sh

bench: build browser-tools
	cargo build --locked --release
	cargo bench --locked --bench native
	$(IN_BROWSER_TESTS) node bench/run.js

package: build
	mkdir -p target/site
	tar -czf target/site/knights-tour-site.tar.gz LICENSE-APACHE LICENSE-MIT -C dist .
	@echo "Wrote target/site/knights-tour-site.tar.gz"

tools:
	@scripts/install-tools.sh site
	@cargo fetch --locked

browser-tools: $(BROWSER_TESTS)/node_modules
	@scripts/install-tools.sh tests

# Trunk asks for those of the build's scripts.
%/node_modules: %/package-lock.json
	cd $* && npm ci --no-audit --no-fund
	@touch $@
