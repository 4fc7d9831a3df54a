PYTHON ?= python3
BIN := .venv/bin
WORLD ?= island

.PHONY: run test check

run: .venv/ready
	$(BIN)/rashomon run $(WORLD) --narrate

test: .venv/ready-to-test
	$(BIN)/pytest -n auto --dist worksteal

check: .venv/ready-to-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

.venv/ready: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable .
	touch $@

.venv/ready-to-test: .venv/ready
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
