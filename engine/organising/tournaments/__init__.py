"""Tournaments that run themselves. docs/tournaments.md states every policy for players."""
