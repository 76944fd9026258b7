"""Hypothesis drives the host through joins, leaves, moves, timeouts, votes and restarts."""

import asyncio
import logging
import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from engine.catalogue import GAMES
from engine.hosting import attendance, lobby
from engine.hosting.clock import DAY, Clock
from engine.hosting.table import Phase
from engine.playthrough import Playthrough
from engine.refusals import Refusal
from tests.engine.hosting.room import PEOPLE, VENUE, Room

people = st.sampled_from(PEOPLE[:5])


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)


class OneTable(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.runner, self.errors = tempfile.TemporaryDirectory(), asyncio.Runner(), Errors()
        logging.getLogger().addHandler(self.errors)
        self.room = self.runner.run(Room(Path(self.folder.name) / "facedown.db").open())
        self.table, self.used_controls = None, []

    def teardown(self):
        logging.getLogger().removeHandler(self.errors)
        self.runner.run(self.room.close())
        self.runner.close()
        self.folder.cleanup()

    def do(self, action):
        """Returns whether it was accepted. If it was not, nothing may have changed."""
        before, accepted = self.table, False
        with suppress(Refusal):
            self.runner.run(action)
            accepted = True
        self.runner.run(self.room.settle())
        self.table = self.runner.run(self.room.host.table(1))
        assert accepted or self.table == before
        return accepted

    def rows(self, query, *values):
        return self.runner.run(self.room.database.rows(query, *values))

    @initialize(game=st.sampled_from(list(GAMES.values())), clock=st.sampled_from(Clock), data=st.data())
    def open(self, game, clock, data):
        table = lobby.new_table(game, VENUE, PEOPLE[0], clock)
        table.options = {option.key: data.draw(st.sampled_from([*option.choices])) for option in game.options}
        for person in PEOPLE[1 : data.draw(st.integers(1, min(5, game.players[-1])))]:
            lobby.join(table, person)
        self.do(self.room.host.open(table, start=data.draw(st.integers(0, 3)) < 3))

    @rule(person=people)
    def join(self, person):
        self.do(self.room.host.join(1, person))

    @precondition(lambda self: self.table.phase is Phase.LOBBY)
    @rule(person=people)
    def add_computer(self, person):
        self.do(self.room.host.arrange(1, person.id, lobby.add_computer))

    @rule()
    def start(self):
        self.do(self.room.host.begin(1, self.table.host))

    @rule(person=people)
    def leave(self, person):
        self.do(self.room.host.leave(1, person.id))

    @rule(person=people)
    def leave_by_choice(self, person):
        self.do(self.room.host.act(1, lambda dealer: attendance.leave_by_choice(dealer, person.id)))

    @precondition(lambda self: any(player.undo_until for player in self.table.players))
    @rule()
    def undo_leaving(self):
        leaver = next(player.user for player in self.table.players if player.undo_until)
        self.do(self.room.host.undo_leaving(1, leaver))

    @rule(person=people)
    def vote(self, person):
        self.do(self.room.host.vote_to_end(1, person.id))

    @rule(person=people)
    def come_back(self, person):
        self.do(self.room.host.come_back(1, person.id))

    @precondition(lambda self: self.table.phase is Phase.PLAYING)
    @rule(pick=st.integers(0, 30), moves=st.sampled_from([1, 2, 40]))
    def move(self, pick, moves):
        for _ in range(moves):
            table = self.table
            if awaited := list(filter(table.awaits, table.people)):
                user = awaited[pick % len(awaited)]
                legal = table.playthrough().moves(table.seat(user))
                self.used_controls.append((user, table.player(user).ask, legal[pick % len(legal)]))
                assert self.do(self.room.host.move(1, *self.used_controls[-1]))

    @precondition(lambda self: self.used_controls)
    @rule(pick=st.integers(0, 3))
    def tap_a_used_control(self, pick):
        assert not self.do(self.room.host.move(1, *self.used_controls[-1 - pick % len(self.used_controls)]))

    @precondition(lambda self: self.table.open)
    @rule(seconds=st.sampled_from([1, 45, 61, 61, DAY + 1]))
    def time_passes(self, seconds):
        self.do(self.room.wait(seconds))

    @rule(down_for=st.sampled_from([0, 3 * DAY]))
    def restart(self, down_for):
        before = self.table
        self.runner.run(self.room.close())
        self.room.now += down_for
        self.do(self.room.open())
        assert self.table == before

    @invariant()
    def it_is_never_stuck(self):
        table = self.table
        assert not self.errors.records
        assert table.due > self.room.host.uptime.now()
        if table.open:
            assert table.host in table.people
        if table.phase is Phase.PLAYING and not table.deserted:
            awaited = [table.players[seat] for seat in table.deal.waiting]
            assert awaited
            assert not table.watching
            assert all(player.present for player in awaited)
            assert all((player.due is None) == (table.clock is Clock.OFF) for player in awaited)

    @invariant()
    def the_stored_moves_replay_to_the_stored_game(self):
        if deal := self.table.deal:
            play, _ = Playthrough.deal(self.table.game, deal.seats, self.table.options, deal.seed)
            stored = "SELECT seat, move FROM moves WHERE deal = ? AND step > 0 ORDER BY step"
            for seat, move in self.rows(stored, deal.number):
                play.play(seat, move)
            assert play.snapshot() == deal.snapshot

    @invariant()
    def each_finished_game_is_recorded_once(self):
        table = self.table
        finished = table.round - (table.deal.outcome is None) if table.deal else 0
        assert self.rows("SELECT count(*) FROM games") == [(finished,)]

    @invariant()
    def people_are_listed_at_it_only_while_it_is_open(self):
        sitting = {user for (user,) in self.rows("SELECT user FROM sitting")}
        assert sitting == (set(self.table.people) if self.table.open else set())


TestOneTable = OneTable.TestCase
TestOneTable.settings = settings(
    max_examples=40, stateful_step_count=25, suppress_health_check=list(HealthCheck)
)
