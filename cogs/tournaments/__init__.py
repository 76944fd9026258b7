"""Tournaments: planning one, entering it, managing it, its news, and the server's settings for them."""

from cogs.tournaments import entering, managing, news, planning, settings

COGS = (planning.Planning, entering.Entering, managing.Managing, news.News, settings.EventSettings)
