"""Earlier releases, from the repository's history."""

import subprocess
from pathlib import Path
from shutil import unpack_archive

from tests.wire.process import REPOSITORY

RELEASES = ["338d317"]
RELEASED_GAMES = ("hlm", "hackers", "hardhats", "beamz", "beamz-solo", "hammer-time")


def unpack(release, folder):
    archive = Path(folder, "release.zip")
    subprocess.run(["git", "archive", "--output", archive, release], cwd=REPOSITORY, check=True)
    unpack_archive(archive, folder)
    return folder
