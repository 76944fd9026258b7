"""Who won, why, and what each score is made of."""

from collections.abc import Collection, Iterator

from cogs.kit.layout import Art, Block
from cogs.kit.names import escaped, in_markdown
from cogs.screens import honours, parts, stakes
from cogs.screens.fitting import fitted, height, shortened, small
from cogs.screens.viewer import Viewer
from cogs.words import tr, tr_n
from engine.contract import Outcome
from engine.hosting import series
from engine.hosting.pictures import Standings
from engine.hosting.table import Phase, Player, Rating, Table
from engine.language.catalogs import later
from engine.screen import Reckoning, Screen, named, who
from engine.wording import count, listed, ordinal

ROOM = 230
"""Pixels of text that a phone has under the last position and the standings."""
NAME_IN_BRIEF = 10
PROVISIONAL = later("-# ? marks a rating that is still provisional")


def ending(table: Table, viewer: Viewer) -> Iterator[Block]:
    screen, aside = table.playthrough().screen(viewer.seat(table)), viewer.note
    if table.phase is Phase.INTERVAL:
        dealt = tr("Game {n} is dealt {when}.", n=table.round + 1, when=f"<t:{viewer.to_wall(table.due)}:R>")
        aside = f"{aside}\n⏳ {dealt}".strip()
    if not (viewer.glances and _ends_match(table)):
        yield from last_position(table, viewer, screen)
    yield _standings(table)
    yield in_words(table, viewer, screen.reckoning, ROOM - height(aside))
    yield aside


def last_position(table: Table, viewer: Viewer, screen: Screen) -> Iterator[Block]:
    if viewer.glances and screen.glance:
        yield from parts.picture(screen, table.names)
    else:
        yield f"### {parts.title(table)}"
        yield from parts.position(screen, viewer, table.names)
        yield parts.log(table, viewer, said=parts.said(screen, viewer))


def in_words(table: Table, viewer: Viewer, reckoning: Reckoning | None, room: float = ROOM) -> str:
    return (
        _in_brief(table, reckoning, viewer.seat(table), room) if viewer.glances else in_full(table, reckoning)
    )


def _ends_match(table: Table) -> bool:
    return table.rounds > 1 and table.phase is Phase.FINISHED


def _standings(table: Table) -> Art:
    """Only a match needs its places drawn: a game's are told under its last position."""
    outcome, caption = _outcome(table), table.game.title
    if _ends_match(table):
        outcome, caption = series.standing(table), tr("Match of {games} games", games=table.rounds)
    elif table.rounds > 1:
        caption = tr("Game {n} of {all}", n=table.round, all=table.rounds)
    alt = named(f"{caption}. {_verdict(table, outcome)}".replace("**", ""), table.names)
    return Art(Standings(table.game_key, outcome, caption, not _ends_match(table)), alt, tuple(table.names))


def in_full(table: Table, reckoning: Reckoning | None) -> str:
    lines = [
        _headline(table),
        _listed(_match_places(table)) if _ends_match(table) else "",
        _why(table, reckoning),
        _listed(_places(table, reckoning)),
        next(honours.feats(table)),
        _match(table),
        _stakes(table),
        _provisional(table),
    ]
    return in_markdown("\n".join(filter(None, lines)), table.names)


def _in_brief(table: Table, reckoning: Reckoning | None, reader: int | None, room: float) -> str:
    """At a crowded table, only the leaders and the reader are placed."""

    def forms(*texts: str) -> list[str]:
        return [in_markdown(text, names) for text in texts for names in (table.names, brief)]

    brief = shortened(table.names, NAME_IN_BRIEF)
    headline, why = _headline(table), _why(table, reckoning)
    standings = _match_places(table, rated=True) if _ends_match(table) else _places(table, reckoning)
    places, unrated, headline, why, feats, match, provisional = fitted(
        room,
        forms(*_leaders(standings, reader)),
        forms(_stakes(table)),
        forms(headline, small(headline)),
        forms(why, small(why)),
        forms(*honours.feats(table)),
        forms(small(_match(table)), ""),
        forms(_provisional(table), ""),
    )
    account = (places, why) if _ends_match(table) else (why, places)
    return "\n".join(filter(None, [headline, *account, feats, match, unrated, provisional]))


