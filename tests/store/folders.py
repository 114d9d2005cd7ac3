"""A fixture for conftest files: every folder that the catalog searches is empty and temporary."""

import pytest

from stylizer.store import catalog


@pytest.fixture(autouse=True)
def isolated_folders(tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.delenv(catalog.FOLDERS_VARIABLE, raising=False)
    monkeypatch.setattr(catalog, "RECHECK_SECONDS", 0)
