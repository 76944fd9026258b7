"""How several processes work together, all of it through PostgreSQL. See docs/processes.md."""
