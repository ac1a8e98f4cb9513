BIN := .venv/bin

.PHONY: setup demo test lint

setup:
	@scripts/setup.sh

demo: setup
	$(BIN)/codesign eval --harness reference --harness fake --harness noop --task 'ledger/*' --jobs 3

test: setup
	$(BIN)/pytest -n 2 --dist worksteal

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
