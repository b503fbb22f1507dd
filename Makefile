# Thin names over plain commands. Each target sets up what it needs.

PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
NEW_VENV ?= $(PYTHON) -m venv
INSTALL ?= $(BIN)/python -m pip install --quiet --disable-pip-version-check
MAYHEM ?= $(wildcard ../shared/games/mayhem)

.PHONY: site serve test lint check format schemas bench browser clean

site: .venv/installed
	$(BIN)/matchups build

serve: .venv/installed
	$(BIN)/matchups serve

test: browser
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal --quiet

lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent lint

check: lint test

format: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check --fix --quiet --exit-zero .
	$(BIN)/ruff format .
	npm run --silent format

schemas: .venv/installed
	$(BIN)/python -m matchups.schema

bench: browser
	$(INSTALL) --editable ".[bench]"
	$(BIN)/python -m benchmarks $(if $(MAYHEM),--mod "$(MAYHEM)") $(if $(EXPORT),--export "$(EXPORT)") \
	  $(if $(SPRING),--spring "$(SPRING)") $(if $(ZERO_AD),--zero-ad "$(ZERO_AD)") \
	  $(if $(ONLY),--only "$(ONLY)") $(if $(RUNS),--runs "$(RUNS)")

browser: .venv/installed-dev
	$(BIN)/python tests/chromium.py

clean:
	rm -rf .venv node_modules

.venv/pyvenv.cfg:
	$(NEW_VENV) .venv

.venv/installed: pyproject.toml .venv/pyvenv.cfg
	$(INSTALL) --editable .
	touch $@

.venv/installed-dev: pyproject.toml .venv/pyvenv.cfg
	$(INSTALL) --editable ".[test,lint]"
	touch $@ .venv/installed

node_modules/.package-lock.json: package-lock.json
	npm ci --silent --no-audit --no-fund
