"""Everything that lasts, in one SQLite file or in PostgreSQL. The same queries serve both."""
