import subprocess
from shutil import unpack_archive

import pytest

from tests.wire.process import REPOSITORY

RELEASES = ["338d317"]


@pytest.fixture(scope="session", params=RELEASES)
def release(request, tmp_path_factory):
    """A folder with a release's source, from the repository's history."""
    if not (REPOSITORY / ".git").exists():
        pytest.skip("this is not a git checkout, so no earlier release is at hand")
    folder = tmp_path_factory.mktemp(request.param)
    archive = folder / "release.zip"
    subprocess.run(["git", "archive", "--output", archive, request.param], cwd=REPOSITORY, check=True)
    unpack_archive(archive, folder)
    return folder
