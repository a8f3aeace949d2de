"""Tools that a test needs and a developer may not have."""

import os

import pytest


def need(condition, how_to_get_it):
    """Skips the test unless `condition` holds. In CI, where everything must run, it fails instead."""
    if condition:
        return
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(f"CI must not skip this test. {how_to_get_it}", pytrace=False)
    pytest.skip(how_to_get_it, allow_module_level=True)
