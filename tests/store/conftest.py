from tests.store.folders import isolated_folders  # noqa: F401
