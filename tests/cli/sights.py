"""The screens that are hardest to fit on a phone, found by playing real tables with no bot."""

from datetime import UTC, datetime
from typing import NamedTuple

from cogs.delivery.plan import NAMED_AT_MOST, NO_CHANNEL
from cogs.kit.layout import Layout, Select
from cogs.kit.names import in_markdown
from cogs.screens import Viewer, fitting, screen_of
from cogs.screens.playing import screen_shown
from cogs.screens.replay import featured, replay_screen
from db.history import Recalled
from engine import coach
from engine.art.canvas import Canvas
from engine.chance import QuickChance
from engine.contract import AnyGame
from engine.hosting import attendance, lobby
from engine.hosting.clock import Clock
from engine.hosting.dealer import Dealer
from engine.hosting.store import Maker
from engine.hosting.table import Kind, Person, Phase, Rating, Venue
from engine.opponents.levels import Level, choose
from engine.records import reel
from engine.records.record import Record, Seat
from engine.wording import listed
from tests.cogs.server import numbered_seeds
from tests.conformance.walk import each_screen_made_once

NOW = datetime(2026, 12, 25, 22, 58, tzinfo=UTC)
TURN, LONGER = 660, 800
SHORT_NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu"]
LONG_NAMES = [f"{'W' * 19}{letter}" for letter in "ABCDEFGHIJKL"]
DRAFTS_A_LOOK = 6


class Sight(NamedTuple):
    game: AnyGame
    kind: str
    where: str
    layout: Layout
    ephemeral: bool

    @property
    def limit(self):
        return TURN if self.kind in ("table", "panel", "draft", "hint", "daily") else LONGER

    @property
    def rows(self):
        return [block for block in self.layout.blocks if block and isinstance(block, tuple | Select)]

    @property
    def rough_height(self):
        text = sum(fitting.height(block) for block in self.layout.blocks if isinstance(block, str))
        return text + 40 * len(self.rows) + 0.42 * sum(map(likely_height, self.layout.pictures))

    def __str__(self):
        pictures = "+".join(str(picture_height(art)) for art in self.layout.pictures)
        return f"{self.kind}: {self.where}; picture {pictures}, {len(self.rows)} rows"


class _Sized(Exception):
    pass


def _stop_at_size(canvas, theme, height, names):
    raise _Sized(height)


def likely_height(art):
    """That of the first canvas that the scene makes, which saves drawing thousands of pictures."""
    begin, Canvas.__init__ = Canvas.__init__, _stop_at_size
    try:
        return picture_height(art)
    except _Sized as sized:
        return sized.args[0]
    finally:
        Canvas.__init__ = begin


def picture_height(art):
    return art.scene.draw(art.names).height


def dealer_of(game, names, computers=0, *, number=0, kind=Kind.GAME, clock=None):
    """A lobby. Table 0 has the default options, and later ones work through the other choices."""
    host, *others = (Person(user, name) for user, name in enumerate(names, 1))
    table = lobby.new_table(game, Venue(1, 2), host, clock)
    table.id, table.kind, table.day = 12345, kind, str(NOW.date())
    for other in others:
        lobby.join(table, other)
    for _ in range(computers):
        lobby.add_computer(table)
    table.options = {
        option.key: list(option.choices)[number % len(option.choices)] for option in game.options
    }
    return Dealer(table, 0, 0, 0, numbered_seeds(f"{game.key} {len(names)} {number}"))


def lesson_of(game, name):
    dealer = dealer_of(game, [name], game.lesson.seats - 1, kind=Kind.LESSON)
    dealer.table.options = game.defaults | dict(game.lesson.options)
    dealer.start(game.lesson.seed)
    return dealer


def play_on(dealer, chance, *, absent=(), wayward=False):
    """Yields before each move. Those who are `absent` let their time run out. A match skips to its end.

    A learner follows the hints, unless `wayward`.
    """
    table = dealer.table
    while table.open and not table.deserted:
        yield
        if table.phase is Phase.INTERVAL:
            table.round = table.rounds - 1
            dealer.next_game()
            continue
        seat = table.deal.waiting[-1]
        player = table.players[seat]
        if player.present and player.user in absent:
            player.due = dealer.now
            attendance.keep_time(dealer, chance)
        elif table.kind is Kind.LESSON and not (player.present and wayward):
            dealer.move(seat, coach.scripted(dealer.play, seat), in_person=player.present)
        else:
            dealer.move(seat, chance.pick(dealer.play.moves(seat)), in_person=player.present)


def look(table, kind, user, draft="", note=""):
    viewer = Viewer(user, lambda due: int(NOW.timestamp()) + 59, draft, note, ephemeral=user is not None)
    longest = max(map(len, table.names))
    where = f"{len(table.players)} players, names of {longest}, {table.options}"
    where += f", move {table.deal.step}" if table.deal else ""
    return Sight(
        table.game, kind, where + f", draft {draft}" * bool(draft), screen_of(table, viewer), bool(user)
    )


