"""What a game is, and how any game is run. Nothing here knows Discord or SQL."""
