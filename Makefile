BIN := .venv/bin

.PHONY: setup demo test lint audit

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

audit:
	@scripts/setup.sh audit
	$(BIN)/codesign audit $(AUDIT)
