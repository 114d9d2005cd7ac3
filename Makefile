BIN := .venv/bin
UV := .uv/bin/uv
PORT ?= 5005

.PHONY: setup chat web test scale-out

setup: .venv/installed

chat: setup
	@$(BIN)/python -m bot shell

web: setup
	@$(BIN)/python -m bot web --port $(PORT)

test: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	PATH="$(CURDIR)/.uv/bin:$$PATH" $(BIN)/pytest

# Needs PostgreSQL and Redis installed; starts its own servers on loopback.
scale-out: setup
	$(BIN)/python -m benchmarks.scale_out

# Outside this folder, where .python-version would hold pyenv to a Python that may not be there yet.
$(UV):
	@echo "Installing uv ..."
	@cd / && python3 -m venv "$(CURDIR)/.uv"
	@.uv/bin/python -m pip install -qq --disable-pip-version-check uv==0.14.0

# uv finds Python 3.10, or downloads it.
.venv/installed: requirements.txt constraints.txt pyproject.toml | $(UV)
	@echo "Installing Python 3.10, Rasa and the stylizer (about 2 GB, once) ..."
	@$(UV) venv --quiet --allow-existing --python 3.10 .venv
	@$(UV) pip install --quiet --python .venv --requirements requirements.txt --editable .
	@touch $@
