"""Appointments, kept by the real bot."""

import logging

from cogs.client import now
from engine.organising import agenda
from tests.cogs.finished import tap_id


async def book(server, subject, wait):
    """From a tap, since SimCord moves only the bot's own timers."""

    async def handle(reply):
        await server.bot.agenda.put("tea", subject, now() + wait)
        await reply.say("Booked.")

    server.bot.controls["book"] = handle
    await tap_id(server, server.ada, "book")


def keeping(server, *answers):
    """A keeper that gives or raises each answer in turn, and the subjects that it was called for."""
    kept, answers = [], iter(answers)

    async def keep(subject):
        kept.append(subject)
        answer = next(answers, None)
        if isinstance(answer, Exception):
            raise answer
        return await answer() if callable(answer) else answer

    server.bot.agenda.keepers["tea"] = keep
    return kept


async def test_an_appointment_outlives_a_restart_and_is_kept_once(server):
    await book(server, 7, 7200)
    await server.restart()
    kept = keeping(server)
    await book(server, 8, 90000)
    await server.env.advance_time(7100)
    assert kept == []
    await server.env.advance_time(200)
    await server.env.advance_time(7200)
    assert kept == [7]


async def test_a_keeper_names_its_next_time_and_a_sooner_one_wins(server):
    kept = keeping(server, now() + 500)
    for wait in (900, 100, 700):
        await book(server, 1, wait)
    await server.env.advance_time(110)
    assert kept == [1]
    await server.env.advance_time(1000)
    assert kept == [1, 1]


async def test_what_is_asked_for_while_it_is_being_kept_is_not_lost(server):
    kept = keeping(server, lambda: server.bot.agenda.put("tea", 1, now()))
    await book(server, 1, 100)
    await server.env.advance_time(101)
    assert kept == [1, 1]


async def test_a_failure_is_tried_again_ever_later_and_holds_up_no_other(server, caplog, monkeypatch):
    monkeypatch.setattr(agenda, "RETRY_SECONDS", 100)
    kept = keeping(server, OSError(), None, OSError())
    for subject in (1, 2):
        await book(server, subject, 50 * subject)
    await server.env.advance_time(250)
    assert kept == [1, 2, 1]
    await server.env.advance_time(110)
    assert kept == [1, 2, 1, 1]
    assert [record.levelno for record in caplog.records if "tea 1" in record.message] == [logging.ERROR] * 2
    caplog.clear()
