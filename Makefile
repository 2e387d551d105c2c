PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
# The S3 and RTSP servers that the tests start.
TOOLS ?= .tools
MICROMAMBA := $(shell command -v micromamba)

.PHONY: install tools demo test lint constraints

install: $(VENV)/installed

$(VENV)/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@

tools: $(TOOLS)/bin/weed

$(TOOLS)/bin/weed:
	micromamba create --quiet --yes --prefix $(abspath $(TOOLS)) --channel conda-forge \
		seaweedfs mediamtx

demo: install
	$(BIN)/pvdetect demo

# Without micromamba, the tests that need its servers skip.
test: install $(if $(MICROMAMBA),tools)
	PATH="$$PATH:$(abspath $(TOOLS))/bin" $(BIN)/python -m pytest -n 2 --dist worksteal

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs uv, which resolves for every platform at once.
constraints:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--upgrade --no-header --no-annotate --quiet --output-file constraints.txt
