PYTHON ?= python3
BIN := .venv/bin

.PHONY: build test lint optima benchmark schema

build: .venv/installed
	$(BIN)/wordle-tree build $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# The proofs over all openers, which take minutes.
optima: .venv/installed-dev
	$(BIN)/pytest -m long --durations=0

benchmark: .venv/installed-dev
	$(BIN)/python benchmarks/kernels.py
	$(BIN)/python benchmarks/commands.py
	$(if $(PEER),$(BIN)/python benchmarks/peer.py $(PEER))

schema: .venv/installed
	$(BIN)/python -c "from wordle_tree.tree.format import schema; print(schema())" > docs/tree.schema.json

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@ .venv/installed
