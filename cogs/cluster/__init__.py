"""The bot as one of several processes. Nothing outside this folder needs it. See docs/processes.md."""
