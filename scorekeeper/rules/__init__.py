"""Rules are data: the settings, the named sets, and a table's departures from them."""
