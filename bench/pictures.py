"""Drawing and encoding every picture of a few games, for the mover and for the table."""

import time
from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from bench.figures import heading, percentile, row
from engine.art.scene import Scene
from engine.catalogue import GAMES
from engine.chance import QuickChance
from engine.contract import AnyGame
from engine.opponents.levels import Level, choose
from engine.playthrough import Playthrough

NAMES = ("Ada", "Grace", "Bolt", "Cog")


def scenes(game: AnyGame, seed: int) -> Iterator[Scene]:
    play, _ = Playthrough.deal(game, game.seats[0], {}, bytes([seed]))
    chance = QuickChance(seed)
    while play.waiting:
        seat = play.waiting[0]
        own = play.screen(seat)
        yield own.picture.scene
        draft = next((choice.draft for choice in own.choices if choice.draft), "")
        yield play.screen(None if game.hidden_hands else seat, draft).picture.scene
        play.play(seat, choose(game, play.view(seat), Level.NORMAL, chance))


def main() -> None:
    heading("Game", "Kind", "Pictures", "Median ms", "95th percentile ms", "Median KB", "Largest KB")
    for game in GAMES.values():
        for scene in (scene for seed in (0, 1) for scene in scenes(game, seed)):
            scene.render(NAMES)  # Sprites are drawn once in a process's life.
        measured = defaultdict(list)
        for scene in (scene for seed in (2, 3, 4) for scene in scenes(game, seed)):
            started = time.process_time()
            drawing = scene.render(NAMES)
            measured[drawing.extension].append(
                ((time.process_time() - started) * 1000, len(drawing.data) / 1000)
            )
        for kind, pairs in measured.items():
            times, sizes = zip(*pairs, strict=True)
            timing = (f"{value:.1f}" for value in (median(times), percentile(times, 0.95)))
            row(game.key, kind, len(pairs), *timing, round(median(sizes)), round(max(sizes)))
