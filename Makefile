PYTHON ?= python3
BIN := .venv/bin
JS := node_modules/.bin
EXTRACT := $(BIN)/pybabel --quiet extract . -F pyproject.toml --ignore-dirs '.* node_modules build output' \
	--no-default-keywords -k t -k plural:1,2 -c Translators: --add-location file --no-wrap \
	--project wordle-tree --version 1 --header-comment '\# The English text of the site.' -o .venv/extracted.pot
# The header keeps its charset, but loses the day and the version of Babel, so that the file is stable.
STABLE := sed -e '/^"POT-Creation-Date/s/: .*\\n/: 2026-01-01 00:00+0000\\n/' -e '/^"Generated-By/d' .venv/extracted.pot

.PHONY: build site books shipped certificate scripts text test lint optima benchmark schema

build: .venv/installed
	$(BIN)/wordle-tree build $(ARGS)

# All that wordle-tree.toml describes, or another recipe given as RECIPE. It redoes only what is out
# of date, and can be stopped and run again.
site books: .venv/installed
	$(BIN)/wordle-tree update $(RECIPE) $(ARGS)

# The files that the package carries: proves both trees afresh, and brings the books up to date.
shipped: .venv/installed
	$(BIN)/wordle-tree build --no-site --out data/solved
	$(BIN)/wordle-tree build --hard --no-site --out data/solved/hard
	$(BIN)/wordle-tree update
	cp output/books/normal.parquet output/books/hard.parquet data/solved/books/
	$(BIN)/python -m wordle_tree.site.runners_up

# Proves the shipped tree best again, for a checker that shares no code with the search.
certificate: .venv/installed
	$(BIN)/wordle-tree certify data/solved --out output/certificate.npz
	$(BIN)/wordle-tree verify data/solved --certificate output/certificate.npz

# After a change in site_scripts/. The bundles are committed, so the package needs no Node.
scripts: node_modules/installed
	node site_scripts/bundle.js

# After a change to the site's English.
text: .venv/installed
	$(EXTRACT)
	$(STABLE) > site_templates/text/messages.pot

test: .venv/installed-dev node_modules/installed
	node site_scripts/bundle.js --check
	node --test build/scripts/*.test.js
	$(BIN)/pytest --numprocesses 3 --dist loadfile $(ARGS)

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(JS)/biome ci --colors=off
	$(JS)/tsc
	$(JS)/tsc --project site_scripts/offline
	$(EXTRACT)
	$(STABLE) | diff - site_templates/text/messages.pot

# The proofs over all openers and the long lists, which take minutes.
optima: .venv/installed-dev scripts
	$(BIN)/pytest -m long --durations=0

# EARLIER is a folder with another release, PEER the C++ solver, and ANSWERS a newer list.
benchmark: .venv/installed-dev scripts
	$(if $(EARLIER),$(BIN)/python benchmarks/first_run.py $(EARLIER))
	$(if $(PEER),$(BIN)/python benchmarks/peer.py $(PEER))
	$(BIN)/python benchmarks/advice.py
	$(BIN)/python benchmarks/reading.py
	$(BIN)/python benchmarks/kernels.py
	$(BIN)/python benchmarks/page.py
	$(BIN)/python benchmarks/tree_page.py
	$(BIN)/python benchmarks/my_games.py
	$(BIN)/python benchmarks/objectives.py $(LISTS)
	$(if $(EARLIER),$(BIN)/python benchmarks/release.py $(EARLIER))
	$(BIN)/python benchmarks/update.py $(ANSWERS) $(if $(EARLIER),--earlier $(EARLIER))
	$(BIN)/python benchmarks/plans.py $(EARLIER)
	$(BIN)/python benchmarks/scaling.py large
	$(BIN)/python benchmarks/grade.py

schema: .venv/installed
	$(BIN)/python -c "from wordle_tree.tree.format import schema; print(schema())" > docs/tree.schema.json

node_modules/installed: package.json
	npm install --silent --no-package-lock
	touch $@

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@ .venv/installed
