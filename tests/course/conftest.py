import os
import sys
from pathlib import Path

import pytest


@pytest.fixture
def activated(monkeypatch):
    """Stock nbgrader looks for `alembic` on the PATH, as in an activated environment."""
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