def looks(dealer):
    """A table as it is now, for onlookers and for the people with most on their screens."""
    table, own = dealer.table, dealer.table.kind is not Kind.GAME
    if table.phase is not Phase.PLAYING:
        kind = (
            "lobby" if table.phase is Phase.LOBBY else "lesson-end" if table.kind is Kind.LESSON else "result"
        )
        for player in table.players:
            player.rating = Rating(1000, 1053, True) if player.user and len(table.people) > 1 else None
        yield from (look(table, kind, user) for user in ([table.host] if own else [None, table.people[-1]]))
        return
    if not own:
        yield look(table, "table", None)
        yield look(table, "panel", table.people[0], note=NO_CHANNEL)
        if table.game.hidden_hands:
            closed = f"📪 I can't DM {listed(table.names[:NAMED_AT_MOST])}: press **My hand** to play."
            yield look(table, "table", None, note=closed)
    awaited = list(filter(table.awaits, table.people))[-1:]
    for user in {table.people[0], table.people[-1], *awaited}:
        yield look(table, table.kind if own else "panel", user)
    for user in awaited:
        for draft in _drafts(table, user):
            yield look(table, table.kind if own else "draft", user, draft)
        if table.allows_hints:
            for draft in ("", *_drafts(table, user)[:1]):
                yield look(
                    table, table.kind if own else "hint", user, *_hint(dealer, table.seat(user), draft)
                )


def _drafts(table, user):
    """One at each depth, and then others."""
    found, drafts = [], [""]
    while drafts and len(found) < DRAFTS_A_LOOK:
        screen = screen_shown(table, Viewer(user, int, drafts.pop()))
        fresh = [choice.draft for choice in screen.choices if choice.draft not in ("", *found)]
        turn = table.deal.step % len(fresh) if fresh else 0
        drafts += (fresh[turn:] + fresh[:turn])[:3]
        found += (fresh[turn:] + fresh[:turn])[:3]
    return found


def _hint(dealer, seat, draft):
    """The longest of a few, after the draft that it is shown with."""
    game, view = dealer.table.game, dealer.play.view(seat)
    moves = [choose(game, view, Level.NORMAL, QuickChance(0)), *dealer.play.moves(seat)[:2]]
    hint, draft = max((dealer.play.hint(seat, move, draft) for move in moves), key=lambda pair: len(pair[0]))
    return draft, in_markdown(f"💡 {hint}", dealer.table.names)


def replays(dealer):
    """Some steps of the game that has just finished, from a seat and with all hands shown."""
    table, result = dealer.table, dealer.result
    steps = [step for step in dealer.steps if step.deal == result.deal]
    record = Record(
        game=result.game,
        rules_version=result.version,
        options=result.options,
        table=table.id,
        deal=result.deal,
        day=None,
        finished_at=0,
        seal="0" * 64,
        seed=result.seed.hex(),
        seats=tuple(Seat(f.name, f.level, f.score, f.place, f.won) for f in result.finishers),
        moves=tuple((step.seat, step.move) for step in steps[1:]),
        checksum="0" * 64,
    )
    computers = {step.number: step.made_by for step in steps[1:] if step.made_by is not Maker.PLAYER}
    recalled = Recalled(record, 0, [step.lines for step in steps], computers, table.deal.abandoned)
    for seat in (0, None):
        stops = reel.stops(recalled.lines, seat)
        wordiest = sorted(stops, key=lambda stop: sum(len(line.text) for line in recalled.lines[stop]))
        for stop in {*stops[:2], stops[len(stops) // 2], stops[-1], *wordiest[-2:]}:
            frame = reel.frame(record, stop, seat, featured(recalled, stop, seat))
            layout = replay_screen(recalled, stop, seat, frame, sealed=False)
            yield Sight(
                table.game, "replay", f"{len(record.seats)} seats, from {seat}, move {stop}", layout, True
            )


def tables(game):
    """Each with who is absent from it."""
    fewest, most = game.players[0], game.players[-1]
    sizes = sorted({*game.seats[:3], *game.seats[-1:], game.seats[-1] // 2 + 1, most} & set(game.players))
    for number, size in enumerate(sizes * (5 if game.solitaire else 1)):
        clock = Clock.SLOW if number % 2 else Clock.LIVE
        yield dealer_of(game, LONG_NAMES[:size], number=number, clock=clock), {size} - {1}
    yield dealer_of(game, SHORT_NAMES[:1], game.seats[-1] - 1), ()
    yield dealer_of(game, LONG_NAMES[:1], fewest - 1, number=1, clock=Clock.LIVE), ()
    yield from ((lesson_of(game, LONG_NAMES[0]), ()) for _ in range(2))
    if game.daily is not None:
        daily = dealer_of(game, LONG_NAMES[:1], kind=Kind.DAILY)
        daily.table.options = game.defaults | dict(game.daily)
        yield daily, ()


def every_sight(game):
    """Every early position, and then fewer and fewer."""
    for number, (dealer, absent) in enumerate(tables(game)):
        table = dealer.table
        if table.phase is Phase.LOBBY:
            yield from () if game.solitaire else looks(dealer)
            dealer.start()
        for step, _ in enumerate(play_on(dealer, QuickChance(number), absent=absent, wayward=number % 2)):
            if step % (1 + step // 10) == 0 or table.phase is not Phase.PLAYING or table.tips:
                yield from looks(dealer)
        yield from looks(dealer)
        yield from replays(dealer) if dealer.result else ()


@each_screen_made_once()
def sights_of(game, every=4):
    """Of each kind, those that seem tallest, and those that hold the widest row of each length."""
    kinds, widest = {}, {}
    for sight in every_sight(game):
        kinds.setdefault(sight.kind, []).append(sight)
        for row in (row for row in sight.rows if isinstance(row, tuple)):
            shape = (
                sight.kind == "lobby",
                len(row),
                sum(bool(b.emoji) for b in row),
                sum(bool(b.icon) for b in row),
            )
            letters = sum(len(button.label) for button in row)
            widest[shape] = max(widest.get(shape, (0, None)), (letters, sight), key=lambda pair: pair[0])
    tallest = [s for found in kinds.values() for s in sorted(found, key=lambda s: -s.rough_height)[:every]]
    return list({id(sight): sight for sight in [*tallest, *(sight for _, sight in widest.values())]}.values())
