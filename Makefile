# The tests need onnxruntime, which has no build for a later Python than that of .python-version.
PYTHON ?= $(shell command -v python$$(cat .python-version) || echo python3)
BIN := .venv/bin
WORLD ?= island
# The pages have a rule of their own below, so an install leaves out the hook that would build them too.
INSTALL := HATCH_BUILD_NO_HOOKS=1 $(BIN)/python -m pip install --quiet --constraint constraints.txt
NPM := npm --prefix web
PACKAGES := web/node_modules/.ready
PAGES := src/rashomon/server/static/replay/replay.js
WEB := $(shell find web -name node_modules -prune -o -type f ! -name openapi.json ! -name schema.d.ts -print)

.PHONY: run test check pages types browser

run: pages
	$(BIN)/rashomon serve $(WORLD)

test: .venv/ready-to-test pages browser
	$(NPM) test
	$(BIN)/pytest -n auto --dist worksteal

check: .venv/ready-to-test types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NPM) run check

pages: .venv/ready $(PAGES)

types: .venv/ready $(PACKAGES)
	$(BIN)/python -m rashomon.server.openapi > web/openapi.json
	$(NPM) run types

browser: .venv/ready-to-test
	@if command -v chromium > /dev/null || $(HAS_OWN_BROWSER); then :; \
	elif [ "$$(id -u)" = 0 ] && command -v apt-get > /dev/null && apt-get update -qq \
		&& DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium > /dev/null; then :; \
	else $(BIN)/playwright install chromium; fi

HAS_OWN_BROWSER = $(BIN)/python -c 'import os, sys; from playwright.sync_api import sync_playwright; \
	p = sync_playwright().start(); found = os.path.exists(p.chromium.executable_path); p.stop(); sys.exit(not found)'

$(PAGES): $(WEB) $(PACKAGES)
	$(NPM) run build

$(PACKAGES): web/package.json web/package-lock.json
	$(NPM) ci
	touch $@

.venv/ready: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	touch $@

.venv/ready-to-test: .venv/ready
	$(INSTALL) --editable '.[dev]'
	touch $@
