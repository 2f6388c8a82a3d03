PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
PYTEST := PUZZLES_SITE=site $(BIN)/pytest
IN_PARALLEL := --numprocesses auto --maxprocesses 4 --dist worksteal
export NO_MKDOCS_2_WARNING := 1

.PHONY: site serve offline test test-slow test-install test-all lint lint-python lint-scripts benchmark

site: .venv/ready
	$(BIN)/mkdocs build --strict

serve: .venv/ready
	$(BIN)/mkdocs serve --dev-addr 127.0.0.1:$(PORT)

offline: site
	mkdir -p dist
	cp site/grid-puzzles-offline.zip dist/

# The solver, the build and a short pass in a browser. pyproject.toml explains the marks.
test: site .venv/ready-to-test
	$(PYTEST) $(IN_PARALLEL) -m "not slow and not install"

test-all: test test-slow test-install

# The tests of SCORM packages run against scorm-again, from npm.
test-slow: site .venv/ready-to-test node_modules/.ready
	$(PYTEST) $(IN_PARALLEL) -m "slow and not install"

# Downloads every dependency again, into a new environment.
test-install: site .venv/ready-to-test
	$(PYTEST) -m install

lint: lint-python lint-scripts

lint-python: .venv/ready-to-test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

lint-scripts: node_modules/.ready
	npx biome ci --error-on-warnings
	npx tsc

benchmark: site .venv/ready-to-test
	$(BIN)/python tests/benchmarks/site_speed.py
	$(BIN)/python tests/benchmarks/site_weight.py
	$(BIN)/python tests/benchmarks/site_lighthouse.py

.venv/ready: pyproject.toml constraints.txt
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	touch $@

.venv/ready-to-test: .venv/ready
	$(INSTALL) --editable ".[test,lint]"
	touch $@

node_modules/.ready: package.json
	npm install --no-audit --no-fund
	touch $@
