import pytest
from support.running import SMALL

from autograder.running import Runner


@pytest.fixture(scope="session")
def plain():
    """A confined runner with small limits and no library preloaded."""
    with Runner([], [], SMALL, jobs=2, confined=True) as runner:
        yield runner
