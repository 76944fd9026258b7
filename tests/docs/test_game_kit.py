import re

from engine import kit
from tests.docs.tutorial import PAGE

REFERENCE = PAGE.with_name("game-kit.md").read_text(encoding="utf-8")


def listed_under(heading):
    """The names in the first column of each table that has this heading."""
    tables = re.findall(rf"^\| {heading} \|.*?\n\n", REFERENCE + "\n", re.MULTILINE | re.DOTALL)
    cells = [row.split("|")[1] for table in tables for row in table.strip().splitlines()]
    return sorted(name for cell in cells for name in re.findall(r"`(\w+)[^`]*`", cell))


def test_the_reference_has_each_name_in_the_kit_once_and_no_other():
    assert listed_under("Name") == sorted(kit.__all__)
    assert f"The kit's version, now {kit.CONTRACT}." in REFERENCE


def test_it_has_each_member_of_a_design_and_no_other():
    members = {*vars(kit.Design), *kit.Design.__annotations__}
    assert listed_under("Member") == sorted(name for name in members if not name.startswith("_"))
