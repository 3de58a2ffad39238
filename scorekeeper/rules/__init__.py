"""The rules as data: the settings, the named sets, and a table's departures from them.

Each setting is declared once, in `settings.py`. Stored games are scored afresh whenever they are
opened, so a default or a released set never changes, and a new default is the old behaviour.
"""
