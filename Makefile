PYTHON ?= python3
PORT ?= 8000
HOST ?= 127.0.0.1
BIN := .venv/bin
BIOME_VERSION := 2.6.12
WORKERS := --numprocesses auto --maxprocesses 4 --dist worksteal

.PHONY: run setup test test-postgres test-other-browsers lint bench

run: setup
	$(BIN)/python manage.py serve --host $(HOST) --port $(PORT)

setup: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; (3, 11) <= sys.version_info < (3, 15) or sys.exit("Arcadia needs Python 3.11 to 3.14. Name one: make PYTHON=python3.14")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[dev,postgres]'
	touch $@

test: setup
	$(BIN)/python -m pytest $(WORKERS)

test-postgres: setup
	.ci/with-postgres $(BIN)/python -m pytest $(WORKERS) -m again_on_postgres

test-other-browsers: setup
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[other-browsers]'
	$(BIN)/python -m pytest -m other_browsers tests/other_browsers

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	npx --yes @biomejs/biome@$(BIOME_VERSION) lint --error-on-warnings

bench: setup
	$(BIN)/python -m benchmarks $(MAP) $(if $(SEED),--seed $(SEED)) $(addprefix --only ,$(ONLY))
