"""How a typed line is matched to a command. Nothing here changes anything."""
