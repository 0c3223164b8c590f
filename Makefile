# Each target does its own set-up. It needs Python 3.11 or later, Rust and a C linker.

PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
NATIVE := python/nvvmcore/_core.abi3.so
CARGO_FUZZ := target/tools/bin/cargo-fuzz
# Folders are listed too, so that deleting a file counts as a change.
RUST := Cargo.toml Cargo.lock $(shell find rust -type d -o -name '*.rs' -o -name '*.toml')

.PHONY: build demo test lint bench generate wheel installs fuzz
.PRECIOUS: $(VENV)/group-%.stamp

# Start-up needs compiled Python, also where PYTHONDONTWRITEBYTECODE is set.
build: $(VENV)/build.stamp
	@$(BIN)/python -m compileall -q python

demo: build $(VENV)/group-demo.stamp
	$(BIN)/python examples/demo.py

test: build $(VENV)/group-test.stamp
	cargo test --workspace --locked
	$(BIN)/pytest

lint: $(VENV)/group-lint.stamp fuzz/Cargo.lock
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings
	cargo fmt --manifest-path fuzz/Cargo.toml --check
	cargo clippy --manifest-path fuzz/Cargo.toml --no-default-features --target-dir target/fuzz/lint -- -D warnings
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

# Installs from $(1) in a new environment outside the checkout, and follows the README and the tutorial there.
try-install = scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT && $(PYTHON) -m venv "$$scratch" && \
	$(BIN)/python -m pip --python "$$scratch" install --quiet $(2) "nvvmcore[run] @ $(1)" pytest && \
	"$$scratch/bin/pytest" --quiet --noconftest tests/test_docs.py -k "README.md or tutorial.md"
HERE = $$($(BIN)/python -c 'import pathlib; print(pathlib.Path.cwd().as_uri())')

# Builds a wheel and an sdist, and tries the wheel.
wheel: build
	rm -rf dist
	$(BIN)/maturin build --release --locked --out dist
	$(BIN)/maturin sdist --out dist
	$(call try-install,$(HERE)/$$(ls dist/*.whl))

# Also tries the sdist and the last commit, each built from nothing: pip would reuse an older sdist's wheel.
installs: wheel
	$(call try-install,$(HERE)/$$(ls dist/*.tar.gz),--no-cache-dir)
	$(call try-install,git+$(HERE))

# The dialects' catalogs and stubs, the reference, and the page of passes.
generate: build
	$(BIN)/python tools/generate.py

# Rewrites docs/performance.md. `make bench K="opt debug"` runs only the cases whose names hold each word.
bench: build $(VENV)/group-bench.stamp
	$(BIN)/pytest benches --benchmark-save=page -k "test $(K:%=and %)" $(BENCH)
	$(BIN)/python benches/page.py

# `make fuzz FUZZ=llvm TIME=600` fuzzes one target for longer, and with `CASE=FILE` runs a find again.
FUZZ := text source bytecode llvm pipeline passes ptx
TIME := 60
fuzz: $(FUZZ:%=fuzz-%)

# The fuzzer's Python takes its environment from the first `python3` on the path. With this many
# counters, libFuzzer's entropic schedule would take half of the time.
fuzz-%: $(CARGO_FUZZ) fuzz/Cargo.lock $(VENV)/group-demo.stamp
	PATH="$(CURDIR)/$(BIN):$$PATH" PYO3_PYTHON="$(CURDIR)/$(BIN)/python" PYTHONPATH=python:tools \
	FUZZ_TARGET=$* FUZZ_CORPUS=target/fuzz/$* \
	$(CARGO_FUZZ) run --dev --sanitizer none --codegen-units 16 --target-dir target/fuzz/build fuzzer \
	$(or $(CASE),target/fuzz/$*) -- -artifact_prefix=target/fuzz/$*- -max_total_time=$(TIME) \
	-entropic=0 -mutate_depth=2 -max_len=16384 -timeout=20 -rss_limit_mb=4096 -print_final_stats=1

$(CARGO_FUZZ):
	cargo install --locked --root target/tools cargo-fuzz@0.13.2

# The fuzzer gets the versions that the wheel gets, and cargo adds what only the fuzzer needs.
fuzz/Cargo.lock: Cargo.lock
	cp $< $@

# A recent pip reads dependency groups, and writes a `nvvmcore` script that starts without importing `re`.
$(VENV)/venv.stamp:
	test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet "pip>=26.3"
	touch $@

$(VENV)/group-%.stamp: pyproject.toml $(VENV)/venv.stamp
	$(BIN)/python -m pip install --quiet --group $*
	touch $@

# A native module that is missing, or newer because it was built by hand, is built again.
$(VENV)/build.stamp: $(RUST) $(NATIVE) $(VENV)/group-build.stamp
	env -u CONDA_PREFIX VIRTUAL_ENV="$(CURDIR)/$(VENV)" $(BIN)/maturin develop --release --locked
	touch $@

$(NATIVE):
