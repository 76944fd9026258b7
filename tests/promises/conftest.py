import pytest

from tests.promises.releases import RELEASES, unpack
from tests.wire.process import REPOSITORY


@pytest.fixture(scope="session", params=RELEASES)
def release(request, tmp_path_factory):
    """A folder with a release's source."""
    if not (REPOSITORY / ".git").exists():
        pytest.skip("this is not a git checkout, so no earlier release is at hand")
    return unpack(request.param, tmp_path_factory.mktemp(request.param))
