"""What drawing names in each script costs a painter, each in a new process."""

import mmap
import random
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from bench.figures import heading, row
from engine.art.typefaces import typeface_of
from engine.contract import Outcome
from engine.hosting.pictures import Standings

LETTERS = {
    "Plain Latin": range(0x61, 0x7B),
    "Cyrillic": range(0x430, 0x450),
    "Arabic": range(0x628, 0x63B),
    "Hebrew": range(0x5D0, 0x5EB),
    "Thai": range(0xE01, 0xE2F),
    "Devanagari": range(0x915, 0x93A),
    "Han": range(0x4E00, 0x9FA6),
}
TABLES = 100
RESULT = Standings("hlm", Outcome.ranked([4, 3, 2, 1]), "")


def resident() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6


def milliseconds(names: list[str]) -> float:
    started = time.process_time()
    RESULT.render(names)
    return (time.process_time() - started) * 1000


def measure(letters: range) -> list[float]:
    chance = random.Random(0)
    tables = [["".join(map(chr, chance.choices(letters, k=8))) for _ in range(4)] for _ in range(TABLES)]
    RESULT.render(["Ada", "Grace", "Bolt", "Cog"])
    before = resident()
    first, first_memory = milliseconds(tables[0]), resident() - before
    new, again = zip(*((milliseconds(names), milliseconds(names)) for names in tables[1:]), strict=True)
    memory = resident() - before
    typeface = typeface_of(chr(letters[0]))
    assert typeface
    size = sum(Path(file).stat().st_size for file in {typeface.file(False), typeface.file(True)}) / 1e6
    return [size, first, median(new), median(again), first_memory, memory]


def main() -> None:
    heading("Script", "Fonts, MB", "First ms", "New names ms", "Again ms", "MB after one", f"After {TABLES}")
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for script, figures in zip(LETTERS, fresh.map(measure, LETTERS.values()), strict=True):
            row(script, *(f"{figure:.1f}" for figure in figures))
