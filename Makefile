PYTHON ?= python3
BIN := .venv/bin
BIOME := .venv/js/node_modules/.bin/biome
RANK := >/dev/null $(BIN)/wordle-tree openers --by optimal --table-mb 600
POPULAR := adieu audio stare crane slate raise arise irate train great heart arose house aisle steam \
	least crate trace tears dream soare roate salet later stale about ocean plant saint share tarse

.PHONY: build site books certificate test lint optima benchmark schema

build: .venv/installed
	$(BIN)/wordle-tree build $(ARGS)

# The whole site: the committed tree, four more, and the tables. It takes a few minutes.
site: .venv/installed
	$(BIN)/wordle-tree build --hard --no-site --out output/hard
	$(BIN)/wordle-tree build --vocabulary answers --no-site --out output/common
	$(BIN)/wordle-tree build --history nyt --no-site --out output/odds
	$(BIN)/wordle-tree build --never-lose --no-site --out output/never-lose
	$(BIN)/wordle-tree openers --csv output/openers.csv >/dev/null
	$(BIN)/wordle-tree openers --by optimal adieu audio crane raise salet slate stare tarse \
		--book output/books/normal.parquet --csv output/with-perfect-play.csv >/dev/null
	$(BIN)/wordle-tree compare --csv output/compare.csv >/dev/null
	$(BIN)/wordle-tree render output output/hard output/odds output/never-lose output/common \
		--openers output/openers.csv --openers output/with-perfect-play.csv \
		--compare output/compare.csv

# Adds what the books lack, which from nothing takes hours. It can be stopped and run again.
books: .venv/installed
	$(RANK) --book output/books/normal.parquet $(POPULAR)
	$(RANK) --book output/books/hard.parquet --hard $(POPULAR)
	$(RANK) --book output/books/normal.parquet --all
	$(RANK) --book output/books/hard.parquet --hard --top 1000 --fits

# Proves the committed tree best again, for a checker that shares no code with the search.
certificate: .venv/installed
	$(BIN)/wordle-tree certify --out output/certificate.npz
	$(BIN)/wordle-tree verify --certificate output/certificate.npz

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
	$(BIN)/python benchmarks/reading.py
	$(BIN)/python benchmarks/scaling.py
	$(if $(EARLIER),$(BIN)/python benchmarks/book.py $(EARLIER))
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
