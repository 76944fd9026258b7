"""A finished game as a file: its format, reading it, checking it and playing it again."""
