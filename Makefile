PYTHON ?= python3
BIN := .venv/bin
BIOME := .venv/js/node_modules/.bin/biome

.PHONY: build site test lint optima benchmark schema

build: .venv/installed
	$(BIN)/wordle-tree build $(ARGS)

# The whole site: the committed tree, three more, and the tables. It takes a few minutes.
site: .venv/installed
	$(BIN)/wordle-tree build --hard --no-site --out output/hard
	$(BIN)/wordle-tree build --history nyt --no-site --out output/odds
	$(BIN)/wordle-tree build --never-lose --no-site --out output/never-lose
	$(BIN)/wordle-tree openers --csv output/openers.csv >/dev/null
	$(BIN)/wordle-tree openers --by optimal adieu audio crane raise salet slate stare tarse \
		--csv output/with-perfect-play.csv >/dev/null
	$(BIN)/wordle-tree compare --csv output/compare.csv >/dev/null
	$(BIN)/wordle-tree render output output/hard output/odds output/never-lose \
		--openers output/openers.csv --openers output/with-perfect-play.csv \
		--compare output/compare.csv

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)

lint: .venv/installed-dev $(BIOME)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIOME) ci --colors=off

# The proofs over all openers and the long lists, which take minutes.
optima: .venv/installed-dev
	$(BIN)/pytest -m long --durations=0

benchmark: .venv/installed-dev
	$(BIN)/python benchmarks/objectives.py $(LISTS)
	$(BIN)/python benchmarks/advice.py
	$(BIN)/python benchmarks/history.py
	$(BIN)/python benchmarks/page.py
	$(BIN)/python benchmarks/kernels.py
	$(BIN)/python benchmarks/scaling.py
	$(if $(EARLIER),$(BIN)/python benchmarks/release.py $(EARLIER))
	$(if $(PEER),$(BIN)/python benchmarks/peer.py $(PEER))

schema: .venv/installed
	$(BIN)/python -c "from wordle_tree.tree.format import schema; print(schema())" > docs/tree.schema.json

$(BIOME): | $(BIN)/pip
	npm install --silent --no-package-lock --prefix .venv/js @biomejs/biome@2

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@ .venv/installed
