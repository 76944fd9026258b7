"""The figures, and only what their intervals bear out."""

from collections.abc import Iterator, Sequence

import msgspec

from cli.balance.intervals import Estimate
from cli.balance.measure import Balance, Skill, Study
from engine.wording import count, listed

KEY = """\
In brackets are 95% intervals. Tied wins are split, and seat 0 leads. These are computers' games:
people may find what they miss. For narrower intervals, give --seats, or more --seconds."""


def as_json(study: Study, balances: Sequence[Balance]) -> str:
    about = {"game": study.game.key, "level": study.level, "seed": study.seed, "options": study.options}
    return msgspec.json.encode({**about, "counts": balances}).decode()


def worded(study: Study, balances: Sequence[Balance]) -> str:
    options = "".join(f", {key}={value}" for key, value in study.options.items())
    parts = [f"{study.game.title}: {study.level} computers{options}, seed {study.seed}"]
    for balance in balances:
        rows = (f"  {label:8}{text}" for label, text in _rows(study, balance))
        parts.append("\n".join([f"{count(balance.seats, 'player')}, {balance.games:,} games", *rows]))
    return "\n\n".join([*parts, KEY])


def _percent(share: Estimate) -> str:
    return f"{share.value:.1%} ({share.low:.1%} to {share.high:.1%})"


def _rows(study: Study, balance: Balance) -> Iterator[tuple[str, str]]:
    moves, extremes = (
        balance.moves,
        f"The shortest had {balance.shortest}, and the longest {balance.longest}.",
    )
    yield "Length", f"A median of {moves.value:g} moves ({moves.low:g} to {moves.high:g}). {extremes}"
    if balance.seats == 1:
        yield "Wins", _percent(balance.wins[0])
        for skill in balance.skill:
            yield "Skill", f"{skill.against} alone wins {_percent(skill.wins)} of {skill.games:,} games."
        return
    yield "Draws", _percent(balance.draws)
    yield "Seats", _seat_verdict(balance)
    for seat, wins in enumerate(balance.wins):
        yield "", f"Seat {seat} wins {_percent(wins)}"
    if balance.skill:
        yield "Skill", f"One {study.level} player, in each seat in turn, against others who are:"
    for skill in balance.skill:
        figure = f"wins {_percent(skill.wins)} of {skill.games:,} games"
        yield "", f"{skill.against}: {figure}, {_skill_verdict(skill, balance)}"


def _seat_verdict(balance: Balance) -> str:
    ahead = [str(seat) for seat, wins in enumerate(balance.wins) if wins.low > balance.fair]
    behind = [str(seat) for seat, wins in enumerate(balance.wins) if wins.high < balance.fair]
    found = [
        f"{way}: seat {listed(seats)}." for way, seats in (("Ahead", ahead), ("Behind", behind)) if seats
    ]
    return f"{' '.join(found) or 'These games show no advantage.'} An even share is {balance.fair:.1%}."


def _skill_verdict(skill: Skill, balance: Balance) -> str:
    even = 1 / balance.seats
    if skill.wins.low > even:
        return f"{skill.wins.value / even:.1f} times an even share"
    return "less than an even share" if skill.wins.high < even else "which could be luck"