def _verdict(table: Table, outcome: Outcome, *, of_match: bool = False) -> str:
    winners = outcome.winners
    if not winners and not table.game.solitaire:
        return tr("**Nobody stayed to win it.**")
    score = count(outcome.scores[winners[0] if winners else 0], table.game.unit)
    if not winners:
        return tr("**Not this time.** {name} scores {score}.", name=who(0), score=score)
    names = listed(map(who, winners))
    if of_match:
        return "🏆 " + tr_n(
            "**{names} wins the match** with {score} over {games} games.",
            "**{names} win the match** with {score} over {games} games.",
            len(winners),
            names=names,
            score=score,
            games=table.rounds,
        )
    return "🏆 " + tr_n(
        "**{names} wins** with {score}.",
        "**{names} win** with {score}.",
        len(winners),
        names=names,
        score=score,
    )


def _outcome(table: Table) -> Outcome:
    assert table.deal is not None
    assert table.deal.outcome is not None
    return table.deal.outcome


def _headline(table: Table) -> str:
    if not _ends_match(table):
        return _verdict(table, _outcome(table))
    return _verdict(table, series.standing(table), of_match=True)


def _why(table: Table, reckoning: Reckoning | None) -> str:
    """The game knows nothing of who walked away, so its reason may be for a result that did not stand."""
    why, by_rules = reckoning.why if reckoning else "", table.playthrough().outcome
    if why and by_rules and by_rules.winners != _outcome(table).winners:
        why = tr("Had everyone stayed: {why}", why=why)
    return tr("The last game: {why}", why=why).strip() if _ends_match(table) else why


def _match(table: Table) -> str:
    """The running score, until there are places to give."""
    if table.rounds == 1 or _ends_match(table):
        return ""
    match = series.standing(table)
    order = sorted(range(len(table.players)), key=match.places.__getitem__)
    return tr("Match: {scores}", scores=" · ".join(f"{who(n)} **{match.scores[n]}**" for n in order))


def _places(table: Table, reckoning: Reckoning | None) -> dict[int, tuple[str, str]]:
    """For each seat from first to last, its place and what its score is made of."""
    assert table.deal is not None
    outcome, places = _outcome(table), {}
    for seat in sorted(range(len(outcome.places)), key=outcome.places.__getitem__):
        line = _place(table, outcome, seat, table.deal.abandoned) + _change(table.players[seat].rating)
        places[seat] = "" if table.game.solitaire else line, reckoning.scores[seat] if reckoning else ""
    return places


def _match_places(table: Table, *, rated: bool = False) -> dict[int, tuple[str, str]]:
    """A rating moves with each game, so here it is given without its last change."""
    match, places = series.standing(table), {}
    for position in sorted(range(len(table.players)), key=match.places.__getitem__):
        player = table.players[position]
        line = _place(table, match, position, table.abandoned) + _rating(player.rating if rated else None)
        places[position] = line, _game_by_game(player)
    return places


def _place(table: Table, outcome: Outcome, seat: int, abandoned: Collection[int]) -> str:
    how = (
        tr("left early, so counts as last") if table.players[seat].left else tr("was away, so counts as last")
    )
    extra = f" · {how}" if seat in abandoned else ""
    place = f"{escaped(ordinal(outcome.places[seat]))} " if outcome.winners else ""
    return f"{place}{parts.badge(table, seat)} **{outcome.scores[seat]}**{extra}"


def _game_by_game(player: Player) -> str:
    if not 1 < player.played == len(player.scores):
        return tr_n("in {n} game", "in {n} games", player.played)
    scores = " + ".join(map(str, player.scores))
    return tr_n("{scores} in {n} game", "{scores} in {n} games", player.played, scores=scores)


def _listed(places: dict[int, tuple[str, str]]) -> str:
    return "\n".join(f"{line}\n{small(made_of)}".strip() for line, made_of in places.values())


def _leaders(places: dict[int, tuple[str, str]], reader: int | None) -> Iterator[str]:
    yield _listed(places)
    first = sorted(places, key=lambda seat: seat != reader)
    for most in range(len(first), 0, -1):
        lines = [" · ".join(filter(None, places[seat])) for seat in places if seat in first[:most]]
        if others := len(first) - most:
            lines.append(tr_n("**Details** has {n} more place.", "**Details** has {n} more places.", others))
        yield small("\n".join(lines))


def _stakes(table: Table) -> str:
    return small(stakes.explanation(table))


def _provisional(table: Table) -> str:
    return tr(PROVISIONAL) if any(p.rating and p.rating.provisional for p in table.players) else ""


def _rating(rating: Rating | None) -> str:
    if rating is None:
        return ""
    return " · " + tr("rating {rating}", rating=f"{rating.after}{'?' * rating.provisional}")


def _change(rating: Rating | None) -> str:
    return f"{_rating(rating)} ({rating.after - rating.before:+})" if rating else ""
