"""From facts to points: line items, the running sheet, and the end of the game."""
