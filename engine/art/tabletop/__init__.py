"""A picture that a game describes, rather than draws: pieces lie in zones, and zones on a `Tabletop`."""
