"""Limits far above real use, so that a wrong file is refused quickly."""

FILE_BYTES = 1_000_000
HANDS = 1_000
WAITING = 100
NAME_LENGTH = 60
NOTE_LENGTH = 2_000
NESTING = 20
POINTS = 100_000
RECORD_LINES = 500
LINE_LENGTH = 1_000
MISTAKES_SHOWN = 60
