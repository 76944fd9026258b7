"""Bringing people to tables. It sits above the host, which never imports it."""
