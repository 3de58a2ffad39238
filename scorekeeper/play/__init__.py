"""The questions and menus of `play`."""
