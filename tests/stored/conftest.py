import tarfile
from pathlib import Path

import pytest


@pytest.fixture
def stored(tmp_path):
    """A course, its downloads and a learner's folder, as format version 1 wrote them."""
    with tarfile.open(Path(__file__).with_name("version-1.tar.xz")) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(tmp_path)
    return tmp_path
