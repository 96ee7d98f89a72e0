PYTHON ?= python3
BIN := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
PLAY := .venv-play/$(BIN)
DEV := .venv/$(BIN)
CHECK_PYTHON = $(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit(\
	"Stool Solitaire needs Python 3.11 or later, not %d.%d. " % sys.version_info[:2] + \
	"Name one, as in: make play PYTHON=python3.11")'
CHECKPOINT := exact-13.checkpoint.json

.PHONY: play web test lint lint-js wheel format bench cases tables ladder puzzles exact pictures

play: .venv-play/ready
	@$(PLAY)/stool $(ARGS)

web: .venv-play/ready
	@$(PLAY)/stool web $(ARGS)

# The tests start the program hundreds of times, so it is compiled first.
test: lint lint-js
	$(DEV)/python -m compileall -q src
	$(DEV)/pytest -n auto --dist worksteal $(ARGS)

lint: .venv/ready
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy
	$(DEV)/lint-imports --no-cache

ifeq ($(CI)$(shell command -v npm),)
lint-js:
	@echo "Skipping the JavaScript checks: npm is not installed."
else
lint-js: node_modules/ready
	npm run --silent check
endif

# Install a built wheel where the checkout cannot be seen, and use it.
wheel: .venv/ready
	$(DEV)/python scripts/try_wheel.py

format: .venv/ready node_modules/ready
	$(DEV)/ruff check --fix .
	$(DEV)/ruff format .
	npm run --silent format

bench: .venv/ready
	$(DEV)/python -m compileall -q src
	for name in $(or $(ARGS),terminal storage coach puzzles reader simulator exact phone); do \
		$(DEV)/python -m benchmarks.$$name || exit 1; done

tables: .venv/ready
	$(DEV)/python scripts/simulate_tables.py

ladder: .venv/ready
	$(DEV)/python scripts/build_ladder.py

puzzles: .venv/ready
	$(DEV)/python scripts/build_puzzles.py

exact: .venv/ready
	$(DEV)/stool exact --recompute --checkpoint $(CHECKPOINT)
	$(DEV)/python scripts/store_exact.py $(CHECKPOINT)
	rm $(CHECKPOINT)

# Rewrite what each conformance case expects, from the Python. Read the difference before committing.
cases: .venv/ready
	$(DEV)/python -m tests.conformance.calls

pictures: .venv/ready
	$(DEV)/python -m scripts.pictures
	$(DEV)/stool odds --plot docs/odds.png

.venv-play/ready: pyproject.toml
	@$(CHECK_PYTHON)
	$(PYTHON) -m venv --clear .venv-play
	$(PLAY)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/ready: pyproject.toml
	@$(CHECK_PYTHON)
	$(PYTHON) -m venv --clear .venv
	$(DEV)/python -m pip install --quiet --disable-pip-version-check --editable ".[odds,dev]"
	@touch $@

node_modules/ready: package.json
	npm install --silent
	@touch $@
