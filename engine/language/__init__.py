"""Speaking to each reader in their own language.

Messages are written in English where they are used, and looked up in gettext catalogs.
"""
