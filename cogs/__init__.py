"""Discord: slash commands, components, typed DMs and delivery. No game is named here.

Each module at this level but `client` is one cog. `screens` says what a table looks like,
`delivery` gets that onto people's screens, and `kit` is what they all build with.
"""
