"""Text, as people type it, to cards, bids, names and trick records."""
