"""The prompted evening at the table."""
