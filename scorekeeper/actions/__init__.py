"""One function for each thing that a user can do, with every rule about when they may.

The command line and `play` both call these, so neither holds a rule of its own. An action never
prints or asks: it returns its result or raises ScorekeeperError. Every change to a stored game
goes through `change.py`, and is saved whole or not at all.
"""
