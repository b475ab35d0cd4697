# `make play` opens the hall; `make test` and `make test-browser` check it. The environment is made on first use.

ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c requirements.lock

.PHONY: play test test-browser lint-scripts lint-compat bench soak lock

play: .venv/play.stamp
	$(BIN)/dicehall $(ARGS)

test: .venv/dev.stamp
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto --dist worksteal -m "not slow" --ignore tests/browser $(ARGS)

test-browser: .venv/dev.stamp
	$(BIN)/pytest -n auto --dist worksteal tests/browser $(ARGS)

lint-scripts:
	npx --yes @biomejs/biome@2.6.12 lint --error-on-warnings

lint-compat:
	npm ci --silent --prefix .ci/compat
	node --test .ci/compat/check.test.js
	node .ci/compat/check.js src

bench: .venv/dev.stamp
	$(BIN)/python -m bench.random_play
	$(BIN)/python -m bench.difficulty
	$(BIN)/python -m bench.three_lives
	$(BIN)/python -m bench.imported_maps
	$(BIN)/python -m bench.duel_balance
	$(BIN)/python -m bench.saga_moves
	$(BIN)/python -m bench.saga_phone
	$(BIN)/python -m bench.saga_balance
	$(BIN)/python -m bench.saga_levels
	$(BIN)/python -m bench.odds
	$(BIN)/python -m bench.solve
	$(BIN)/python -m bench.install_size
	$(BIN)/python -m bench.delve_bots
	$(BIN)/python -m bench.delve_review
	$(BIN)/python -m bench.duel_bots
	$(BIN)/python -m bench.duel_pace
	$(BIN)/python -m bench.saga_bots
	$(BIN)/python -m bench.win_chart
	$(BIN)/python -m bench.lab
	$(BIN)/python -m bench.big_files
	$(BIN)/python -m bench.big_table
	$(BIN)/python -m bench.editing
	$(BIN)/python -m bench.wire
	$(BIN)/python -m bench.phone
	$(BIN)/python -m bench.hall_load
	$(BIN)/python -m bench.hall_idle

soak: .venv/dev.stamp
	$(BIN)/python -m bench.soak $(ARGS)
	$(if $(ARGS),,$(BIN)/python -m bench.kills)
	$(if $(ARGS),,$(BIN)/pytest -n auto --dist worksteal -m slow)

lock:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --no-header --no-annotate \
		--quiet --output-file requirements.lock $(ARGS)

.venv/play.stamp: pyproject.toml requirements.lock
	@$(PYTHON) -c "import sys; sys.version_info >= (3, 11) or sys.exit('Dicehall needs Python 3.11 or later.')"
	@echo "Setting up. This takes a minute, once."
	$(PYTHON) -m venv .venv
	$(INSTALL) -e .
	@echo ready > $@

.venv/dev.stamp: .venv/play.stamp
	$(INSTALL) -e ".[dev]"
	@echo ready > $@
