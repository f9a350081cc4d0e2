VENV := .venv
BIN := $(VENV)/bin
OLDEST := .venv-oldest
NEW_ENOUGH := import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for p in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$p -c '$(NEW_ENOUGH)' 2>/dev/null && echo $$p && break; done)

.PHONY: play test test-oldest lint bench soak screenshots clean

play: $(VENV)/.play
	@$(BIN)/cardgames

test: $(VENV)/.dev
	@$(BIN)/python -m compileall -q cardgames_tui
	$(BIN)/pytest -q -n auto $(ARGS)

test-oldest: $(OLDEST)/.dev
	$(OLDEST)/bin/pytest -q -n auto $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.bench
	$(BIN)/python -m tools.benchmarks $(ARGS)

soak: $(VENV)/.dev
	$(BIN)/python -m tools.soak $(ARGS)

screenshots: $(VENV)/.dev
	$(BIN)/python -m tools.screenshots $(ARGS)

clean:
	rm -rf $(VENV) $(OLDEST) dist .*_cache .hypothesis

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "cardgames needs Python 3.11 or later."; exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ $(VENV)/.play

$(OLDEST)/.dev: pyproject.toml tools/lower_bounds.py
	$(PYTHON) -m venv --clear $(OLDEST)
	$(OLDEST)/bin/python tools/lower_bounds.py > $(OLDEST)/pins.txt
	$(OLDEST)/bin/pip install --quiet --editable '.[dev]' --constraint $(OLDEST)/pins.txt
	@touch $@

$(VENV)/.bench: $(VENV)/.dev
	$(BIN)/pip install --quiet --editable '.[bench]'
	@touch $@
