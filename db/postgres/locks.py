"""Beginning a transaction. One advisory lock gives every process's jobs the lone writer that SQLite has."""

from db.sql import Access

WRITING = int.from_bytes(b"FcDnWrit")
"""The lock's key. It is held until the transaction ends, however it does."""

LET_GO = "SET idle_in_transaction_session_timeout = '8s'"
"""Frees the lock from a process that has frozen or been cut off."""

# A write reads what is committed, since a snapshot would date from before the wait for the lock.
BEGIN = {
    Access.ALONE: f"BEGIN; SELECT pg_advisory_xact_lock({WRITING})",
    Access.SHARED: f"BEGIN; SELECT pg_advisory_xact_lock_shared({WRITING})",
    Access.SNAPSHOT: "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
}
