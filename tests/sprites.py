"""Lets the workers of one test run share the sprites that they draw."""

from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile

import pytest
import resvg_py


@pytest.fixture(scope="session", autouse=True)
def _shared_sprites(tmp_path_factory, worker_id):
    own, draw = tmp_path_factory.getbasetemp(), resvg_py.svg_to_bytes
    folder = (own if worker_id == "master" else own.parent) / "sprites"
    folder.mkdir(exist_ok=True)

    def once(**arguments):
        file = folder / sha256(repr(arguments).encode()).hexdigest()
        if not file.exists():
            with NamedTemporaryFile(dir=folder, delete=False) as unfinished:
                unfinished.write(draw(**arguments))
            Path(unfinished.name).replace(file)
        return file.read_bytes()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(resvg_py, "svg_to_bytes", once)
        yield
