"""Every public name and argument of a release is still where it was."""

import shutil

import griffe

from tests.wire.process import REPOSITORY

PACKAGES = ("bot", "cli", "cogs", "db", "engine")


def load(folder, packages):
    loader = griffe.GriffeLoader(search_paths=[folder], allow_inspection=False)
    loaded = [loader.load(package, try_relative_path=False) for package in packages]
    loader.resolve_aliases(external=False)
    return loaded


def breakages(old, new, packages=PACKAGES):
    """A constant may be given another value, as the size of a picture is."""
    return [
        breakage.explain(griffe.ExplanationStyle.ONE_LINE)
        for before, after in zip(load(old, packages), load(new, packages), strict=True)
        for breakage in griffe.find_breaking_changes(before, after)
        if breakage.kind is not griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE
    ]


def test_nothing_that_was_released_is_broken(release):
    assert breakages(release, REPOSITORY) == []


def test_a_renamed_function_or_argument_would_be_found(release, tmp_path):
    backup = shutil.copytree(release / "db", tmp_path / "db") / "backup.py"
    source = backup.read_text().replace("def back_up(", "def save(").replace("(backup: Path", "(file: Path")
    backup.write_text(source)
    found = " ".join(breakages(release, tmp_path, ["db"]))
    assert "back_up" in found
    assert "restore" in found
