"""The pytest front. Turn it on with `pytest_plugins = ["zerosize.plugin"]` in the top conftest.py."""

import pytest

from zerosize.errors import UsageError
from zerosize.platforms import require_supported_system
from zerosize.plugin.flags import pytest_addoption

__all__ = ["pytest_addoption", "pytest_configure"]


def pytest_configure(config: pytest.Config) -> None:
    try:
        require_supported_system()
        from zerosize.plugin.collection import Matrix
        from zerosize.plugin.options import plan_from
        from zerosize.plugin.recording import Recorder

        plan, refusal = plan_from(config)
    except UsageError as error:
        pytest.exit(f"zerosize: {error}", returncode=2)
    if config.getoption("zerosize_bundled") and config.args_source != config.ArgsSource.ARGS:
        config.args = []  # only the bundled cases, unless paths are named too
    config.pluginmanager.register(Matrix(plan, refusal), "zerosize-matrix")
    if not hasattr(config, "workerinput"):  # under xdist, only the controller writes
        config.pluginmanager.register(Recorder(config, plan), "zerosize-recorder")
