"""What happened at the table, and the changes that one may make to it."""
