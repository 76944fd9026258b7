# Needs only make and Python 3.11 or later. Each target sets up .venv by itself.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test test-postgres lint bench

# The bot, or the sandbox if there is no DISCORD_TOKEN.
run: .venv/.sandbox
	@$(BIN)/facedown start

test: .venv/.dev
	$(BIN)/python -m pytest -n auto --dist worksteal tests --doctest-modules engine db cogs cli

# The tests that touch the database, again, and those of several processes. It needs PostgreSQL installed.
test-postgres: .venv/.dev
	$(BIN)/python -m pytest -n auto --dist worksteal --postgres \
		tests/db tests/engine/hosting tests/cogs tests/promises/test_transfer.py tests/cluster

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

bench: .venv/.bench
	$(BIN)/python -m bench

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Facedown needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# Each stamp is named for the extra that it installs, so that `make run` does not wait for the test tools.
.venv/.sandbox .venv/.dev .venv/.bench: .venv/.%: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv, which takes a minute the first time."
	$(INSTALL) --editable '.[$*]'
	@touch $@
