"""The game file: read, validate, lock, save."""
