"""The vocabulary: cards, seats, the table's shape, errors and limits."""
